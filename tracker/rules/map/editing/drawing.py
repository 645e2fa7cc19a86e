"""The obstacles that one drag or one click makes."""

import math
from collections.abc import Iterable
from itertools import pairwise

from tracker.rules.map import plane
from tracker.rules.map.data import MapRules
from tracker.rules.map.records import Kind, Obstacle, Point

CORNERS_OF_A_ROUND = 12


def rectangle(kind: Kind, corner: Point, opposite: Point) -> Obstacle:
    """A room or an area."""
    return Obstacle(kind, plane.box(corner, opposite))


def stamp(rules: MapRules, name: str, at: Point, to: Point | None = None) -> Obstacle:
    """A click puts a stamp down around `at`; a drag stretches it from `at` to `to`."""
    shape = rules.stamps[name]
    if to is None or to == at:
        at, to = plane.towards(at, 180, shape.length / 2), plane.towards(at, 0, shape.length / 2)
    if shape.round:
        middle, radius = plane.between(at, to, 0.5), math.dist(at, to) / 2
        corners = [plane.towards(middle, 360 * n / CORNERS_OF_A_ROUND, radius) for n in range(CORNERS_OF_A_ROUND)]
    elif shape.width:
        across, half = plane.bearing(at, to) + 90, shape.width / 2
        corners = [plane.towards(end, across, way * half) for end, way in ((at, -1), (to, -1), (to, 1), (at, 1))]
    else:
        return Obstacle("low", (at, to), name)
    return Obstacle("low", (*corners, corners[0]), name)


def opening(
    rules: MapRules, obstacles: Iterable[Obstacle], kind: Kind, at: Point, within: int = 100
) -> Obstacle | None:
    """A door or window in the wall nearest to a click, if one is `within` reach of it."""
    walls = (wall for one in obstacles if one.kind in ("wall", "room") for wall in pairwise(one.points))
    start, end = min(walls, key=lambda wall: plane.gap(wall[0], wall[1], at), default=(at, at))
    if start == end or plane.gap(start, end, at) > within:
        return None
    half = min(rules.amount(f"{kind}_width") / math.dist(start, end), 1) / 2
    middle = min(max(plane.share_along(start, end, at), half), 1 - half)
    return Obstacle(kind, tuple(plane.whole(plane.between(start, end, middle + way)) for way in (-half, half)))


def lies_along(opening: Obstacle, start: Point, end: Point, slack: int) -> tuple[float, float] | None:
    """The first and last share of a wall that a door or window takes up, if it lies along that wall."""
    ends, length = opening.points, math.dist(start, end)
    if any(abs(plane.side(start, end, point)) > slack * length for point in ends):
        return None
    first, last = sorted(plane.share_along(start, end, point) for point in ends)
    return (max(first, 0), min(last, 1)) if first < 1 and last > 0 else None
