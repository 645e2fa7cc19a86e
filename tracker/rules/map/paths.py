"""A path laid over the map: where it climbs and drops, how long it is, and what is in its way."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from tracker.rules.map import plane
from tracker.rules.map.records import Kind, Point, Position, Track, Waypoint
from tracker.rules.map.terrain import Area, Terrain
from tracker.rules.record import Record

CLEARANCE = 30
"""How far from a wall a token climbs it, or stops short of it."""


class Crossing(Record, frozen=True, order=True):
    """Something in the way, `along` centimetres from the start. An edge is that of a roof."""

    along: float
    kind: Kind | Literal["edge"]
    obstacle: int
    height: int = 0


def length(track: Track) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(track))


def split(track: Track, along: float) -> tuple[Track, Track]:
    """The track up to a point on it and from that point on. Past its end, nothing is left."""
    for index, (start, end) in enumerate(pairwise(track), 1):
        leg = math.dist(start, end)
        if along < leg:
            x, y, z = (round(a + (b - a) * max(along, 0) / leg) for a, b in zip(start, end, strict=True))
            return (*track[:index], (x, y, z)), ((x, y, z), *track[index:])
        along -= leg
    return track, ()


def flat(track: Track) -> tuple[Point, ...]:
    """The track without its heights."""
    points = [(x, y) for x, y, _ in track]
    return (*points[:1], *(point for before, point in pairwise(points) if point != before))


def sharpest_turn(track: Track) -> float:
    """In degrees."""
    bearings = [plane.bearing(start, end) for start, end in pairwise(flat(track))]
    return round(max((plane.turn_between(*pair) for pair in pairwise(bearings)), default=0))


def floor_under(terrain: Terrain, at: plane.Spot, elevation: int) -> int:
    """The roof, or else the ground, on which someone would land."""
    return max((room.top for room in terrain.areas("room") if room.top <= elevation and room.holds(at)), default=0)


def crosses(terrain: Terrain, track: Track, kind: Kind) -> bool:
    return any(any(area.stretches(*leg)) for area in terrain.areas(kind) for leg in pairwise(flat(track)))


class Course:
    """A token's path through some points. Stairs lead up a room's wall to its roof; one who `climbs` needs none."""

    def __init__(
        self, terrain: Terrain, open_doors: frozenset[int], start: Position, points: Sequence[Point], *, climbs: bool
    ) -> None:
        self._terrain, self._open_doors, self._climbs = terrain, open_doors, climbs
        self._track: list[Waypoint] = [(*start.at, start.elevation)]
        self._edges: list[Crossing] = []
        if not climbs and self._clings(start):
            self._rise_to(floor_under(terrain, start.at, start.elevation))
        self._rooms = self._rooms_at(start.at)
        for leg in pairwise((start.at, *points)):
            self._go(*leg)
        self.track: Track = tuple(self._track)
        self.crossings = sorted([*self._edges, *self._in_the_way()])

    def _clings(self, start: Position) -> bool:
        """Whether a climb has left someone halfway up a wall."""
        beside = (one for one in self._terrain.near(start.at, start.at, 2 * CLEARANCE) if one.kind != "low")
        return any(
            0 < start.elevation < wall.top and plane.gap(wall.start, wall.end, start.at) <= CLEARANCE + 1
            for wall in beside
        )

    def _rooms_at(self, at: plane.Spot) -> list[Area]:
        return [room for room in self._terrain.areas("room") if room.holds(at)]

    def _go(self, start: Point, end: Point) -> None:
        stretches = (stretch for room in self._terrain.areas("room") for stretch in room.stretches(start, end))
        for first, last in pairwise(sorted({0, 1, *(share for stretch in stretches for share in stretch)})):
            self._pass_into(plane.between(start, end, first), plane.between(start, end, last))
        self._walk_to(end)

    def _pass_into(self, border: plane.Spot, end: plane.Spot) -> None:
        """Changes level, if there is cause to, where a stretch with other roofs over it begins."""
        x, y, level = self._track[-1]
        middle = plane.between(border, end, 0.5)
        before, self._rooms = self._rooms, self._rooms_at(middle)
        higher = [room for room in self._rooms if room not in before and room.top > level]
        left = [room for room in before if room.top == level]
        if higher:
            foot = _short_of(border, (x, y))
            if self._climbs or (self._on_stairs(foot) and self._is_walled(foot, _short_of(border, end))):
                self._walk_to(foot)
                self._rise_to(max(room.top for room in higher))
        elif left and (floor := floor_under(self._terrain, middle, level)) < level:
            foot = _short_of(border, end)
            self._walk_to(foot)
            if not self._climbs and not self._on_stairs(foot):
                along = length(tuple(self._track)) - math.dist(border, foot)
                self._edges.append(Crossing(along, "edge", left[0].obstacle.id, level - floor))
            self._rise_to(floor)

    def _on_stairs(self, at: Point) -> bool:
        return any(stairs.holds(at) for stairs in self._terrain.areas("stairs"))

    def _is_walled(self, outside: Point, inside: Point) -> bool:
        """Steps that lead up to a door lead through it, not over it."""
        return not any(solid.kind == "door" for solid, _ in self._terrain.touched(outside, inside))

    def _walk_to(self, point: Point) -> None:
        if point != self._track[-1][:2]:
            self._track.append((*point, self._track[-1][2]))

    def _rise_to(self, level: int) -> None:
        self._track.append((*self._track[-1][:2], level))

    def _in_the_way(self) -> Iterator[Crossing]:
        """Each obstacle once, where it is first met."""
        met: set[int] = set()
        along = 0.0
        for start, end in pairwise(self.track):
            leg, level = math.dist(start, end), start[2]
            touched = self._terrain.touched(start[:2], end[:2]) if level == end[2] else ()
            for solid, (share, _) in sorted(touched, key=lambda found: found[1]):
                is_open = solid.kind == "door" and solid.obstacle in self._open_doors
                if solid.top > level and not is_open and solid.obstacle not in met:
                    met.add(solid.obstacle)
                    yield Crossing(along + leg * share, solid.kind, solid.obstacle, solid.top - level)
            along += leg


def _short_of(border: plane.Spot, towards: plane.Spot) -> Point:
    return plane.whole(plane.between(border, towards, min(CLEARANCE / (math.dist(border, towards) or 1), 1)))
