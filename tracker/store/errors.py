"""Failures that the GM is told about in plain words."""

import errno
import sqlite3

from tracker.rules.words import Label, say


class TaktError(Exception):
    """Something could not be done, for a reason that can be worded in either language."""

    def __init__(self, reason: Label) -> None:
        super().__init__(reason)
        self.reason = reason


class DamagedError(TaktError):
    """A campaign file is a campaign, but cannot be read."""


class NotSavedError(TaktError):
    """A change did not reach the disk, and so did not happen."""


class ReplacedError(NotSavedError):
    """Another program has put another version in place of the open campaign's file."""


class NewerError(TaktError):
    """A campaign file comes from a later version of the program."""


class InUseError(TaktError):
    """Another copy of the program has the campaign open."""


def code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def cause(error: Exception) -> Label:
    """Why the system refused, in the GM's language where the reason is a usual one."""
    number = getattr(error, "errno", None)
    if code(error) == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return say("cause.disk_full")
    if code(error) == sqlite3.SQLITE_READONLY or number == errno.EROFS:
        return say("cause.read_only")
    if code(error) == sqlite3.SQLITE_CANTOPEN or isinstance(error, PermissionError):
        return say("cause.no_access")
    if code(error) == sqlite3.SQLITE_BUSY:
        return say("cause.busy")
    if code(error) == sqlite3.SQLITE_IOERR or number == errno.EIO:
        return say("cause.disk_fault")
    if isinstance(error, FileNotFoundError):
        return say("cause.gone")
    return getattr(error, "strerror", None) or str(error)
