"""A map's file before it is laid down: what came in, what was assumed, and the two things that it cannot tell."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from PySide6.QtGui import QPixmap

from tracker.rules.items import Fixture
from tracker.rules.map.records import Map, Obstacle, Picture, Point, SavedMap
from tracker.rules.record import replace
from tracker.store.maps.map_file import Line, MapFile
from tracker.store.maps.universal_vtt import SQUARE_METRES
from tracker.ui.controller import Controller
from tracker.ui.map.board import Board, Scenery, metres
from tracker.ui.map.canvas import MapCanvas
from tracker.ui.widgets.controls import Picker
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import labelled, prose, row, wide
from tracker.wording import sentence
from tracker.wording.i18n import tr, trn


def as_saved_map(found: MapFile, *, high: bool = True, windows: bool = True) -> SavedMap:
    """Objects are `high` as walls, or low as furniture. Its picture has no key until the campaign keeps it."""
    obstacles = [Obstacle("wall", _ends(wall)) for wall in found.walls]
    obstacles += (Obstacle("wall" if high else "low", outline) for outline in _joined(found.objects))
    fixtures = []
    for key, door in enumerate(found.doors, len(obstacles) + 1):
        fixtures.append(
            Fixture("window", "", id=key) if door.window and windows else Fixture("door", "", open=door.open, id=key)
        )
        obstacles.append(Obstacle("window" if door.window and windows else "door", _ends(door.line), id=key))
    size = _point((found.width, found.height))
    head = Map(Picture("", *size) if found.picture else None, size=size if found.scaled else None)
    return SavedMap("", head, tuple(obstacles), tuple(fixtures))


class MapPreview(Framed):
    """`lay_down` takes the map as the GM has settled it, and may raise TaktError."""

    def __init__(self, controller: Controller, found: MapFile, lay_down: Callable[[SavedMap], object]) -> None:
        super().__init__(controller.window, tr("Open a map"), tr("Lay it down · Enter"))
        self.controller, self.found, self._lay_down = controller, found, lay_down
        self._choices = {"high": True, "windows": True}
        pixmap = QPixmap()
        shown = found.picture is not None and pixmap.loadFromData(found.picture.data)
        self.canvas, self.counts = MapCanvas(lambda _: pixmap if shown else None), prose(role="strong")
        self.remarks = prose("\n".join(self._remarks()))
        heights = {True: tr("High: they hide people"), False: tr("Low: cover, as furniture")}
        self.objects = Picker(tr("Objects"), heights, True, partial(self._choose, "high"))
        kinds = {True: tr("Windows"), False: tr("Open doors")}
        self.openings = Picker(tr("Openings that let light in"), kinds, True, partial(self._choose, "windows"))
        asked = [self.objects] * bool(found.objects) + [self.openings] * any(door.window for door in found.doors)
        self.body.addWidget(self.counts)
        self.body.addWidget(self.canvas, 1)
        self.body.addLayout(row(*(labelled(wide(picker, 16)) for picker in asked), None, spacing=1.2))
        self.body.addWidget(self.remarks)
        self._choose("high", True)

    def _remarks(self) -> Iterator[str]:
        yield tr("A square is taken as {length}; Map → Set the scale changes that.").format(
            length=metres(SQUARE_METRES * 100)
        )
        yield from (f"{sentence(remark)}." for remark in self.found.remarks)
        if not (self.found.picture or self.found.remarks):
            yield tr("It has no picture. Drop one on the map, and it goes under the walls.")
        if self.controller.fight.obstacles:
            yield tr("It replaces this fight's map.")

    def _choose(self, choice: str, value: bool) -> None:
        self._choices[choice] = value
        self.saved = saved = as_saved_map(self.found, **self._choices)
        obstacles = {key: replace(one, id=key) for key, one in enumerate(saved.obstacles, 1)}
        self.canvas.show_board(self.controller.rules, Board(Scenery(saved.map.picture, obstacles, saved.fixtures)))
        found, windows = self.found, sum(thing.kind == "window" for thing in saved.fixtures)
        doors, objects = len(saved.fixtures) - windows, len(saved.obstacles) - len(found.walls) - len(found.doors)
        counts = (
            f"{metres(found.width * 100)} × {metres(found.height * 100)}",
            trn("{n} wall", "{n} walls", len(found.walls)),
            trn("{n} door", "{n} doors", doors),
            trn("{n} window", "{n} windows", windows) * bool(windows),
            trn("{n} object", "{n} objects", objects) * bool(objects),
        )
        self.counts.setText(" · ".join(filter(None, counts)))

    def confirm(self) -> None:
        self.accept_after(partial(self._lay_down, self.saved), self.controller)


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
