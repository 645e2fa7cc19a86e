"""Reads and writes a campaign's database, whatever befalls its file: a failing drive, damage, or a sync program."""

import os
import sqlite3
import stat
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from tracker.rules.record import replace
from tracker.rules.words import Label, say
from tracker.store.campaign import connection
from tracker.store.campaign.ledger import Ledger, counted_ledger
from tracker.store.campaign.records import VERSION
from tracker.store.campaign.rows import Statement
from tracker.store.disk import free_path
from tracker.store.errors import DamagedError, NotSavedError, ReplacedError, TaktError, cause, code
from tracker.store.upgrades import format_1_tables

T = TypeVar("T")

_FAILURES = OSError, sqlite3.Error, msgspec.MsgspecError, zlib.error, LookupError, TypeError, ValueError, MemoryError
_UNSOUND = 0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CONSTRAINT
"""The codes that speak of the file's contents, and not of its drive."""


def copy_beside(path: Path) -> None:
    with closing(connection.connect(path)) as db:
        connection.write_copy(db, free_path(path.with_stem(f"{path.stem} (format {connection.format_of(db)})")))


def spare_of(path: Path) -> sqlite3.Connection | None:
    """For any thread, since a large campaign takes a while to copy. Its database is then offered the copy."""
    with suppress(*_FAILURES), closing(connection.connect(path)) as db:
        return connection.private_copy(db)
    return None


class Database:
    """From the first write on, each is repeated in a private `spare`, and reads come from there. So this run's version
    of the campaign can be saved elsewhere whole, even when the file has been overwritten or has gone.

    Once `damage` has been found, nothing more is written. `back_up` is called before a file of an older format changes.
    """

    def __init__(self, path: Path | None, *, rescuing: bool = False) -> None:
        self.path, self.name = path, path.name if path else ""
        self.damage: DamagedError | None = None
        self.back_up: Callable[[Path], object] = copy_beside
        self.spare: sqlite3.Connection | None = None
        self.ledger, self.format = Ledger(), VERSION
        self._looks: tuple[int, ...] = ()
        self._usurper: tuple[int, ...] = ()
        if path is None:
            self.db = connection.blank()
            return
        try:
            self._looks = connection.looks(path)
            self.db, self.ledger = _opened(path, rescuing=rescuing)
            self.format = connection.format_of(self.db)
        except _FAILURES as error:
            raise self._diagnosis(error) from error

    def close(self) -> None:
        self._drop_spare()
        self.db.close()

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """A read that fails is tried once more on a new connection."""
        try:
            try:
                return work(self.spare or self.db)
            except _FAILURES:
                if self.damage or not self.path:
                    raise
                self._reconnect(self.path)
                self._drop_spare()
                return work(self.db)
        except _FAILURES as error:
            raise self._diagnosis(error) from error

    def write(self, statements: list[Statement], ledger: Ledger) -> None:
        """One transaction, which also stores the ledger."""
        ledger = replace(ledger, commits=ledger.commits + 1, stamp=os.urandom(8).hex())
        statements = [*statements, ledger.stored()]

        def commit(db: sqlite3.Connection) -> None:
            with connection.transaction(db, writes=True):
                self._require_own(connection.ledger_of(db))
                for statement in statements:
                    db.execute(*statement)

        if obstacle := self.obstacle():
            raise obstacle
        if self.path and self.format < VERSION:
            self._upgrade(self.path)
        self.keep_spare()
        self._change(commit)
        if self.spare:
            try:
                commit(self.spare)
            except _FAILURES:
                self._drop_spare()
        self.ledger = ledger

    def compact(self) -> None:
        """Gives free pages back to the system. That takes room itself, and without it they are reused anyway."""
        with suppress(NotSavedError):
            self._change(lambda db: db.execute("VACUUM"))
        self._drop_spare()
        self.keep_spare()

    def keep_spare(self) -> None:
        if self.path and not self.spare:
            with suppress(*_FAILURES):
                self.offer_spare(connection.private_copy(self.db))

    def offer_spare(self, copy: sqlite3.Connection) -> None:
        """A copy is kept only if it is of the very state that is being played. Any other is closed."""
        with suppress(*_FAILURES):
            if not self.spare and connection.ledger_of(copy).stamp == self.ledger.stamp:
                self.spare = copy
        if copy is not self.spare:
            copy.close()

    def trial_of_spare(self, work: Callable[[sqlite3.Connection], object]) -> Callable[[], bool] | None:
        """A function for any thread. It works on a copy of its own, so this connection is soon free again."""

        def succeeds(spare: sqlite3.Connection) -> bool:
            with suppress(TaktError, *_FAILURES), closing(connection.private_copy(spare)) as copy:
                work(copy)
                return True
            return False

        return partial(succeeds, self.spare) if self.spare else None

    def copy_own_version(self, path: Path) -> None:
        self.read(lambda db: self._require_own(connection.ledger_of(db)))
        self.copy_to(path)

    def copy_to(self, path: Path) -> None:
        try:
            connection.write_copy(self.spare or self.db, path)
        except (OSError, sqlite3.Error) as error:
            raise TaktError(say("file.not_saved", file=path.name, cause=cause(error))) from error

    def obstacle(self) -> TaktError | None:
        """What stands in the way of the next write. SQLite itself notices neither a read-only nor a replaced file."""
        if self.damage or not self.path:
            return self.damage
        try:
            looks = connection.looks(self.path)
            if looks == self._usurper:
                return self._replaced()
            if looks != self._looks:
                self._reconnect(self.path)
            if self.path.stat().st_mode & stat.S_IWUSR and os.access(self.path.parent, os.W_OK):
                return None
            return self._not_saved(say("cause.read_only"))
        except ReplacedError as error:
            self._usurper = looks
            return error
        except _FAILURES as error:
            return self._diagnosis(error, writing=True)

    def _reconnect(self, path: Path) -> None:
        """Goes on only with the very state that was left, since a file may be touched or copied back unchanged."""
        looks = connection.looks(path)
        db, ledger = _opened(path)
        try:
            self._require_own(ledger)
            connection.check_rows(db)
        except BaseException:
            db.close()
            raise
        self.db.close()
        self.db, self._looks = db, looks

    def _change(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """A change that fails for anything but room is tried once more on a new connection."""
        try:
            try:
                work(self.db)
            except _FAILURES as error:
                if not self.path or code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY):
                    raise
                self._reconnect(self.path)
                work(self.db)
        except _FAILURES as error:
            raise self._diagnosis(error, writing=True) from error
        if self.path:
            with suppress(OSError):
                self._looks = connection.looks(self.path)

    def _upgrade(self, path: Path) -> None:
        def rebuild(db: sqlite3.Connection) -> None:
            with connection.transaction(db, writes=True):
                self._require_own(connection.ledger_of(db))
                if self.format == 1:
                    format_1_tables.rebuild(db, self.ledger)
                db.execute(f"PRAGMA user_version = {VERSION}")

        # Checksums would vouch for whatever damage is there already.
        self.read(connection.check_rows)
        try:
            self.back_up(path)
        except (OSError, sqlite3.Error) as error:
            raise self._not_saved(cause(error)) from error
        self._change(rebuild)
        self.format = VERSION
        self.compact()

    def _require_own(self, found: Ledger) -> None:
        if found.stamp != self.ledger.stamp:
            raise self._replaced()

    def _drop_spare(self) -> None:
        if self.spare:
            self.spare.close()
            self.spare = None

    def _replaced(self) -> ReplacedError:
        return ReplacedError(say("file.replaced", file=self.name))

    def _not_saved(self, why: Label) -> NotSavedError:
        return NotSavedError(say("file.not_saved", file=self.name, cause=why))

    def _diagnosis(self, error: Exception, *, writing: bool = False) -> TaktError:
        """Damage is what is wrong with a file that its drive reads without fault."""
        if not isinstance(error, OSError) and code(error) in _UNSOUND:
            try:
                if self.path:
                    connection.read_through(self.path)
            except OSError as fault:
                error = fault
            else:
                self.damage = DamagedError(say("file.damaged", file=self.name))
                return self.damage
        if writing:
            return self._not_saved(cause(error))
        return TaktError(say("file.unreadable", file=self.name, cause=cause(error)))


def _opened(path: Path, *, rescuing: bool = False) -> tuple[sqlite3.Connection, Ledger]:
    db = connection.connect(path)
    try:
        connection.prepare(db)
        with suppress(*_FAILURES if rescuing else ()):
            return db, connection.ledger_of(db)
        return db, counted_ledger(db)
    except BaseException:
        db.close()
        raise
