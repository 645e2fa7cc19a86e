"""A move's way over the map, for every game. For someone who is not on a map, nothing here asks or does anything.

The geometry is imported only once a token really moves, so a fight with no map never loads it.
"""

from __future__ import annotations

import math
from itertools import pairwise
from typing import TYPE_CHECKING

from tracker.rules.fight import Fight
from tracker.rules.map.labels import thing_label
from tracker.rules.map.path_answer import PATH, path_points
from tracker.rules.map.records import Position, Track
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map, situation
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.value_types import Metres
from tracker.rules.words import Label, say

if TYPE_CHECKING:
    from tracker.rules.map.hops import Hop
    from tracker.rules.map.travel import Journey

UNTOLD = "untold"
MOST_GOALS = 30
_ON_THE_STRETCH = 100


class Way:
    """Asks where a move goes: along a path dragged on the map, up to something or away from it.

    `most` is how far such a move goes, and `towards` whom it is offered. With no answer the map
    loses track of the mover.
    """

    def __init__(self, act: Resolution, actor: int, most: Metres, *, climbs: bool = False, towards: int = 0) -> None:
        self.act, self.actor, self._towards = act, actor, towards
        self.journey: Journey | None = None
        if actor in act.fight.positions and (chosen := self._ask()) != UNTOLD:
            from tracker.rules.map import travel

            points = path_points(chosen)
            if not points:
                how, _, key = chosen.partition(":")
                start = act.fight.positions[actor]
                thing = act.fight.positions.get(int(key)) or Position(on_map.spot_of(act.fight, int(key)))
                if how == "from":
                    points = travel.away_from(act, actor, thing.at, most)
                else:
                    points = travel.up_to(act, start, thing, most, climbs=climbs)
            self.journey = travel.Journey(act, actor, points, climbs=climbs)

    def _ask(self) -> str:
        act, fight, given = self.act, self.act.fight, self.act.answer(PATH)
        options = [Option(UNTOLD, say("map.path.untold"))]
        if path_points(given):
            options.append(Option(str(given), say("map.path.drawn")))
        horse = fight.horse_of(self.actor)
        people = [key for key in fight.characters if key != self.actor and fight.located(key)]
        things = [one.id for one in fight.fixtures if one is not horse] + [item.id for item in fight.ground]
        placed = [key for key in things if key in fight.positions or key in fight.obstacles]
        for how, keys in (("to", people + placed), ("from", people)):
            nearest = on_map.nearest_first(fight, self.actor, keys)
            goals = (key for rank, key in enumerate(nearest) if rank < MOST_GOALS or given == f"{how}:{key}")
            options += (
                Option(f"{how}:{key}", say(f"map.path.{how}", what=thing_label(act.rules, fight, key))) for key in goals
            )
        with act.folded():
            chosen = act.choose(PATH, say("map.path"), options, f"to:{self._towards}" if self._towards else UNTOLD)
        on_map.mark(act, PATH, self._towards or None)
        return chosen or UNTOLD

    @property
    def first_turn(self) -> float | None:
        """The degrees by which the mover must turn to set out."""
        if not (self.journey and self.journey.points and self.act.fight.located(self.actor)):
            return None
        return on_map.turn_towards(self.journey.start, self.journey.points[0])

    def ask_metres(self, label: Label, usual: Metres | None, *, note: Label = "") -> Metres | None:
        """The question `metres`, which offers the path's length if there is a path."""
        metres = self.act.number("metres", label, self.journey.metres if self.journey else usual, 0, 9999, note=note)
        on_map.mark(self.act, "metres", self.journey)
        return metres

    def must_be_clear(self, metres: Metres) -> None:
        """For a move that gets past nothing."""
        if self.journey:
            for hurdle in self.journey.hurdles(metres):
                self.journey.object_to(hurdle)

    def go(self, metres: Metres) -> None:
        """The whole move at once, in a game that has no steps for doors and fences. What is low or open is vaulted."""
        if self.journey:
            for hurdle in self.journey.hurdles(metres):
                opened = any(one.id == hurdle.obstacle and (one.open or one.broken) for one in self.act.fight.fixtures)
                if hurdle.kind != "low" and not opened:
                    self.journey.object_to(hurdle)
        self.set_out(metres, metres)
        cover(self.act, self.actor)

    def set_out(self, declared: Metres, metres: Metres) -> None:
        """Stores the path, shortened or carried on to the `metres` that the move comes to. `cover` moves the token."""
        position = self.act.fight.positions.get(self.actor)
        if self.journey:
            self.journey.set_out(declared, metres)
        elif position and metres:
            lost = Position(position.at, position.facing, position.elevation, adrift=True)
            self.act.fight = self.act.fight.with_position(self.actor, lost)


def cover(act: Resolution, actor: int, metres: Metres | None = None, *, backward: bool = False) -> None:
    """Takes a token so many metres along its stored path, or to the end of it."""
    position = act.fight.positions.get(actor)
    if position and position.ahead:
        from tracker.rules.map.travel import advanced

        now = replace(advanced(position, metres, backward=backward), adrift=False)
        act.fight = act.fight.with_position(actor, now)
        situation.moved(act, actor)


def metres_ahead(fight: Fight, actor: int) -> Metres:
    """What is left of a stored path."""
    ahead = fight.positions[actor].ahead if actor in fight.positions else ()
    return round(sum(math.dist(*leg) for leg in pairwise(ahead)) / 100, 1)


def carry_on(act: Resolution, actor: int, metres: Metres) -> Metres:
    """Gives a token with no stored path one straight on, short of anything in the way. Returns how far it gets."""
    if not act.fight.located(actor) or act.fight.positions[actor].ahead:
        return metres
    from tracker.rules.map.travel import Journey

    Journey(act, actor, ()).set_out(0, metres)
    return min(metres_ahead(act.fight, actor), metres)


def track_ahead(fight: Fight, actor: int) -> Track:
    return fight.positions[actor].ahead if actor in fight.positions else ()


def part_of(track: Track, start: Metres, metres: Metres) -> Track:
    if not track or not metres:
        return ()
    from tracker.rules.map.paths import split

    rest = split(track, start * 100)[1]
    return split(rest, metres * 100)[0] if rest else ()


def door_in_the_way(act: Resolution, stretch: Track) -> tuple[int, Metres] | None:
    """The first door on a stretch that was handled in this turn and is shut now, and the metres up to it."""
    scene = on_map.scene(act)
    changes = (change for one in scene.characters.values() for change in one.turn.changes)
    handled = {thing.id for change in changes for thing in change.before.fixtures}
    if len(stretch) < 2 or not handled:
        return None
    from tracker.rules.map import paths, terrain

    start, ground = Position(stretch[0][:2], elevation=stretch[0][2]), terrain.terrain_of(act.rules, scene)
    course = paths.Course(ground, terrain.open_doors(scene), start, paths.flat(stretch)[1:], climbs=False)
    doors = (one for one in course.crossings if one.kind == "door" and one.obstacle in handled)
    return next(((one.obstacle, round(max(one.along - paths.CLEARANCE, 0) / 100, 1)) for one in doors), None)


def leave_on(act: Resolution, thing: int, track: Track, metres: Metres) -> None:
    """Puts something that was dropped so many metres along a track."""
    if track:
        x, y, elevation = (part_of(track, 0, metres) or track[:1])[-1]
        act.fight = act.fight.with_position(thing, Position((x, y), elevation=elevation))


def shown_most(rules: Rulebook, fight: Fight, looker: int, mover: int, stretch: Track) -> Fight:
    """The fight with a mover where the looker sees most of them. One whom the GM has put elsewhere stays there."""
    if len(stretch) < 2 or not (fight.located(looker) and fight.located(mover)):
        return fight
    from tracker.rules.map.sight import Survey

    if (
        math.dist(fight.positions[mover].at, passing(fight, mover, mover, stretch).positions[mover].at)
        > _ON_THE_STRETCH
    ):
        return fight
    return fight.with_position(mover, Survey(rules, fight).showing_most(looker, mover, stretch))


def passing(fight: Fight, mover: int, other: int, stretch: Track) -> Fight:
    """The fight with a mover where their stretch passes nearest to someone."""
    if len(stretch) < 2:
        return fight
    from tracker.rules.map.paths import flat
    from tracker.rules.map.travel import nearest_on_the_way

    on_it = replace(fight.positions[mover], at=stretch[0][:2], ahead=(), trail=flat(stretch))
    return fight.with_position(mover, nearest_on_the_way(on_it, fight.positions[other].at))


def hop(act: Resolution, actor: int) -> Hop | None:
    """The short ways off the ground, for someone whose place the map knows."""
    if not act.fight.located(actor):
        return None
    from tracker.rules.map.hops import Hop

    return Hop(act, actor)


def forget_trails(act: Resolution) -> None:
    """For a game in which the last turn's moves say nothing of this one's, except a rider's."""
    for key, position in act.fight.positions.items():
        if position.trail and not act.fight.horse_of(key):
            act.fight = act.fight.with_position(key, replace(position, trail=()))


def halt(act: Resolution, actor: int) -> None:
    """The rest of the stored path will not be covered."""
    position = act.fight.positions.get(actor)
    if position and position.ahead:
        act.fight = act.fight.with_position(actor, replace(position, ahead=()))
