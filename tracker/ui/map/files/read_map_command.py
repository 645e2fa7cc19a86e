"""`takt --read-map`: a file's walls, doors and picture as JSON, with no window."""

import json
import sys
from pathlib import Path

from tracker.store.errors import TaktError
from tracker.store.maps.map_file import Line
from tracker.store.maps.reading import read_map
from tracker.ui.console import system_language, write_line
from tracker.wording import sentence
from tracker.wording.i18n import Language, set_language


def print_map(file: str, language: Language | None) -> int:
    set_language(language or system_language())
    try:
        found = read_map(Path(file))
    except TaktError as error:
        write_line(sys.stderr, f"{file}: {sentence(error.reason)}")
        return 1
    report = {
        "width": found.width,
        "height": found.height,
        "walls": [_ends(wall) for wall in found.all_walls],
        "doors": [
            _ends(door.line) | {"open": door.open} | ({"window": True} if door.window else {}) for door in found.doors
        ],
        "picture": found.picture and [found.picture.width, found.picture.height],
    }
    write_line(sys.stdout, json.dumps(report))
    for remark in found.remarks:
        write_line(sys.stderr, f"{file}: {sentence(remark)}")
    return 0


def _ends(line: Line) -> dict[str, object]:
    return {"from": line.start, "to": line.end}
