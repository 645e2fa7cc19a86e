"""One campaign, one SQLite file. A step is one transaction: its log lines and the records it changed."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self, TypeAlias

import msgspec

from tracker.rules.fight import Event, Fight
from tracker.rules.party.shelf import Shelf
from tracker.rules.record import Record
from tracker.rules.words import Label, say
from tracker.store.campaign.records import HEAD, VERSION, Changes, assemble, decode, encode, record_type
from tracker.store.campaign.signature import APPLICATION_ID, check_header
from tracker.store.disk import replacing
from tracker.store.errors import DamagedError, NotSavedError, TaktError, cause, code

SHELF = 0
"""The scope and the history of the party, library and house rules. A fight's are its own number."""

_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};
    CREATE TABLE records (scope INTEGER, key TEXT, version INTEGER, body BLOB, PRIMARY KEY (scope, key));
    CREATE TABLE steps (history INTEGER, number INTEGER, version INTEGER, entry BLOB, changes BLOB,
                        PRIMARY KEY (history, number));
    CREATE TABLE cursors (history INTEGER PRIMARY KEY, number INTEGER, current INTEGER DEFAULT 0);
    COMMIT;
"""

ScopedChanges: TypeAlias = dict[int, Changes]


class Entry(Record, frozen=True):
    """A step's name and its lines in the log."""

    name: Label
    events: tuple[Event, ...] = ()


class CampaignFile:
    """Once `damage` has been found, nothing more is written."""

    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self._db, self.path = connection, path
        self.damage: DamagedError | None = None

    @classmethod
    def in_memory(cls) -> Self:
        file = cls(sqlite3.connect(":memory:", isolation_level=None), None)
        file._db.executescript(_SCHEMA)
        return file

    @classmethod
    def open(cls, path: Path) -> Self:
        """Opens a campaign. Any other file, or a newer one, is refused from its header and left untouched."""
        try:
            check_header(path)
            file = cls(sqlite3.connect(path, isolation_level=None), path)
        except (OSError, sqlite3.Error) as error:
            raise TaktError(say("file.unreadable", file=path.name, cause=cause(error))) from error
        try:
            with file._reading() as db:
                db.execute("PRAGMA synchronous = EXTRA")
        except TaktError:
            file.close()
            raise
        return file

    def close(self) -> None:
        self._db.close()

    def copy_to(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path) as partial, closing(sqlite3.connect(partial)) as copy:
                # A few pages at a time, and flushed only after, so that a commit never waits long for a backup.
                copy.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = OFF")
                self._db.backup(copy, pages=64, sleep=0.01)
                # SQLite would play a journal that the replaced file left behind into the new one.
                path.with_name(path.name + "-journal").unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            raise TaktError(say("file.not_saved", file=path.name, cause=cause(error))) from error

    def obstacle(self) -> TaktError | None:
        """What stands in the way of the next write. SQLite itself does not notice an open file turning read-only."""
        if self.damage or not self.path:
            return self.damage
        try:
            if self.path.stat().st_mode & stat.S_IWUSR and os.access(self.path.parent, os.W_OK):
                return None
            return self._not_saved(say("cause.read_only"))
        except OSError as error:
            return self._not_saved(cause(error))

    def check(self) -> None:
        """Reads the whole file, history included, and raises DamagedError if any of it is unsound."""
        # SQLite goes through the steps, because decoding each would keep Python from the window for seconds.
        garbled = (
            "SELECT 1 FROM steps WHERE NOT (json_valid(CAST(entry AS TEXT)) AND json_valid(CAST(changes AS TEXT)))"
        )
        with self._reading() as db:
            if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)] or db.execute(garbled).fetchall():
                raise self._damaged()
        self.shelf()
        for number in {self.current_fight(), *self.fight_heads()}:
            self.fight(number)
            self.cursor(number)

    @property
    def _name(self) -> str:
        return self.path.name if self.path else ""

    def _not_saved(self, why: Label) -> NotSavedError:
        return NotSavedError(say("file.not_saved", file=self._name, cause=why))

    def _damaged(self) -> DamagedError:
        self.damage = DamagedError(say("file.damaged", file=self._name))
        return self.damage

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            yield self._db
        except (sqlite3.Error, msgspec.MsgspecError, LookupError, TypeError, ValueError) as error:
            if code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
                raise TaktError(say("file.unreadable", file=self._name, cause=cause(error))) from error
            raise self._damaged() from error

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        if obstacle := self.obstacle():
            raise obstacle
        try:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                if self._db.execute("PRAGMA user_version").fetchone()[0] < VERSION:
                    self._db.execute(f"PRAGMA user_version = {VERSION}")
                yield self._db
        except sqlite3.Error as error:
            if code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged() from error
            raise self._not_saved(cause(error)) from error

    def _records(self, scope: int, state: type[Fight] | type[Shelf]) -> Any:
        with self._reading() as db:
            rows = db.execute("SELECT key, version, body FROM records WHERE scope = ?", (scope,))
            preset = self._preset(scope)
            found = {key: decode(body, version, record_type(state, key), preset) for key, version, body in rows}
            return assemble(None, found)

    def _preset(self, scope: int) -> str:
        if scope == SHELF:
            return ""
        query = "SELECT body, version FROM records WHERE scope = ? AND key = ?"
        body, version = self._db.execute(query, (scope, HEAD)).fetchone()
        return decode(body, version, Fight).preset

    def shelf(self) -> Shelf:
        shelf: Shelf = self._records(SHELF, Shelf)
        return shelf

    def fight(self, number: int) -> Fight:
        fight: Fight = self._records(number, Fight)
        return fight

    def fight_heads(self) -> dict[int, Fight]:
        """Every fight by its number, without its characters."""
        with self._reading() as db:
            rows = db.execute("SELECT scope, version, body FROM records WHERE key = ? AND scope ORDER BY scope", [HEAD])
            return {scope: decode(body, version, Fight) for scope, version, body in rows}

    def current_fight(self) -> int:
        with self._reading() as db:
            return int(db.execute("SELECT history FROM cursors WHERE current").fetchone()[0])

    def cursor(self, history: int) -> int:
        """How many of a history's steps are done; the rest can be redone."""
        with self._reading() as db:
            return int(db.execute("SELECT number FROM cursors WHERE history = ?", (history,)).fetchone()[0])

    def entries(self, history: int, first: int, last: int) -> list[Entry]:
        with self._reading() as db:
            query = "SELECT version, entry FROM steps WHERE history = ? AND number BETWEEN ? AND ? ORDER BY number"
            return [decode(entry, version, Entry) for version, entry in db.execute(query, (history, first, last))]

    def changes(self, history: int, number: int) -> ScopedChanges:
        with self._reading() as db:
            query = "SELECT version, changes FROM steps WHERE history = ? AND number = ?"
            version, body = db.execute(query, (history, number)).fetchone()
            images = msgspec.json.decode(body, type=dict[int, dict[str, tuple[msgspec.Raw, msgspec.Raw]]])

            def image(scope: int, key: str, raw: msgspec.Raw) -> object:
                kind = record_type(Shelf if scope == SHELF else Fight, key)
                return None if bytes(raw) == b"null" else decode(raw, version, kind, self._preset(scope))

            return {
                scope: {key: (image(scope, key, old), image(scope, key, new)) for key, (old, new) in records.items()}
                for scope, records in images.items()
            }

    def begin_history(self, scope: int, records: Changes) -> None:
        """Stores a new fight, or a new campaign's shelf."""
        with self._writing() as db:
            db.execute("INSERT INTO cursors (history, number) VALUES (?, 0)", (scope,))
            self._put({scope: records})

    def make_current(self, fight: int) -> None:
        with self._writing() as db:
            db.execute("UPDATE cursors SET current = (history = ?)", (fight,))

    def add_step(self, history: int, number: int, entry: Entry, changes: ScopedChanges) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM steps WHERE history = ? AND number >= ?", (history, number))
            row = history, number, VERSION, encode(entry), msgspec.json.encode(changes)
            db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)
            self._move(history, number, changes)

    def move_cursor(self, history: int, number: int, changes: ScopedChanges) -> None:
        with self._writing():
            self._move(history, number, changes)

    def _move(self, history: int, number: int, changes: ScopedChanges) -> None:
        self._db.execute("UPDATE cursors SET number = ? WHERE history = ?", (number, history))
        self._put(changes)

    def _put(self, changes: ScopedChanges) -> None:
        upsert = """INSERT INTO records VALUES (?, ?, ?, ?)
            ON CONFLICT (scope, key) DO UPDATE SET (version, body) = (excluded.version, excluded.body)"""
        for scope, records in changes.items():
            for key, (_, record) in records.items():
                if record is None:
                    self._db.execute("DELETE FROM records WHERE scope = ? AND key = ?", (scope, key))
                else:
                    self._db.execute(upsert, (scope, key, VERSION, encode(record)))
