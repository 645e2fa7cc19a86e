"""The tool that moves and scales the picture alone, until it lies under its walls."""

import math

from PySide6.QtCore import Qt

from tracker.rules.map import plane
from tracker.rules.map.editing.edits import SetMap
from tracker.rules.map.records import Picture, Point
from tracker.rules.record import replace
from tracker.ui.map.marks import Mark, Ring, Stroke
from tracker.ui.map.view import Drag, Pointer, Tool
from tracker.wording.i18n import tr

_NUDGE, _LEAST_SIDE = 10, 100


class Fitting(Tool):
    cursor = Qt.CursorShape.SizeAllCursor

    @property
    def _picture(self) -> Picture | None:
        return self.controller.fight.map.picture if self.controller.fight.map else None

    def hint(self) -> str:
        return tr("Drag the picture under the walls, or a corner to resize it. Esc when it fits")

    def marks(self) -> list[Mark]:
        return _frame(self._picture) if self._picture else []

    def drag(self, start: Pointer) -> Drag | None:
        if (picture := self._picture) is None:
            return None
        corners = plane.box(*picture.corners)[:4]
        held = next((index for index, one in enumerate(corners) if math.dist(one, start.at) <= 2 * start.slack), None)

        def changed(pointer: Pointer) -> Picture:
            if held is None:
                return _moved(picture, (pointer.at[0] - start.at[0], pointer.at[1] - start.at[1]))
            fixed = corners[held - 2]
            return _scaled(picture, fixed, math.dist(fixed, pointer.at) / math.dist(fixed, corners[held]))

        return Drag(lambda pointer: _frame(changed(pointer)), lambda pointer: self._put(changed(pointer)))

    def step(self, way: Point) -> None:
        if self._picture:
            self._put(_moved(self._picture, (way[0] * _NUDGE, way[1] * _NUDGE)))

    def _put(self, picture: Picture) -> None:
        if map := self.controller.fight.map:
            self.controller.run(SetMap(replace(map, picture=picture)))


def _frame(picture: Picture) -> list[Mark]:
    outline = plane.box(*picture.corners)
    return [Stroke(outline, "good", "dashed", 2), *(Ring(corner, "good", 0.45) for corner in outline[:4])]


def _moved(picture: Picture, by: Point) -> Picture:
    return replace(picture, at=(picture.at[0] + by[0], picture.at[1] + by[1]))


def _scaled(picture: Picture, fixed: Point, times: float) -> Picture:
    times = max(times, _LEAST_SIDE / min(picture.width, picture.height))
    at = plane.whole(plane.between(fixed, picture.at, times))
    return Picture(picture.key, round(picture.width * times), round(picture.height * times), at)
