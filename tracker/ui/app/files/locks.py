"""Keeps a campaign to one copy of the program."""

import os
from pathlib import Path

from PySide6.QtCore import QLockFile

from tracker.rules.words import say
from tracker.store.errors import InUseError


def lock(path: Path) -> QLockFile:
    """Takes a campaign's lock, or raises InUseError. A folder that cannot hold a lock is no obstacle."""
    held = QLockFile(f"{path}.lock")
    if not (os.access(path.parent, os.W_OK) and path.parent.is_dir()):
        return held
    held.setStaleLockTime(0)
    # The system refuses to remove a living owner's lock. So this clears only what Qt cannot tell is stale:
    # a lock left empty by a power cut, or brought on a stick from another computer.
    taken = held.tryLock(0) or (held.removeStaleLockFile() and held.tryLock(0))
    if not taken and held.error() == QLockFile.LockError.LockFailedError:
        raise InUseError(say("file.in_use", file=path.name))
    return held
