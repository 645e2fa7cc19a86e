"""Taking a token along a path: what the rules object to on it, and how far a move really gets."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tracker.rules.map import paths, plane, routes
from tracker.rules.map.data import MapRules
from tracker.rules.map.labels import thing_label
from tracker.rules.map.records import FARTHEST, Kind, Path, Point, Position, Track
from tracker.rules.map.terrain import open_doors, terrain_of
from tracker.rules.record import Record, replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.value_types import Metres
from tracker.rules.words import say

ROUNDING = 5
"""Metres are given to a tenth, so a move within so many centimetres of its path's end has reached it."""
FACE_TO_FACE = 100
_ASLANT = 0, 30, -30, 60, -60, 90, -90


class Hurdle(Record, frozen=True):
    """What a step can get a mover past: a closed door, a window, or a `low` or `high` obstacle."""

    kind: str
    obstacle: int
    metres: Metres


class Journey:
    """A path from where a token stands. Past its last point it carries straight on."""

    def __init__(self, act: Resolution, mover: int, points: Sequence[Point], *, climbs: bool = False) -> None:
        self.act, self.mover, self.climbs = act, mover, climbs
        self.start = act.fight.positions[mover]
        self.points = [point for before, point in pairwise((self.start.at, *points)) if point != before]
        self._terrain = terrain_of(act.rules, act.fight)
        self.drawn = self._course(self.points)
        self.metres = min(round(paths.length(self.drawn.track) / 100, 1), 9999)

    def _course(self, points: Sequence[Point]) -> paths.Course:
        return paths.Course(self._terrain, open_doors(self.act.fight), self.start, points, climbs=self.climbs)

    def _carried(self, metres: Metres) -> tuple[paths.Course, float]:
        """A course that is long enough, and the centimetres to go along it."""
        drawn = paths.length(self.drawn.track)
        if abs(metres * 100 - drawn) <= ROUNDING:
            return self.drawn, drawn
        if metres * 100 < drawn:
            return self.drawn, metres * 100
        *_, last = self.start.at, *self.points
        heading = plane.bearing((self.start.at, *self.points)[-2], last) if self.points else self.start.facing
        x, y = (min(max(one, -FARTHEST), FARTHEST) for one in plane.towards(last, heading, metres * 100 - drawn))
        return self._course([*self.points, (x, y)]), metres * 100

    def crosses(self, kind: Kind) -> bool:
        return paths.crosses(self._terrain, self.drawn.track, kind)

    @property
    def descends(self) -> bool:
        return self.drawn.track[-1][2] < self.start.elevation

    def sharpest_turn(self, metres: Metres) -> float:
        return paths.sharpest_turn(paths.split(self.drawn.track, metres * 100)[0])

    def _crossings(self, metres: Metres) -> Iterator[paths.Crossing]:
        course, along = self._carried(metres)
        return (crossing for crossing in course.crossings if crossing.along <= along + 1)

    def hurdles(self, metres: Metres) -> list[Hurdle]:
        """Those within so many metres, in order. A wall or a roof's edge is objected to here."""
        act, found = self.act, []
        for crossing in self._crossings(metres):
            at, kind = round(crossing.along / 100, 1), str(crossing.kind)
            if kind == "wall":
                act.object(say("map.wall_in_the_way", metres=at))
            elif kind == "edge":
                act.object(say("map.edge_in_the_way", metres=at, drop=crossing.height / 100))
            elif not (self.climbs and kind == "low"):
                high = kind == "low" and crossing.height > act.rules[MapRules].amount("vault")
                found.append(Hurdle("high" if high else kind, crossing.obstacle, at))
        return found

    def object_to(self, hurdle: Hurdle) -> None:
        act = self.act
        what = thing_label(act.rules, act.fight, hurdle.obstacle)
        if hurdle.kind == "window" and hurdle.obstacle not in open_doors(act.fight):
            act.object(say("map.window_is_shut", what=what))
        else:
            phrase = {"door": "map.door_in_the_way", "high": "map.high_in_the_way"}.get(hurdle.kind, "map.in_the_way")
            act.object(say(phrase, what=what, metres=hurdle.metres))

    def set_out(self, declared: Metres, metres: Metres) -> None:
        """Stores the path. What was `declared` has been ruled on; beyond that, the token stops short of anything."""
        course, along = self._carried(metres)
        ruled_on = declared * 100 + ROUNDING
        stops = (max(one.along - paths.CLEARANCE, declared * 100) for one in course.crossings if one.along > ruled_on)
        track = paths.split(course.track, min((along, *stops)))[0]
        self.act.fight = self.act.fight.with_position(self.mover, replace(self.start, ahead=track, trail=()))


def nearest_on_the_way(position: Position, goal: Point) -> Position:
    """Where a mover passes nearest to something, on the stretch just covered and the one ahead."""
    legs = [*pairwise(position.trail), *pairwise(paths.flat(position.ahead))]
    spots = (plane.whole(plane.nearest(start, end, goal)) for start, end in legs)
    return replace(position, at=min((position.at, *spots), key=lambda spot: math.dist(spot, goal)))


def away_from(act: Resolution, mover: int, thing: Point, metres: Metres) -> Path:
    """Straight away from something or, where that is barred, aslant: whichever ends farthest from it."""
    start, ends = act.fight.positions[mover].at, []
    for degrees in _ASLANT:
        heading = plane.bearing(thing, start) + degrees
        course = Journey(act, mover, (plane.towards(start, heading, metres * 100),)).drawn
        stops = [max(one.along - paths.CLEARANCE, 0) for one in course.crossings if one.kind != "low"]
        ends.append(plane.towards(start, heading, min(stops, default=metres * 100)))
        if not (stops or degrees):
            break
    return (max(ends, key=lambda end: math.dist(end, thing)),)


def up_to(act: Resolution, start: Position, thing: Position, most: Metres, *, climbs: bool) -> Path:
    """The way to within a step of something: round the walls, or straight over them for one who climbs."""
    # A door's middle lies in its wall, so the way leads to a point just before it.
    near = plane.towards(
        thing.at, plane.bearing(thing.at, start.at), min(paths.CLEARANCE, math.dist(thing.at, start.at))
    )
    points = (near,) if climbs else routes.round_walls(act.rules, act.fight, start, (near,), thing.elevation)
    last_leg = math.dist((start.at, *points)[-2], near)
    short = min(FACE_TO_FACE - math.dist(near, thing.at), last_leg)
    return routes.cut_short(start.at, points, min(routes.length(start.at, points) - short, most * 100))


def advanced(position: Position, metres: Metres | None, *, backward: bool = False) -> Position:
    """So many metres farther along the stored path, or at its end."""
    whole = paths.length(position.ahead)
    along = math.inf if metres is None or metres * 100 >= whole - ROUNDING else metres * 100
    covered, ahead = paths.split(position.ahead, along)
    return _at_the_end(position, covered, ahead, backward=backward)


def _at_the_end(position: Position, covered: Track, ahead: Track, *, backward: bool) -> Position:
    trail = paths.flat(covered)
    facing = round(plane.bearing(trail[-2], trail[-1]) + 180 * backward) % 360 if len(trail) > 1 else position.facing
    return replace(position, at=trail[-1], facing=facing, elevation=covered[-1][2], ahead=ahead, trail=trail)
