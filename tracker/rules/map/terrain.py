"""A map's obstacles as solids: walls with their doors and windows cut in and their ends joined, indexed by cell."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, permutations

from tracker.rules.fight import Fight
from tracker.rules.keeping import Keeper
from tracker.rules.map import grid, plane
from tracker.rules.map.data import MapRules
from tracker.rules.map.editing import drawing
from tracker.rules.map.records import AREAS, OPENINGS, Kind, Obstacle, Point
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import Rulebook

OVERLAP = 2
"""A joint runs this far past the wall that it meets, so that rounding leaves no chink."""
TERRAINS_KEPT = 3


class Solid(Record, frozen=True, order=True, gc=False):
    """An upright stretch of an obstacle. Its kind is wall, door, window or low."""

    start: Point
    end: Point
    kind: Kind
    top: int
    obstacle: int


class Area(Record, frozen=True):
    """A room, whose roof is at `top`, or a stretch of special ground."""

    obstacle: Obstacle
    corners: tuple[Point, Point]
    top: int

    def holds(self, point: plane.Spot) -> bool:
        (left, top), (right, bottom) = self.corners
        return left <= point[0] <= right and top <= point[1] <= bottom and plane.inside(self.obstacle.points, point)

    def stretches(self, start: Point, end: Point) -> Iterator[tuple[float, float]]:
        """The first and last share of each part of a segment that lies in the area."""
        (left, top), (right, bottom) = self.corners
        (x1, y1), (x2, y2) = start, end
        if max(x1, x2) < left or min(x1, x2) > right or max(y1, y2) < top or min(y1, y2) > bottom:
            return
        edges = (plane.meeting(start, end, a, b) or () for a, b in pairwise(self.obstacle.points))
        for first, last in pairwise(sorted({0, 1, *(share for shares in edges for share in shares)})):
            if self.holds(plane.between(start, end, (first + last) / 2)):
                yield first, last


class Terrain:
    """Knows nothing of which doors are open, so it lasts until something is drawn. A cell is finished on first use."""

    def __init__(self, data: MapRules, obstacles: dict[int, Obstacle]) -> None:
        self.data, self.obstacles = data, obstacles
        self._joint = data.amount("joint")
        # Tuples of plain records, since the garbage collector would go through thousands of lists at every round.
        self._drawn: dict[Point, tuple[Solid, ...]] = {}
        self._finished: dict[Point, tuple[Solid, ...]] = {}
        self._areas: dict[Kind, list[Area]] = {kind: [] for kind in (*AREAS, "room")}
        for one in obstacles.values():
            if one.kind in self._areas:
                self._areas[one.kind].append(Area(one, plane.bounds(one.points), self._top(one)))
            if one.kind not in AREAS:
                kind: Kind = "wall" if one.kind == "room" else one.kind
                for start, end in pairwise(one.points):
                    if start != end:
                        self._index(Solid(start, end, kind, self._top(one), one.id))
        self._cuts: dict[Solid, list[tuple[tuple[float, float], Obstacle]]] = {}
        self._tops: dict[int, int] = {}
        for one in obstacles.values():
            if one.kind in OPENINGS:
                self._cut_in(one)

    def _top(self, obstacle: Obstacle) -> int:
        stamp = self.data.stamps.get(obstacle.stamp)
        usual = stamp.height if stamp else self.data.amount("low" if obstacle.kind == "low" else "wall")
        return obstacle.height or usual

    def _index(self, solid: Solid) -> None:
        # With this margin, both walls of a joint are found in any cell that the joint touches.
        for cell in grid.cells(solid.start, solid.end, self._joint + 2 * OVERLAP):
            self._drawn[cell] = (*self._drawn.get(cell, ()), solid)

    def _cut_in(self, opening: Obstacle) -> None:
        near = {
            solid for cell in grid.cells(opening.points[0], opening.points[1]) for solid in self._drawn.get(cell, ())
        }
        for wall in near:
            if wall.kind == "wall" and (shares := drawing.lies_along(opening, wall.start, wall.end, self._joint)):
                self._cuts.setdefault(wall, []).append((shares, opening))
                self._tops[opening.id] = max(self._tops.get(opening.id, 0), wall.top)

    def _pieces(self, solid: Solid) -> Iterator[Solid]:
        """What is left of a wall between its doors and windows; they in turn become as tall as it is."""
        start, reached = solid.start, 0.0
        for (first, last), opening in sorted(self._cuts.get(solid, ()), key=lambda cut: cut[0]):
            near, far = sorted(opening.points, key=lambda point: plane.share_along(solid.start, solid.end, point))
            if first > reached:
                yield replace(solid, start=start, end=near)
            if last > reached:
                start, reached = far, last
        if reached < 1:
            yield replace(solid, start=start, top=self._tops.get(solid.obstacle, solid.top))

    def _joints(self, solids: list[Solid]) -> Iterator[Solid]:
        tall = [(solid, plane.bounds((solid.start, solid.end))) for solid in solids if solid.kind != "low"]
        reach = self._joint
        for (one, _), (other, ((left, top), (right, bottom))) in permutations(tall, 2):
            for end in (one.start, one.end):
                if left - reach <= end[0] <= right + reach and top - reach <= end[1] <= bottom + reach:
                    spot = plane.nearest(other.start, other.end, end)
                    if 0 < (gap := math.dist(end, spot)) <= reach:
                        met = plane.whole(spot)
                        if met not in (other.start, other.end):
                            met = plane.whole(plane.between(end, spot, 1 + OVERLAP / gap))
                        wall = one if one.kind == "wall" else other
                        yield Solid(end, met, "wall", min(one.top, other.top), wall.obstacle)

    def _in_cell(self, cell: Point) -> tuple[Solid, ...]:
        if cell not in self._finished:
            pieces = [piece for solid in self._drawn[cell] for piece in self._pieces(solid)]
            self._finished[cell] = (*pieces, *self._joints(pieces))
        return self._finished[cell]

    def near(self, start: Point, end: Point, margin: int = 1) -> list[Solid]:
        """All the solids that come within `margin` of a segment, among others."""
        cells = (cell for cell in grid.cells(start, end, margin) if cell in self._drawn)
        return list(dict.fromkeys(solid for cell in cells for solid in self._in_cell(cell)))

    def outwards(self, at: Point) -> Iterator[tuple[float, Solid]]:
        """All the solids, the near ones first. With each comes a distance that neither it nor a later one is within."""
        middle, met = (at[0] / grid.CELL - 0.5, at[1] / grid.CELL - 0.5), set[Solid]()
        for cell in sorted(self._drawn, key=partial(math.dist, middle)):
            distance = (math.dist(middle, cell) - math.sqrt(0.5)) * grid.CELL
            for solid in self._in_cell(cell):
                if solid not in met:
                    met.add(solid)
                    yield distance, solid

    def touched(self, start: Point, end: Point) -> Iterator[tuple[Solid, tuple[float, float]]]:
        """Each solid that a segment touches, with the first and last share of the segment at which it does."""
        for solid in self.near(start, end):
            if shares := plane.meeting(start, end, solid.start, solid.end):
                yield solid, shares

    def is_walled(self, start: Point, end: Point, height: int) -> bool:
        """Whether a wall taller than this stands between two points. Unlike `touched`, it stops at the first."""
        cells = (cell for cell in grid.cells(start, end) if cell in self._drawn)
        walls = (
            solid for cell in cells for solid in self._in_cell(cell) if solid.kind == "wall" and solid.top > height
        )
        met = (plane.meeting(start, end, wall.start, wall.end) for wall in walls)
        return any(shares and shares[0] > 0 and shares[1] < 1 for shares in met)

    def areas(self, kind: Kind) -> list[Area]:
        return self._areas[kind]

    def spans(self, solid: Solid, open_doors: frozenset[int]) -> list[tuple[float, float]]:
        """The heights between which it is solid."""
        lintel = self.data.amount("lintel")
        above: list[tuple[float, float]] = [(lintel, solid.top)] if solid.top > lintel else []
        if solid.kind == "window":
            return [(-math.inf, min(self.data.amount("sill"), solid.top)), *above]
        return above if solid.kind == "door" and solid.obstacle in open_doors else [(-math.inf, solid.top)]


_kept: list[Terrain] = []
by_terrain = Keeper()
"""Keeps the results of a function of a terrain until one is given up, as they would hold on to all its walls."""


def terrain_of(rules: Rulebook, fight: Fight) -> Terrain:
    """Fights that follow from one another share their obstacles until something is drawn, and so their terrain."""
    data = rules[MapRules]
    for terrain in _kept:
        if terrain.obstacles is fight.obstacles and terrain.data is data:
            return terrain
    for terrain in _kept:
        if terrain.obstacles == fight.obstacles and terrain.data == data:  # As after an undo.
            terrain.obstacles, terrain.data = fight.obstacles, data
            return terrain
    if len(_kept) == TERRAINS_KEPT:
        by_terrain.forget()
    _kept[:] = [Terrain(data, fight.obstacles), *_kept[: TERRAINS_KEPT - 1]]
    return _kept[0]


def open_doors(fight: Fight) -> frozenset[int]:
    return frozenset(thing.id for thing in fight.fixtures if thing.open or thing.broken)
