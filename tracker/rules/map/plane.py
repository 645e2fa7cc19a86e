"""Points, segments and outlines on the plane. Tests of touching and crossing are exact on whole numbers."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

from tracker.rules.map.records import Point

Spot: TypeAlias = tuple[float, float]
"""A point that need not lie on a whole centimetre."""


def whole(spot: Spot) -> Point:
    return round(spot[0]), round(spot[1])


def between(start: Spot, end: Spot, share: float) -> Spot:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bearing(start: Spot, end: Spot) -> float:
    """In degrees, as a token's facing."""
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) % 360


def towards(start: Spot, degrees: float, length: float) -> Point:
    angle = math.radians(degrees)
    return whole((start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)))


def turn_between(first: float, second: float) -> float:
    """From 0 to 180 degrees."""
    return abs((second - first + 180) % 360 - 180)


def side(start: Spot, end: Spot, point: Spot) -> float:
    """Positive on one side of the line, negative on the other, and 0 on it."""
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])


def share_along(start: Spot, end: Spot, point: Spot) -> float:
    """Where the foot of the point falls on the line: 0 at its start, 1 at its end."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    return ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)


def nearest(start: Spot, end: Spot, point: Spot) -> Spot:
    return between(start, end, min(max(share_along(start, end, point), 0), 1))


def gap(start: Spot, end: Spot, point: Spot) -> float:
    """From a point to a segment."""
    return math.dist(point, nearest(start, end, point))


def meeting(start: Point, end: Point, a: Point, b: Point) -> tuple[float, float] | None:
    """The first and last share of the way from `start` to `end` that touch the segment `a`-`b`, if any does."""
    side_a, side_b = side(start, end, a), side(start, end, b)
    if side_a * side_b > 0:
        return None
    before, after = side(a, b, start), side(a, b, end)
    if before * after > 0:
        return None
    if before != after:
        share = before / (before - after)
        return share, share
    if start == end:
        return (0, 1) if 0 <= share_along(a, b, start) <= 1 and (a != b or a == start) else None
    first, last = sorted((share_along(start, end, a), share_along(start, end, b)))
    return (max(first, 0), min(last, 1)) if first <= 1 and last >= 0 else None


def inside(outline: Sequence[Point], point: Spot) -> bool:
    """Whether a closed outline holds a point; its edge counts."""
    crossings = 0
    for a, b in pairwise(outline):
        turn = side(a, b, point)
        if turn == 0 and a != b and 0 <= share_along(a, b, point) <= 1:
            return True
        crossings += (a[1] > point[1]) != (b[1] > point[1]) and (turn > 0) == (b[1] > a[1])
    return crossings % 2 == 1


def bounds(points: Iterable[Point]) -> tuple[Point, Point]:
    """The top left and the bottom right corner."""
    points = list(points)
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return (min(xs), min(ys)), (max(xs), max(ys))


def box(corner: Point, opposite: Point) -> tuple[Point, ...]:
    """The closed outline of an upright rectangle."""
    (left, top), (right, bottom) = bounds((corner, opposite))
    return (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
