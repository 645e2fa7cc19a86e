"""The tool that selects, moves, reshapes and deletes, as in any drawing program. The rules have no say in it."""

import math
from collections.abc import Collection
from itertools import pairwise

from PySide6.QtCore import Qt

from tracker.rules.fight import Fight
from tracker.rules.map import plane
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import Draw, Erase, Shift
from tracker.rules.map.records import AREAS, OPENINGS, Obstacle, Point
from tracker.rules.record import replace
from tracker.ui.map.board import metres
from tracker.ui.map.marks import Mark, Ring, Stroke, Tag
from tracker.ui.map.tools.under_pointer import grid_step, snapped, thing_under
from tracker.ui.map.view import Drag, MapView, Pointer, Tool
from tracker.wording.i18n import tr

NUDGE = 50
_ALONG_A_WALL = 10


def outlines(fight: Fight, things: Collection[int], by: Point = (0, 0)) -> list[Mark]:
    marks: list[Mark] = []
    for key in things:
        if drawn := fight.obstacles.get(key):
            marks.append(Stroke(tuple((x + by[0], y + by[1]) for x, y in drawn.points), "good"))
        elif place := fight.positions.get(key):
            marks.append(Ring((place.at[0] + by[0], place.at[1] + by[1]), "good", 1.35, "dashed"))
    return marks


def free_horse(fight: Fight, rider: int, pointer: Pointer) -> bool:
    """Whether a character on foot is being dropped on a horse that has no rider."""
    horse = pointer.token.id if pointer.token else 0
    on_foot = rider in fight.characters and not fight.horse_of(rider)
    return on_foot and any(thing.id == horse and not thing.rider for thing in fight.fixtures)


def carry(view: MapView, things: Collection[int], start: Pointer) -> Drag:
    """Just moves things. What is drawn keeps to the grid, and a lone door or window to the walls."""
    controller, fight = view.controller, view.controller.fight
    drawn = [fight.obstacles[key] for key in things if key in fight.obstacles]

    def offset(pointer: Pointer) -> Point:
        step = grid_step(fight, pointer) if drawn and not pointer.shift else 1
        across, down = (round((now - then) / step) * step for now, then in zip(pointer.at, start.at, strict=True))
        if len(things) == 1 and drawn and drawn[0].kind in OPENINGS:
            end = drawn[0].points[0]
            held = snapped(fight, pointer._replace(at=(end[0] + across, end[1] + down)))
            return held[0] - end[0], held[1] - end[1]
        return across, down

    def show(pointer: Pointer) -> list[Mark]:
        by = offset(pointer)
        return [*outlines(fight, things, by), Tag(pointer.at, metres(math.hypot(*by)), "good", loud=True)]

    def drop(pointer: Pointer) -> None:
        moved = (by := offset(pointer)) != (0, 0) and controller.run(Shift(tuple(things), by))
        if moved and len(things) == 1 and free_horse(fight, min(things), pointer):
            controller.select(min(things))
            view.offer_menu(pointer)

    return Drag(show, drop)


class Arranging(Tool):
    cursor = Qt.CursorShape.ArrowCursor

    def __init__(self, view: MapView) -> None:
        super().__init__(view)
        self.selection: set[int] = set()

    def hint(self) -> str:
        return tr("Drag anything, or a frame around several things. Del deletes. Right click: more")

    def marks(self) -> list[Mark]:
        fight = self.controller.fight
        self.selection = {key for key in self.selection if key in fight.obstacles or key in fight.positions}
        handles = (Ring(corner, "good", 0.35) for corner in self._corners())
        return [*outlines(fight, self.selection), *handles]

    def click(self, pointer: Pointer) -> None:
        key = thing_under(self.controller.fight, pointer)
        self.selection = (self.selection ^ {key} if pointer.shift else {key}) - {0}
        if key in self.controller.fight.characters:
            self.controller.select(key)
            self.view.borrow_the_focus()

    def drag(self, start: Pointer) -> Drag:
        corner = next((one for one in self._corners() if math.dist(one, start.at) <= start.slack), None)
        if corner is not None and not start.token:
            return self._reshape(self.controller.fight.obstacles[min(self.selection)], corner)
        if key := thing_under(self.controller.fight, start):
            self.selection = self.selection if key in self.selection else {key}
            return carry(self.view, self.selection, start)
        return Drag(
            lambda pointer: [Stroke(plane.box(start.at, pointer.at), "good", "dashed", 1)],
            lambda pointer: self._select_within(start, pointer),
        )

    def step(self, way: Point) -> None:
        things = self.selection or {self.controller.selected} & self.controller.fight.positions.keys()
        if things:
            self.controller.run(Shift(tuple(things), (way[0] * NUDGE, way[1] * NUDGE)))

    def delete(self) -> None:
        if self.selection:
            self.controller.run(Erase(tuple(self.selection)))

    def back(self) -> bool:
        had, self.selection = bool(self.selection), set()
        return had

    def _select_within(self, start: Pointer, end: Pointer) -> None:
        fight, frame = self.controller.fight, plane.box(start.at, end.at)
        shapes = {key: one.points for key, one in fight.obstacles.items()}
        shapes |= {key: (place.at,) for key, place in fight.positions.items()}
        within = {key for key, points in shapes.items() if all(plane.inside(frame, point) for point in points)}
        self.selection = within | (self.selection if start.shift else set())

    def _corners(self) -> set[Point]:
        """Furniture has a shape of its own; anything else that is selected alone can be pulled by a corner."""
        one = self.controller.fight.obstacles.get(min(self.selection)) if len(self.selection) == 1 else None
        return set(one.points) if one and not (one.stamp and one.closed) else set()

    def _reshape(self, old: Obstacle, corner: Point) -> Drag:
        fight = self.controller.fight

        def pulled(pointer: Pointer) -> Obstacle:
            to = snapped(fight, pointer, ignoring=old.id)
            if old.kind in ("room", *AREAS):
                points = ((to[0] if x == corner[0] else x, to[1] if y == corner[1] else y) for x, y in old.points)
                return replace(old, points=tuple(points))
            return replace(old, points=tuple(to if point == corner else point for point in old.points))

        def drop(pointer: Pointer) -> None:
            new = pulled(pointer)
            self.controller.run(Draw((new, *_openings_following(fight, old, new))))

        return Drag(lambda pointer: [Stroke(pulled(pointer).points, "good")], drop)


def _openings_following(fight: Fight, old: Obstacle, new: Obstacle) -> list[Obstacle]:
    """The doors and windows of a reshaped wall, each on the nearest stretch of it that is as long."""
    openings = [one for one in fight.obstacles.values() if one.kind in OPENINGS and old.kind in ("wall", "room")]
    moved = []
    for before, after in zip(pairwise(old.points), pairwise(new.points), strict=True):
        for one in openings if before != after and after[0] != after[1] else ():
            if drawing.lies_along(one, *before, _ALONG_A_WALL):
                hinge, latch = one.points
                ends = _stretch(after, plane.between(hinge, latch, 0.5), math.dist(hinge, latch))
                with_the_wall = plane.share_along(*before, hinge) < plane.share_along(*before, latch)
                moved.append(replace(one, points=ends if with_the_wall else ends[::-1]))
    return moved


def _stretch(wall: tuple[Point, Point], near: plane.Spot, length: float) -> tuple[Point, ...]:
    half = min(length / math.dist(*wall), 1) / 2
    middle = min(max(plane.share_along(*wall, near), half), 1 - half)
    return tuple(plane.whole(plane.between(*wall, middle + way)) for way in (-half, half))
