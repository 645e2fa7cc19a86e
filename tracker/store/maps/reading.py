"""Reads a map or a portrait from a file. The kind of file is told by its contents, never by its name."""

from pathlib import Path

from tracker.rules.words import say
from tracker.store.disk import read_start
from tracker.store.errors import TaktError, cause
from tracker.store.maps.map_file import MapFile, bare
from tracker.store.maps.pictures import StoredPicture, is_picture, map_picture, portrait
from tracker.store.maps.progress import Progress
from tracker.store.maps.universal_vtt import read_universal_vtt

MOST_MEGABYTES = 200


def read_map(path: Path, progress: Progress | None = None) -> MapFile:
    progress = progress or Progress()
    data = _load(path)
    progress.reach(0.1)
    return bare(map_picture(data, progress)) if is_picture(data) else read_universal_vtt(data, progress)


def is_a_map(path: Path) -> bool:
    """Whether a file begins as a picture or a Universal VTT file does."""
    try:
        start = read_start(path, 4096)
    except OSError:
        return False
    return is_picture(start) or path.suffix.lower().endswith("vtt") or b'"map_size"' in start


def read_portrait(path: Path, progress: Progress | None = None) -> StoredPicture:
    return portrait(_load(path), progress or Progress())


def _load(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if size > MOST_MEGABYTES * 2**20:
            raise TaktError(say("map_file.too_large", most=MOST_MEGABYTES))
        if path.is_dir():
            raise TaktError(say("map_file.folder"))
        if not size:
            raise TaktError(say("map_file.empty"))
        return read_start(path, size)
    except OSError as error:
        raise TaktError(say("map_file.unreadable", cause=cause(error))) from error
