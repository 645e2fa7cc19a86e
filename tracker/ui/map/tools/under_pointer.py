"""What lies under the pointer, and the point that a drawn line should snap to."""

import math
from collections.abc import Iterator
from itertools import pairwise

from tracker.rules.fight import Fight
from tracker.rules.map import plane
from tracker.rules.map.records import AREAS, OPENINGS, Obstacle, Point
from tracker.ui.map.view import Pointer

_GRID_STEPS = 1, 10, 50, 100, 500


def _near(fight: Fight, pointer: Pointer) -> Iterator[tuple[Obstacle, Point, Point]]:
    """The segments within the pointer's slack. Most are passed over by their ends alone."""
    (x, y), slack = pointer.at, pointer.slack
    left, right, top, bottom = x - slack, x + slack, y - slack, y + slack
    for one in fight.obstacles.values():
        for a, b in pairwise(one.points):
            if (a[0] < left > b[0]) or (a[0] > right < b[0]) or (a[1] < top > b[1]) or (a[1] > bottom < b[1]):
                continue
            if plane.gap(a, b, pointer.at) <= slack:
                yield one, a, b


def obstacle_under(fight: Fight, pointer: Pointer) -> Obstacle | None:
    """A door or window comes before its wall. A room is taken by its walls, so that its floor is free for a frame."""
    lines = [(one.kind not in OPENINGS, plane.gap(a, b, pointer.at), one.id) for one, a, b in _near(fight, pointer)]
    if lines:
        return fight.obstacles[min(lines)[2]]
    filled = (one for one in fight.obstacles.values() if one.closed and one.kind in ("low", *AREAS))
    around = [one for one in filled if plane.inside(one.points, pointer.at)]
    return min(around, key=lambda one: math.dist(*plane.bounds(one.points)), default=None)


def thing_under(fight: Fight, pointer: Pointer) -> int:
    """The id of a token or an obstacle, or 0."""
    found = pointer.token or obstacle_under(fight, pointer)
    return found.id if found else 0


def snapped(fight: Fight, pointer: Pointer, ignoring: int = 0) -> Point:
    """The end of a wall, or else a point on a wall, or else on the grid. Shift draws freely."""
    if pointer.shift:
        return pointer.at
    walls = [(a, b) for one, a, b in _near(fight, pointer) if one.kind in ("wall", "room") and one.id != ignoring]
    ends = sorted((math.dist(end, pointer.at), end) for wall in walls for end in wall)
    if ends and ends[0][0] <= pointer.slack:
        return ends[0][1]
    step = grid_step(fight, pointer)
    on_grid = round(pointer.at[0] / step) * step, round(pointer.at[1] / step) * step
    return plane.whole(plane.nearest(*walls[0], on_grid)) if walls else on_grid


def grid_step(fight: Fight, pointer: Pointer) -> int:
    """A picture's walls keep to no grid of ours."""
    if fight.map and fight.map.picture:
        return 1
    return max(step for step in _GRID_STEPS if step <= 3 * pointer.slack)


def room_at(fight: Fight, point: Point) -> Obstacle | None:
    return next(
        (one for one in fight.obstacles.values() if one.kind == "room" and plane.inside(one.points, point)), None
    )
