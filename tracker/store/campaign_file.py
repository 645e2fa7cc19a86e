"""One campaign, one SQLite file. A step is one transaction: its log lines and the records it changed."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self, TypeAlias

import msgspec

from tracker.rules.fight import Event, Fight
from tracker.rules.shelf import Shelf
from tracker.rules.words import Label, Record, say
from tracker.store.errors import DamagedError, NotSavedError, TaktError
from tracker.store.records import HEAD, VERSION, Changes, assemble, decode, record_type

APPLICATION_ID = int.from_bytes(b"Takt")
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
    def __init__(self, connection: sqlite3.Connection, path: Path | None) -> None:
        self._db, self.path = connection, path
        self._db.execute("PRAGMA synchronous = EXTRA")

    @classmethod
    def in_memory(cls) -> Self:
        file = cls(sqlite3.connect(":memory:", isolation_level=None), None)
        file._db.executescript(_SCHEMA)
        return file

    @classmethod
    def open(cls, path: Path) -> Self:
        """Opens a campaign. Any other file, or a newer one, is refused from its header and left untouched."""
        try:
            with path.open("rb") as raw:
                header = raw.read(100)
        except OSError as error:
            raise TaktError(say("file.unreadable", file=path.name, cause=error.strerror or "")) from error
        if not header.startswith(b"SQLite format 3\0") or int.from_bytes(header[68:72]) != APPLICATION_ID:
            raise TaktError(say("file.not_a_campaign", file=path.name))
        if int.from_bytes(header[60:64]) > VERSION:
            raise TaktError(say("file.newer", file=path.name))
        connection = sqlite3.connect(path, isolation_level=None)
        try:
            return cls(connection, path)
        except sqlite3.Error as error:
            connection.close()
            raise DamagedError(say("file.damaged", file=path.name)) from error

    def close(self) -> None:
        self._db.close()

    def copy_to(self, path: Path) -> None:
        """Writes a whole copy under another name first, so that `path` is never half a campaign."""
        partial = path.with_name(path.name + ".part")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            with closing(sqlite3.connect(partial)) as copy:
                self._db.backup(copy)
            partial.replace(path)
        except (OSError, sqlite3.Error) as error:
            raise NotSavedError(say("file.not_saved", file=path.name, cause=str(error))) from error

    @property
    def _name(self) -> str:
        return self.path.name if self.path else ""

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            yield self._db
        except (sqlite3.Error, msgspec.MsgspecError, LookupError, TypeError) as error:
            raise DamagedError(say("file.damaged", file=self._name)) from error

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield self._db
        except sqlite3.Error as error:
            raise NotSavedError(say("file.not_saved", file=self._name, cause=str(error))) from error

    def _records(self, scope: int, state: type[Fight] | type[Shelf]) -> Any:
        with self._reading() as db:
            rows = db.execute("SELECT key, version, body FROM records WHERE scope = ?", (scope,))
            return assemble(None, {key: decode(body, version, record_type(state, key)) for key, version, body in rows})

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
                return None if bytes(raw) == b"null" else decode(raw, version, kind)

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
            row = history, number, VERSION, msgspec.json.encode(entry), msgspec.json.encode(changes)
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
                    self._db.execute(upsert, (scope, key, VERSION, msgspec.json.encode(record)))
