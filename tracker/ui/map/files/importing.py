"""Bringing a map or a portrait in: from a file, the clipboard or a drop."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from tracker.rules.commands.edits import Edit
from tracker.rules.map.editing.edits import NewMap, SetMap
from tracker.rules.map.records import Map, Picture, SavedMap
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.store.maps.map_file import MapFile, bare
from tracker.store.maps.pictures import StoredPicture, pasted_picture
from tracker.store.maps.reading import is_a_map, read_map, read_portrait
from tracker.ui.controller import Controller
from tracker.ui.map.files.background_read import read_patiently
from tracker.ui.map.files.preview import MapPreview, as_saved_map
from tracker.ui.widgets.choosers import FileChooser
from tracker.wording.i18n import tr

_PICTURES = "*.png *.jpg *.jpeg *.jfif *.jpe *.pjpeg *.webp"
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
        return f"*{path.suffix.lower()}" in _MAPS.split() or is_a_map(path)
    return bool(offered and offered.hasImage() and not {"\t", "\n"} & set(offered.text()))


def file_in(offered: QMimeData | None) -> Path | None:
    return next((Path(url.toLocalFile()) for url in offered.urls() if url.isLocalFile()), None) if offered else None


def _lay_down(controller: Controller, then: Brought, found: MapFile) -> None:
    """A bare picture goes under what has been drawn or played; a file with walls is a new map, once previewed."""
    campaign, fight = controller.campaign, controller.fight

    def lay_down(saved: SavedMap) -> None:
        if found.picture and saved.map.picture:
            picture = replace(saved.map.picture, key=campaign.keep_picture(found.picture.data))
            saved = replace(saved, map=replace(saved.map, picture=picture))
        if fight.map and not found.scaled and (fight.obstacles or fight.status != "prepared"):
            campaign.apply(SetMap(replace(fight.map, picture=_under(fight.map, saved.map.picture))))
        else:
            campaign.apply(NewMap(saved))
        then(found)

    if found.scaled:
        MapPreview(controller, found, lay_down).present(60, 38)
    else:
        lay_down(as_saved_map(found))


def _under(map: Map, picture: Picture | None) -> Picture | None:
    """As large as fits in the picture that it replaces, or else in the size that the map's file gave."""
    at, size = (map.picture.at, (map.picture.width, map.picture.height)) if map.picture else ((0, 0), map.size)
    if not (picture and size):
        return picture
    scale = min(size[0] / picture.width, size[1] / picture.height)
    return Picture(picture.key, max(round(picture.width * scale), 1), max(round(picture.height * scale), 1), at)


def choose_portrait(controller: Controller, character: int) -> None:
    use = partial(open_portrait, controller, character)
    FileChooser(
        controller.window, tr("Portrait"), f"{tr('Pictures')} ({_PICTURES});;{tr('All files')} (*)", use
    ).to_open()


def open_portrait(controller: Controller, character: int, path: Path) -> None:
    def use(picture: StoredPicture) -> None:
        if one := controller.fight.characters.get(character):
            controller.campaign.apply(Edit(replace(one, portrait=controller.campaign.keep_picture(picture.data))))

    read_patiently(controller, path.name, partial(read_portrait, path), use)
