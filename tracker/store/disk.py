"""Reading and writing files with care. Failures are the system's own, for the caller to word."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

_PAUSES = 0.02, 0.05, 0.1, 0.2, 0.4, 0.8


def read_start(path: Path, most_bytes: int) -> bytes:
    with path.open("rb") as file:
        return file.read(most_bytes)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives another name to write to, and puts that file in place once it is whole and on the disk."""
    partial = path.with_name(path.name + ".part")
    try:
        partial.unlink(missing_ok=True)
        yield partial
        with partial.open("r+b") as written:
            os.fsync(written)
        move(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()


def move(source: Path, target: Path) -> None:
    """On Windows a virus scanner or an indexer holds each new file for a moment, so a refusal is waited out."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def real_path(path: Path) -> Path:
    """On a locked or failing drive links cannot be followed, and whatever opens the file will say why."""
    try:
        return path.resolve()
    except (OSError, RuntimeError):
        return path.absolute()


def is_there(path: Path) -> bool:
    """False also where the system will not say."""
    with suppress(OSError):
        return path.exists()
    return False


def free_path(wanted: Path) -> Path:
    """`wanted`, or the same with a number if there is such a file."""
    numbered = (wanted.with_stem(f"{wanted.stem} {number}") if number > 1 else wanted for number in count(1))
    return next(path for path in numbered if not is_there(path))
