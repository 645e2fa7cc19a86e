"""How a campaign file is told from any other: by its name, and by its first bytes."""

from pathlib import Path

from tracker.rules.words import say
from tracker.store.campaign.records import VERSION
from tracker.store.disk import read_start
from tracker.store.errors import DamagedError, NewerError, TaktError

SUFFIX = ".takt"
APPLICATION_ID = int.from_bytes(b"Takt")

_SQLITE = b"SQLite format 3\0"
_HEADER_BYTES = 100


def _is_ours(header: bytes) -> bool:
    return header.startswith(_SQLITE) and int.from_bytes(header[68:72]) == APPLICATION_ID


def check_header(path: Path) -> None:
    header = read_start(path, _HEADER_BYTES)
    if len(header) < _HEADER_BYTES and _SQLITE.startswith(header[: len(_SQLITE)]):
        raise DamagedError(say("file.damaged", file=path.name))
    if not _is_ours(header):
        raise TaktError(say("file.not_a_campaign", file=path.name))
    if int.from_bytes(header[60:64]) > VERSION:
        raise NewerError(say("file.newer", file=path.name))


def belongs_to_a_campaign(path: Path) -> bool:
    """A campaign may have any name, and a damaged one any bytes, so either sign is enough. Its journal counts too."""
    # Windows drops the dots and spaces at the end of a name.
    name = path.name.lower().rstrip(". ").removesuffix("-journal").removesuffix(".lock")
    return name.endswith(SUFFIX) or (path.is_file() and _is_ours(read_start(path, _HEADER_BYTES)))
