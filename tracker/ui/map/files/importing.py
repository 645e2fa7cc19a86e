"""Bringing a map or a portrait in: from a file, the clipboard or a drop."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from tracker.rules.commands.edits import Edit
from tracker.rules.items import Fixture
from tracker.rules.map.editing.edits import NewMap, SetMap
from tracker.rules.map.records import Map, Obstacle, Picture, Point, SavedMap
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.store.maps.map_file import Line, MapFile, bare
from tracker.store.maps.pictures import StoredPicture, pasted_picture
from tracker.store.maps.reading import read_map, read_portrait
from tracker.ui.controller import Controller
from tracker.ui.map.files.background_read import read_patiently
from tracker.ui.widgets.choosers import FileChooser
from tracker.wording.i18n import tr

_PICTURES = "*.png *.jpg *.jpeg *.webp"
_MAPS = f"{_PICTURES} *.dd2vtt *.uvtt *.df2vtt"
Brought = Callable[[MapFile], object]


def choose_map(controller: Controller, then: Brought) -> None:
    kinds = f"{tr('Maps')} ({_MAPS});;{tr('All files')} (*)"
    FileChooser(controller.window, tr("Open a map"), kinds, lambda path: open_map(controller, path, then)).to_open()


def open_map(controller: Controller, path: Path, then: Brought) -> None:
    read_patiently(controller, path.name, partial(read_map, path), partial(_lay_down, controller, then))


def take_map(controller: Controller, offered: QMimeData | None, then: Brought) -> None:
    """What was pasted or dropped: a file, or a picture itself."""
    if path := file_in(offered):
        open_map(controller, path, then)
    elif offered and offered.hasImage():
        image, use = QImage(offered.imageData()), partial(_lay_down, controller, then)
        read_patiently(controller, tr("Clipboard"), lambda _: bare(pasted_picture(image)), use)
    else:
        controller.failed.emit(TaktError(say("map_file.nothing_copied")))


def holds_a_map(offered: QMimeData | None) -> bool:
    """A spreadsheet copies its cells as a picture too, but they are a roster."""
    if path := file_in(offered):
        return f"*{path.suffix.lower()}" in _MAPS.split()
    return bool(offered and offered.hasImage() and not {"\t", "\n"} & set(offered.text()))


def file_in(offered: QMimeData | None) -> Path | None:
    return next((Path(url.toLocalFile()) for url in offered.urls() if url.isLocalFile()), None) if offered else None


def _lay_down(controller: Controller, then: Brought, found: MapFile) -> None:
    """A bare picture goes under what has been drawn or played; a file with walls is a new map."""
    campaign, fight = controller.campaign, controller.fight
    size = _point((found.width, found.height))
    picture = Picture(campaign.keep_picture(found.picture.data), *size) if found.picture else None
    with_picture = replace(fight.map or Map(), picture=picture)
    if fight.map and not found.scaled and (fight.obstacles or fight.status != "prepared"):
        campaign.apply(SetMap(with_picture))
    else:
        campaign.apply(NewMap(_saved(found, with_picture)))
    then(found)


def _saved(found: MapFile, head: Map) -> SavedMap:
    doors = list(zip(count(1), found.doors, strict=False))
    obstacles = (
        *(Obstacle("wall", _ends(wall)) for wall in found.walls),
        *(Obstacle("low", outline) for outline in _joined(found.objects)),
        *(Obstacle("door", _ends(door.line), id=key) for key, door in doors),
    )
    return SavedMap("", head, obstacles, tuple(Fixture("door", "", open=door.open, id=key) for key, door in doors))


def _point(in_metres: tuple[float, float]) -> Point:
    return round(in_metres[0] * 100), round(in_metres[1] * 100)


def _ends(line: Line) -> tuple[Point, Point]:
    return _point(line.start), _point(line.end)


def _joined(lines: Iterable[Line]) -> Iterator[tuple[Point, ...]]:
    """Lines that follow one another, as one outline, so that an object is selected whole."""
    outline: list[Point] = []
    for start, end in map(_ends, lines):
        if outline and outline[-1] != start:
            yield tuple(outline)
            outline = []
        outline += [end] if outline else [start, end]
    if outline:
        yield tuple(outline)


def choose_portrait(controller: Controller, character: int) -> None:
    use = partial(open_portrait, controller, character)
    FileChooser(controller.window, tr("Portrait"), f"{tr('Pictures')} ({_PICTURES})", use).to_open()


def open_portrait(controller: Controller, character: int, path: Path) -> None:
    def use(picture: StoredPicture) -> None:
        if one := controller.fight.characters.get(character):
            controller.campaign.apply(Edit(replace(one, portrait=controller.campaign.keep_picture(picture.data))))

    read_patiently(controller, path.name, partial(read_portrait, path), use)
