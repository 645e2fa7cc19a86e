"""Short ways that leave the ground: a jump, a drop from a roof, and getting over something."""

import math
from itertools import pairwise

from tracker.rules.map import paths, plane
from tracker.rules.map.data import MapRules
from tracker.rules.map.labels import thing_label
from tracker.rules.map.records import Point
from tracker.rules.map.terrain import Solid, open_doors, terrain_of
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.value_types import Metres
from tracker.rules.words import say

LANDING = 50
"""How far beyond an obstacle or an edge a token comes down."""


class Hop:
    def __init__(self, act: Resolution, actor: int) -> None:
        self.act, self.actor, self.start = act, actor, act.fight.positions[actor]
        self.terrain, self.data = terrain_of(act.rules, act.fight), act.rules[MapRules]

    def jump(self, turn: float, metres: Metres) -> None:
        """At an angle to the facing. A jump clears what can be vaulted, and ends short of anything else."""
        start, heading = self.start, self.start.facing + turn
        blocked = self._blocked(plane.towards(start.at, heading, metres * 100))
        length = min((metres * 100, *(max(metres * 100 * share - paths.CLEARANCE, 0) for share in blocked)))
        at, level = plane.towards(start.at, heading, length), start.elevation
        if level and paths.floor_under(self.terrain, start.at, level) == level:
            level = paths.floor_under(self.terrain, at, level)
        if level < start.elevation:
            self.act.object(say("map.falls_short", drop=(start.elevation - level) / 100))
        self._land(at, level)

    def _blocked(self, end: Point) -> list[float]:
        doors, cleared = open_doors(self.act.fight), self.start.elevation
        return [
            share
            for solid, (share, _) in self.terrain.touched(self.start.at, end)
            if solid.top > cleared + (self.data.amount("vault") if solid.kind == "low" else 0)
            if not (solid.kind == "door" and solid.obstacle in doors)
        ]

    def drop(self, *, by_the_edge: bool) -> None:
        """Down to whatever is below: from the nearest edge of a roof, or else straight down."""
        start, at = self.start, self.start.at
        roofs = [room for room in self.terrain.areas("room") if room.top == start.elevation and room.holds(at)]
        if roofs and by_the_edge:
            edge = min(pairwise(roofs[0].obstacle.points), key=lambda edge: plane.gap(edge[0], edge[1], start.at))
            brink = plane.nearest(edge[0], edge[1], at)
            if math.dist(at, brink) > self.data.amount("reach"):
                self.act.object(say("map.edge_is_far", metres=round(math.dist(at, brink) / 100, 1)))
            sides = (plane.towards(brink, plane.bearing(*edge) + turn, LANDING) for turn in (-90, 90))
            at = next((side for side in sides if not roofs[0].holds(side)), at)
        self._land(at, paths.floor_under(self.terrain, at, start.elevation))

    def over_nearest(self, *, vaults: bool) -> None:
        """To the far side of the low obstacle or window within reach, if the map shows one."""
        start, reach = self.start, self.data.amount("reach")

        def gap(solid: Solid) -> float:
            return plane.gap(solid.start, solid.end, start.at)

        near = (one for one in self.terrain.near(start.at, start.at, reach) if one.kind in ("low", "window"))
        solid = min((one for one in near if one.top > start.elevation and gap(one) <= reach), key=gap, default=None)
        if solid is None:
            return
        what = thing_label(self.act.rules, self.act.fight, solid.obstacle)
        if solid.kind == "window" and solid.obstacle not in open_doors(self.act.fight):
            self.act.object(say("map.window_is_shut", what=what))
        if solid.kind == "low" and vaults and solid.top - start.elevation > self.data.amount("vault"):
            self.act.object(say("map.too_high_to_vault", what=what))
        # Through the middle of a window, so as to miss its jambs.
        spot = (
            plane.between(solid.start, solid.end, 0.5)
            if solid.kind == "window"
            else plane.nearest(solid.start, solid.end, start.at)
        )
        heading = plane.bearing(start.at, spot) if gap(solid) else start.facing
        outline = self.act.fight.obstacles[solid.obstacle]
        at = plane.towards(spot, heading, LANDING)
        while outline.closed and plane.inside(outline.points, at):
            at = plane.towards(at, heading, LANDING)
        if any(other.kind == "wall" and other.top > start.elevation for other, _ in self.terrain.touched(start.at, at)):
            self.act.object(say("map.wall_in_the_way", metres=round(math.dist(start.at, spot) / 100, 1)))
        self._land(at, start.elevation)

    def back_from_fence(self) -> None:
        """To the near side of the first high obstacle on the stretch just covered."""
        for start, end in pairwise(self.start.trail):
            high = self.start.elevation + self.data.amount("vault")
            touched = self.terrain.touched(start, end)
            if shares := [share for solid, (share, _) in touched if solid.kind == "low" and solid.top > high]:
                back = max(min(shares) - LANDING / math.dist(start, end), 0)
                self._land(plane.whole(plane.between(start, end, back)), self.start.elevation)
                return

    def _land(self, at: Point, level: int) -> None:
        """A move that is under way goes on from there."""
        ahead = self.start.ahead and ((*at, level), *self.start.ahead[1:])
        self.act.fight = self.act.fight.with_position(
            self.actor, replace(self.start, at=at, elevation=level, ahead=ahead)
        )
