"""The tools that draw: rooms and areas, walls, doors and windows, furniture and horses."""

import math

from tracker.rules.items import Fixture
from tracker.rules.map.data import MapRules
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import Draw, SetFixture
from tracker.rules.map.records import OPENINGS, Kind, Obstacle, Point
from tracker.rules.record import replace
from tracker.ui.map.board import metres
from tracker.ui.map.marks import Mark, Ring, Stroke, Tag
from tracker.ui.map.tools.arranging import carry
from tracker.ui.map.tools.under_pointer import obstacle_under, snapped
from tracker.ui.map.view import Drag, MapView, Pointer, Tool
from tracker.wording.i18n import tr

_LEAST_SIDE = 20


class Drawing(Tool):
    """Tokens can be dragged with any of these in hand, so that setting a scene needs no change of tool."""

    def __init__(self, view: MapView, kind: Kind) -> None:
        super().__init__(view)
        self.kind = kind

    def clicked(self, pointer: Pointer) -> Obstacle | None:
        """What a click here would draw."""
        return None

    def dragged(self, start: Point, end: Point) -> Obstacle | None:
        return Obstacle(self.kind, (start, end))

    def measure(self, start: Point, end: Point) -> str:
        return metres(math.dist(start, end))

    def hover(self, pointer: Pointer) -> list[Mark]:
        if pointer.token:
            return []
        shape = self.clicked(pointer)
        return [Stroke(shape.points, "good") if shape else Ring(self.snap(pointer), "good", 0.25)]

    def click(self, pointer: Pointer) -> None:
        self.draw(None if pointer.token else self.clicked(pointer))

    def drag(self, start: Pointer) -> Drag:
        if start.token:
            return carry(self.view, [start.token.id], start)
        origin = self.snap(start)

        def shape(pointer: Pointer) -> Obstacle | None:
            end = self.snap(pointer)
            return self.dragged(origin, end) if math.dist(origin, end) >= _LEAST_SIDE else self.clicked(start)

        def show(pointer: Pointer) -> list[Mark]:
            drawn, size = shape(pointer), self.measure(origin, self.snap(pointer))
            return [Stroke(drawn.points, "good"), Tag(pointer.at, size, "good", loud=True)] if drawn else []

        return Drag(show, lambda pointer: self.draw(shape(pointer)))

    def snap(self, pointer: Pointer) -> Point:
        return snapped(self.controller.fight, pointer)

    def draw(self, shape: Obstacle | None) -> None:
        if shape:
            self.controller.run(Draw((shape,)))


class Rectangles(Drawing):
    def hint(self) -> str:
        return tr("Drag from corner to corner. Tokens can be dragged too")

    def dragged(self, start: Point, end: Point) -> Obstacle | None:
        thin = min(abs(end[0] - start[0]), abs(end[1] - start[1])) < _LEAST_SIDE
        return None if thin else drawing.rectangle(self.kind, start, end)

    def measure(self, start: Point, end: Point) -> str:
        return f"{metres(abs(end[0] - start[0]))} × {metres(abs(end[1] - start[1]))}"


class Walls(Drawing):
    def __init__(self, view: MapView) -> None:
        super().__init__(view, "wall")
        self._corner: Point | None = None

    def hint(self) -> str:
        return tr("Drag a wall, or click corner after corner and then the last one again")

    def clicked(self, pointer: Pointer) -> Obstacle | None:
        end = self.snap(pointer)
        return self.dragged(self._corner, end) if self._corner and end != self._corner else None

    def click(self, pointer: Pointer) -> None:
        end = self.snap(pointer)
        self.draw(self.clicked(pointer))
        self._corner = None if end == self._corner else end

    def drag(self, start: Pointer) -> Drag:
        self._corner = None
        return super().drag(start)

    def marks(self) -> list[Mark]:
        return [Ring(self._corner, "good", 0.35)] if self._corner else []

    def back(self) -> bool:
        begun, self._corner = self._corner is not None, None
        return begun


class Openings(Drawing):
    def hint(self) -> str:
        return tr("Click a wall, or drag across a gap. A click on a door or a window switches them")

    def clicked(self, pointer: Pointer) -> Obstacle | None:
        fight = self.controller.fight
        there = obstacle_under(fight, pointer)
        if there and there.kind in OPENINGS:
            return replace(there, kind="window" if there.kind == "door" else "door")
        data = self.controller.rules[MapRules]
        return drawing.opening(data, fight.obstacles.values(), self.kind, pointer.at, 2 * pointer.slack)


class Stamps(Drawing):
    def __init__(self, view: MapView, stamp: str) -> None:
        super().__init__(view, "low")
        self.stamp = stamp

    def hint(self) -> str:
        return tr("Click to put it down, or drag to give its length and direction")

    def clicked(self, pointer: Pointer) -> Obstacle | None:
        at = self.snap(pointer)
        return self.dragged(at, at)

    def dragged(self, start: Point, end: Point) -> Obstacle | None:
        data = self.controller.rules[MapRules]
        return drawing.stamp(data, self.stamp, start, end) if self.stamp in data.stamps else None


class Horses(Tool):
    def hint(self) -> str:
        return tr("Click to put a horse down")

    def click(self, pointer: Pointer) -> None:
        self.controller.run(SetFixture(Fixture("horse", ""), pointer.at))

    def drag(self, start: Pointer) -> Drag | None:
        return carry(self.view, [start.token.id], start) if start.token else None
