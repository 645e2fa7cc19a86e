"""Reading and writing files with care. Failures are the system's own, for the caller to word."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path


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
        partial.replace(path)
    finally:
        with suppress(OSError):
            partial.unlink()


def free_path(wanted: Path) -> Path:
    """`wanted`, or the same with a number if there is such a file."""
    numbered = (wanted.with_stem(f"{wanted.stem} {number}") if number > 1 else wanted for number in count(1))
    return next(path for path in numbered if not path.exists())
