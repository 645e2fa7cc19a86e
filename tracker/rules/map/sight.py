"""Who sees whom and how much of them, who is within reach, and who can hear."""

import math
from typing import Literal, NamedTuple, get_args

from tracker.rules.character import TurnState
from tracker.rules.fight import Fight
from tracker.rules.map import paths, plane
from tracker.rules.map.data import MapRules
from tracker.rules.map.path_answer import PATH, path_points
from tracker.rules.map.records import Path, Point, Position, Track
from tracker.rules.map.terrain import Terrain, by_terrain, open_doors, terrain_of
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.value_types import Metres, Shelter

HAND = 30
STRIDE = 50
"""A mover is looked for at every so many centimetres of their stretch."""
RISE = 10
"""Someone who peeks over an obstacle rises by so many centimetres at a time."""
SEES_IN_THE_DARK = ("night_sight", "keen_senses")
PRECISION = 9
"""Shares and angles are rounded to so many digits, so that one exactly on a limit is not pushed over it."""
_LINES_KEPT = 2048


class Sighting(Record, frozen=True):
    """How a target looks from where someone stands. `obstacle` gives most of the cover, if there is any.

    `degrees` is the acute angle between the line of fire and the target's move: 0 if along it, None if still.
    """

    metres: Metres
    cover: Shelter
    obstacle: int
    in_the_dark: bool
    degrees: float | None
    flank: Literal["front", "flank", "rear"]

    @property
    def seen(self) -> bool:
        return self.cover != "full" and not self.in_the_dark


class Body(Record, frozen=True):
    """The heights of a character's feet, eyes and crown, over a point."""

    at: Point
    feet: int
    eyes: int
    crown: int


class Shadow(NamedTuple):
    """The heights that an obstacle hides over the target's point, and how far it stands from the target."""

    low: float
    high: float
    obstacle: int
    gap: float


class Survey:
    """Answers questions about one moment of a fight. Those asked about must be on the map."""

    def __init__(self, rules: Rulebook, fight: Fight) -> None:
        self.fight, self.data = fight, rules[MapRules]
        self.terrain, self.open_doors = terrain_of(rules, fight), open_doors(fight)

    def body(self, key: int) -> Body:
        """A horse counts as someone standing, and a dropped item as someone prone."""
        position, character = self.fight.positions[key], self.fight.characters.get(key)
        feet = position.elevation + (self.data.amount("rider") if self.fight.horse_of(key) else 0)
        lying = character is None and any(item.id == key for item in self.fight.ground)
        crown = feet + self.data.amount(character.posture if character else "prone" if lying else "standing")
        return Body(position.at, feet, crown - self.data.amount("eyes"), crown)

    def metres(self, one: int, other: int) -> Metres:
        """Between their feet, or to the nearest part of a door or window, to a tenth."""
        me = self.body(one)
        them = self._threshold(me, other) if other in self.fight.obstacles else self.body(other)
        return min(round(math.dist((*me.at, me.feet), (*them.at, them.feet)) / 100, 1), 9999)

    def _threshold(self, me: Body, opening: int) -> Body:
        start, *_, end = self.fight.obstacles[opening].points
        return Body(plane.whole(plane.nearest(start, end, me.at)), 0, me.eyes - me.feet, me.crown - me.feet)

    def sighting(self, looker: int, target: int) -> Sighting:
        me, them = self.body(looker), self.body(target)
        metres = self.metres(looker, target)
        cover, obstacle = self._cover(looker, target)
        dark = self.is_in_the_dark(looker, target)
        degrees, flank = self._degrees(me, them, self._run(target)), self._flank(me.at, self.fight.positions[target])
        return Sighting(metres, cover, obstacle, dark, degrees, flank)

    def is_in_the_dark(self, looker: int, thing: int) -> bool:
        """Of a character, a door or a window. Within arm's length nothing is."""
        me = self.body(looker)
        them = self._threshold(me, thing) if thing in self.fight.obstacles else self.body(thing)
        return self._is_dark(looker, me.at, them.at) and self.metres(looker, thing) * 100 > self.data.amount("dark")

    def sees(self, looker: int, target: int) -> bool:
        """As `sighting(...).seen`, but quick about the many who are behind a wall or in the open."""
        me, them = self.body(looker), self.body(target)
        if "peeking" not in (self._stance(looker), self._stance(target)) and _is_walled(self.terrain, me, them):
            return False
        shows = not self._shadows(me, them.at) or self._cover_of(looker, target, them)[0] != "full"
        return shows and not (self.terrain.areas("dark") and self.is_in_the_dark(looker, target))

    def showing_most(self, looker: int, target: int, stretch: Track) -> Position:
        """Where on a stretch someone has the least cover. Of places that are alike, the nearest to where they are."""
        here, me, now = self.fight.positions[target], self.body(looker), self.body(target)
        steps = range(0, round(paths.length(stretch)) + STRIDE, STRIDE)
        spots = [(*here.at, here.elevation), *(paths.split(stretch, along)[0][-1] for along in steps)]
        best, least = spots[0], (True, True, math.inf)
        for x, y, z in sorted(spots, key=lambda spot: math.dist(spot[:2], here.at)):
            up = z - here.elevation
            them = Body((x, y), now.feet + up, now.eyes + up, now.crown + up)
            cover, _ = self._cover_of(looker, target, them)
            unseen = self._is_dark(looker, me.at, them.at) and math.dist(me.at, them.at) > self.data.amount("dark")
            # Darkness is no cover, so it only makes any place in the light the better one.
            hardness = (cover == "full", unseen, get_args(Shelter).index(cover))
            if hardness < least:
                best, least = (x, y, z), hardness
            if not any(least):
                break
        return replace(here, at=best[:2], elevation=best[2], ahead=(), trail=paths.flat(stretch))

    def sees_opening(self, looker: int, opening: int) -> bool:
        """Whether any of a door or window is in view, at the height of a lock."""
        me, (start, *_, end) = self.body(looker), self.fight.obstacles[opening].points
        spots = (_short_of(plane.between(start, end, share), me.at) for share in (0.5, 0.1, 0.9))
        doors = (Body(at, 0, 0, self.data.amount("lintel")) for at in spots)
        return any(self._share_seen(eye, door)[0] for door in doors for eye in self._poses(looker, me, door))

    def is_by_cover(self, key: int) -> bool:
        """Whether something that could be hidden behind is near enough."""
        at, reach = self.fight.positions[key].at, self.data.amount("hiding")
        return any(plane.gap(one.start, one.end, at) <= reach for one in self.terrain.near(at, at, reach))

    def _is_dark(self, looker: int, here: Point, there: Point) -> bool:
        """Darkness hides those in it. A power's darkness also blinds them, all but its maker."""
        if looker in self.fight.characters and self.fight.characters[looker].has_marker(*SEES_IN_THE_DARK):
            return False
        return any(
            one.holds(there) or (cause and one.holds(here))
            for one in self.terrain.areas("dark")
            if not (cause := one.obstacle.cause) or cause.user != looker
        )

    def _run(self, key: int) -> Path:
        """The stretch that someone covers at this time: the one that they are about to, or else the last."""
        position, character = self.fight.positions[key], self.fight.characters.get(key)
        turn = character.turn if character else TurnState()
        nothing_later = all(plan.phase == self.fight.phase for plan in turn.pending)
        if position.ahead and (nothing_later or not position.trail):
            return paths.flat(position.ahead)
        declared = (path_points(plan.answers.get(PATH)) for plan in turn.plans if plan.phase == self.fight.phase)
        return position.trail or next(((position.at, points[0]) for points in declared if points), ())

    def _degrees(self, shooter: Body, target: Body, run: Path) -> float | None:
        """In three dimensions: a shot from a roof is aslant even at someone who runs straight at the house."""
        if not run or run[0] == run[-1]:
            return None
        turn = plane.turn_between(plane.bearing(shooter.at, target.at), plane.bearing(run[0], run[-1]))
        slope = math.atan2(shooter.feet - target.feet, math.dist(shooter.at, target.at))
        acute = round(math.degrees(math.acos(abs(math.cos(math.radians(turn)) * math.cos(slope)))), PRECISION)
        return 0 if acute <= self.data.amount("along") or shooter == target else acute

    def _flank(self, attacker: Point, target: Position) -> Literal["front", "flank", "rear"]:
        turn = round(plane.turn_between(target.facing, plane.bearing(target.at, attacker)), PRECISION)
        if attacker == target.at or turn <= self.data.amount("flank"):
            return "front"
        return "rear" if turn >= self.data.amount("rear") else "flank"

    def _stance(self, key: int) -> str:
        return self.fight.characters[key].cover if key in self.fight.characters else "none"

    def _cover(self, looker: int, target: int) -> tuple[Shelter, int]:
        return self._cover_of(looker, target, self.body(target))

    def _cover_of(self, looker: int, target: int, them: Body) -> tuple[Shelter, int]:
        me, stance = self.body(looker), self._stance(target)
        mine, (_, *theirs) = self._poses(looker, me, them), self._poses(target, them, me)
        seen, obstacle = max(self._share_seen(eye, them, hiding=stance == "hidden") for eye in mine)
        peeking = (self._share_seen(eye, body)[0] for body in theirs for eye in mine)
        # One who peeks out from behind something still has part of it for cover.
        seen = max(seen, min(max(peeking, default=0), self.data.amount("no_cover")))
        if seen > self.data.amount("no_cover"):
            return "none", 0
        if seen > self.data.amount("partial_cover"):
            return "partial", obstacle
        can_shoot = stance == "peeking" and (seen or any(self._share_seen(eye, me)[0] for eye in (them, *theirs)))
        return "head_only" if seen or can_shoot else "full", obstacle

    def _poses(self, key: int, body: Body, other: Body) -> list[Body]:
        """Someone's own body and, if they are peeking, how they lean to either side or rise to see the other."""
        if self._stance(key) != "peeking":
            return [body]
        bearing, lean = plane.bearing(body.at, other.at), self.data.amount("peeking")
        aside = (replace(body, at=plane.towards(body.at, bearing + turn, lean)) for turn in (-90, 90))
        return [body, *(one for one in aside if not self._between(body, one)), *self._risen(body, other)]

    def _risen(self, body: Body, other: Body) -> list[Body]:
        """The lowest rise, if any is needed, from which one sees over the near obstacle as well as standing."""
        room = body.feet + self.data.amount("standing") - body.crown
        if room <= 0 or all(shadow.gap > self.data.amount("hiding") for shadow in self._shadows(other, body.at)):
            return []
        rises = [replace(body, eyes=body.eyes + up, crown=body.crown + up) for up in (*range(0, room, RISE), room)]
        most = self._share_seen(rises[-1], other)[0]
        lowest = next(one for one in rises if self._share_seen(one, other)[0] >= most)
        return [] if lowest == body else [lowest]

    def _share_seen(self, me: Body, them: Body, *, hiding: bool = False) -> tuple[float, int]:
        """The per cent of their height that is seen, and the obstacle that hides most."""
        clipped = (
            shadow._replace(low=max(shadow.low, them.feet), high=min(shadow.high, them.crown))
            for shadow in self._shadows(me, them.at)
        )
        shadows = sorted(shadow for shadow in clipped if round(shadow.high - shadow.low, PRECISION) > 0)
        if hiding and (close := [shadow for shadow in shadows if shadow.gap <= self.data.amount("hiding")]):
            return 0, close[0].obstacle
        hidden, reached = 0.0, float(them.feet)
        for shadow in shadows:
            hidden += max(shadow.high - max(shadow.low, reached), 0)
            reached = max(reached, shadow.high)
        widest = max(shadows, key=lambda shadow: (shadow.high - shadow.low, -shadow.gap), default=None)
        return round(100 - 100 * hidden / (them.crown - them.feet), PRECISION), widest.obstacle if widest else 0

    def _shadows(self, me: Body, at: Point) -> tuple[Shadow, ...]:
        return _shadows(self.terrain, self.open_doors, me, at)

    def _between(self, me: Body, them: Body) -> set[int]:
        """The obstacles on the line from eye to eye."""
        return {shadow.obstacle for shadow in self._shadows(me, them.at) if shadow.low <= them.eyes <= shadow.high}

    def reaches(self, actor: int, thing: int) -> bool:
        """Whether a character, horse, dropped item, door or window is within arm's length, with no wall between."""
        if self.metres(actor, thing) * 100 > self.data.amount("reach"):
            return False
        me = self.body(actor)
        if thing not in self.fight.obstacles:
            return not self._walls_between(me, self.body(thing))
        short = _short_of(self._threshold(me, thing).at, me.at)
        return short == me.at or not self._walls_between(me, replace(me, at=short))

    def _walls_between(self, me: Body, them: Body) -> int:
        return sum(self.fight.obstacles[key].kind != "low" for key in self._between(me, them))

    def hears(self, listener: int, source: int, carries: Metres) -> bool:
        """Whether a noise that `carries` so far in the open is within earshot."""
        me, them = self.body(listener), self.body(source)
        left = carries - self.metres(listener, source)
        return left >= 0 and left >= self.data.amount("muffling") * self._walls_between(me, them)

    def on_the_line(self, shooter: int, target: int, width: Metres | None = None) -> list[int]:
        """Those not wholly covered who stand on the line of fire, or in a strip so wide along it, nearest first."""
        start, aim = self.fight.positions[shooter].at, self.fight.positions[target].at
        half = self.data.amount("line") if width is None else width * 50
        found = [
            (math.dist(start, position.at), key)
            for key, position in self.fight.positions.items()
            if key in self.fight.characters and key != shooter and not position.adrift
            if plane.gap(start, aim, position.at) <= half
            if plane.share_along(start, aim, position.at) > 0 or key == target
        ]
        return [key for _, key in sorted(found) if self._cover(shooter, key)[0] != "full"]


def _short_of(opening: plane.Spot, seen_from: Point) -> Point:
    """A point just before a door or window, so that the wall in which it is set does not count as lying between."""
    return plane.towards(opening, plane.bearing(opening, seen_from), min(math.dist(opening, seen_from), HAND))


@by_terrain(_LINES_KEPT)
def _is_walled(terrain: Terrain, me: Body, them: Body) -> bool:
    return terrain.is_walled(me.at, them.at, max(me.eyes, them.crown))


@by_terrain(_LINES_KEPT)
def _shadows(terrain: Terrain, doors: frozenset[int], me: Body, at: Point) -> tuple[Shadow, ...]:
    """Kept, since a dialog previews the same lines for every action and every key."""
    found = []
    for solid, shares in terrain.touched(me.at, at):
        gap = plane.gap(solid.start, solid.end, at)
        found += [Shadow(*_cast(me.eyes, span, shares), solid.obstacle, gap) for span in terrain.spans(solid, doors)]
    for room in terrain.areas("room"):
        for shares in room.stretches(me.at, at):
            gap = math.dist(me.at, at) * (1 - shares[1])
            found.append(Shadow(*_cast(me.eyes, (room.top, room.top), shares), room.obstacle.id, gap))
    return tuple(found)


def _cast(eyes: int, span: tuple[float, float], shares: tuple[float, float]) -> tuple[float, float]:
    """The heights at the far end of a line that are hidden by something solid over this `span` and these `shares`."""

    def beyond(height: float, share: float, level: float) -> float:
        if share:
            return eyes + (height - eyes) / share
        return level if height == eyes else math.copysign(math.inf, height - eyes)

    low, high = span
    return min(beyond(low, share, -math.inf) for share in shares), max(
        beyond(high, share, math.inf) for share in shares
    )


def between(rules: Rulebook, fight: Fight, looker: int, target: int) -> Sighting | None:
    """The situation between two characters, or None unless both are on the map."""
    if fight.located(looker) and fight.located(target):
        return Survey(rules, fight).sighting(looker, target)
    return None
