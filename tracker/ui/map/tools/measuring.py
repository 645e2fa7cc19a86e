"""The ruler, giving a picture its scale, and turning a token."""

from collections.abc import Sequence

from tracker.rules.map import plane
from tracker.rules.map.editing.edits import Place, Rescale
from tracker.rules.map.records import Point
from tracker.ui.map.board import length_of, metres
from tracker.ui.map.marks import Mark, Ring, Stroke, Tag
from tracker.ui.map.view import Drag, MapView, Pointer, Tool
from tracker.wording.i18n import tr


def _tape(points: Sequence[Point]) -> list[Mark]:
    ends = [Ring(point, "good", 0.25) for point in points]
    return [Stroke(tuple(points), "good", "dashed", 2), *ends, Tag(points[-1], metres(length_of(points)), "good", True)]


class Ruler(Tool):
    """It measures from the middle of a token, as the rules do."""

    def __init__(self, view: MapView) -> None:
        super().__init__(view)
        self._points: list[Point] = []
        self._done = False

    def hint(self) -> str:
        return tr("Drag, or click two points. Space or a right click while dragging adds a bend")

    def point(self, pointer: Pointer) -> Point:
        return pointer.token.at if pointer.token else pointer.at

    def marks(self) -> list[Mark]:
        return _tape(self._points) if self._done else []

    def hover(self, pointer: Pointer) -> list[Mark]:
        return _tape([*self._points, self.point(pointer)]) if self._points and not self._done else []

    def click(self, pointer: Pointer) -> None:
        begun = self._points if not self._done else []
        self._points, self._done = [*begun, self.point(pointer)], bool(begun)
        if self._done:
            self.measured(length_of(self._points))

    def drag(self, start: Pointer) -> Drag:
        self._points, self._done = [self.point(start)], False
        return Drag(self.hover, self.click, lambda pointer: self._points.append(self.point(pointer)))

    def back(self) -> bool:
        had, self._points, self._done = bool(self._points), [], False
        return had

    def measured(self, length: float) -> None:
        pass


class Scaling(Ruler):
    def hint(self) -> str:
        return tr("Scale: click both ends of something whose length you know. Esc leaves it as it is")

    def point(self, pointer: Pointer) -> Point:
        return pointer.at

    def measured(self, length: float) -> None:
        def rescale(real: int) -> None:
            self.controller.campaign.apply(Rescale(round(length), real))
            self.view.fit()
            self.view.tool_put_down.emit()

        if length >= 1:
            from tracker.ui.map.length_dialog import ask_length

            ask_length(self.controller, tr("How long is that?"), round(length), (0, 9999), rescale)


class Turning(Tool):
    def __init__(self, view: MapView, thing: int) -> None:
        super().__init__(view)
        self.thing = thing

    def hint(self) -> str:
        return tr("Click where they look")

    def hover(self, pointer: Pointer) -> list[Mark]:
        place = self.controller.fight.positions.get(self.thing)
        return [Stroke((place.at, pointer.at), "good", "dotted")] if place else []

    def click(self, pointer: Pointer) -> None:
        if place := self.controller.fight.positions.get(self.thing):
            self.controller.run(Place(self.thing, facing=round(plane.bearing(place.at, pointer.at))))
        self.view.tool_put_down.emit()
