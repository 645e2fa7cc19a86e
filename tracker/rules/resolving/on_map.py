"""What the rules ask the map. Where it does not know, the answer is None or no refusal, and the GM is asked as usual.

The geometry is imported only for those who are on a map, so a fight with none never loads it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import TYPE_CHECKING, Literal

from tracker.rules.character import Character, Cover
from tracker.rules.fight import Fight
from tracker.rules.items import Item
from tracker.rules.map.records import Point, Position
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.perception import is_theirs, unseen
from tracker.rules.turn import changes
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.words import Label, say

if TYPE_CHECKING:
    from tracker.rules.map.sight import Sighting, Survey


_BY_THE_CARD: dict[Cover, Shelter] = {"none": "none", "peeking": "partial", "hidden": "full"}
_IN_FRONT = 90


def _knows(fight: Fight, *things: int) -> bool:
    return all(fight.located(key) or key in fight.obstacles for key in things)


def scene(act: Resolution) -> Fight:
    """The fight as whoever is acting meets it. An interruption answers what has just been done, so it meets all."""
    return changes.as_of(act.fight, act.actor, act.slot) if act.slot and not act.interrupting else act.fight


def on_the_ground(act: Resolution, actor: int) -> list[Item]:
    """Where no map says what is within reach, a player's character finds nothing that someone still unseen dropped."""
    fight = scene(act)
    owners = fight.dropped_unseen if is_theirs(fight, actor) else {}
    lurkers = unseen(fight, owners.values())
    return [item for item in fight.ground if owners.get(item.id) not in lurkers or _knows(fight, actor, item.id)]


def survey(act: Resolution, *things: int) -> Survey | None:
    """The map at this moment, if it knows where all these are."""
    if not _knows(fight := scene(act), *things):
        return None
    from tracker.rules.map.sight import Survey

    return Survey(act.rules, fight)


def mark(act: Resolution, key: str, known: object) -> None:
    """Marks the question just asked as answered by the map, unless the map knew nothing or the GM typed over it."""
    if known is not None and act.answer(key) is None:
        act.questions[-1] = replace(act.questions[-1], source="map")


def flag(act: Resolution, key: str, label: Label, known: bool | None, usual: bool = False, *, note: Label = "") -> bool:
    """A tick that offers what the map knows, or else the usual."""
    value = act.flag(key, label, usual if known is None else known, note=note)
    mark(act, key, known)
    return value


def sighting(act: Resolution, looker: int, target: int) -> Sighting | None:
    return sighting_in(act.rules, scene(act), looker, target)


def sighting_in(rules: Rulebook, fight: Fight, looker: int, target: int) -> Sighting | None:
    if not _knows(fight, looker, target):
        return None
    from tracker.rules.map.sight import Survey

    return Survey(rules, fight).sighting(looker, target)


def shelter(view: Sighting | None, target: Character) -> Shelter:
    """The cover that the map shows, or else that the target's card tells."""
    return view.cover if view else _BY_THE_CARD[target.cover]


def sees_opening(rules: Rulebook, fight: Fight, looker: int, opening: int) -> bool:
    """Where the map does not know, a door or window is in sight."""
    if not (fight.located(looker) and opening in fight.obstacles):
        return True
    from tracker.rules.map.sight import Survey

    return Survey(rules, fight).sees_opening(looker, opening)


def is_by_cover(act: Resolution, actor: int) -> bool:
    ground = survey(act, actor)
    return ground is not None and ground.is_by_cover(actor)


def way_through(act: Resolution, mover: int, door: int) -> Literal["in", "out"] | None:
    """Which way the mover's path leads through a door. In is into a room, or else to the right of the door as drawn."""
    if (ground := survey(act, mover, door)) is None:
        return None
    from tracker.rules.map import paths, plane

    position, (start, *_, end) = act.fight.positions[mover], act.fight.obstacles[door].points
    legs = (*pairwise(position.trail), *pairwise(paths.flat(position.ahead)))
    source = next((one for one, other in legs if plane.meeting(one, other, start, end)), position.at)
    sides = (
        plane.towards(spot_of(act.fight, door), plane.bearing(start, end) + turn, paths.CLEARANCE) for turn in (90, -90)
    )
    inside = max(sides, key=lambda spot: sum(room.holds(spot) for room in ground.terrain.areas("room")))
    return "out" if plane.side(start, end, source) * plane.side(start, end, inside) > 0 else "in"


def beyond_a_snatch(act: Resolution, actor: int, item: int) -> Label:
    """Why something on the ground is no matter for a quick draw, which reaches only what lies just in front."""
    if (ground := survey(act, actor, item)) is None:
        return ""
    near = ground.metres(actor, item) * 100 <= ground.data.amount("snatch")
    return "" if near and abs(turn_needed(scene(act), actor, item) or 0) <= _IN_FRONT else say("snatch_is_too_far")


def beyond_reach(act: Resolution, actor: int, thing: int, *, in_passing: bool = False) -> Label:
    """Why someone cannot lay a hand on a character, fixture or dropped item, even `in_passing` on their move."""
    if in_passing and _knows(act.fight, actor, thing):
        from tracker.rules.map.travel import nearest_on_the_way

        act, passing = act.scratch(), nearest_on_the_way(act.fight.positions[actor], spot_of(act.fight, thing))
        act.fight = act.fight.with_position(actor, passing)
    ground = survey(act, actor, thing)
    if ground is None or ground.reaches(actor, thing):
        return ""
    return say("map.beyond_reach", metres=ground.metres(actor, thing))


def hears(act: Resolution, listener: int, source: int, carries: Metres) -> bool | None:
    """Someone under fog is heard, as they are seen, from where their token stands, even if it is adrift."""
    ground, places = survey(act, listener, source), act.fight.positions
    if ground is None and {listener, source} <= places.keys() and places[source].unseen:
        ground = survey(act)
    return ground.hears(listener, source, carries) if ground else None


def on_the_line(act: Resolution, shooter: int, target: int, width: Metres | None = None) -> list[int] | None:
    ground = survey(act, shooter, target)
    return ground.on_the_line(shooter, target, width) if ground else None


def spot_of(fight: Fight, thing: int) -> Point:
    """Where a token is, or the middle of a door or window."""
    if thing in fight.positions:
        return fight.positions[thing].at
    (x1, y1), *_, (x2, y2) = fight.obstacles[thing].points
    return (x1 + x2) // 2, (y1 + y2) // 2


def gap(fight: Fight, one: int, other: int) -> float:
    """Centimetres as seen from above, for putting things in order of nearness."""
    return math.dist(spot_of(fight, one), spot_of(fight, other))


def nearest_first(fight: Fight, actor: int, things: Iterable[int]) -> list[int]:
    """Whatever the map does not show comes last."""
    return sorted(things, key=lambda key: gap(fight, actor, key) if _knows(fight, actor, key) else math.inf)


def turn_needed(fight: Fight, actor: int, thing: int) -> float | None:
    """The degrees by which a token must turn to face something: positive clockwise, and at most 180 either way."""
    if not _knows(fight, actor, thing):
        return None
    return turn_towards(fight.positions[actor], spot_of(fight, thing))


def turn_towards(position: Position, point: Point) -> float:
    x, y = point
    if (x, y) == position.at:
        return 0
    return round(math.degrees(math.atan2(y - position.at[1], x - position.at[0])) - position.facing + 180) % 360 - 180


def turn_by(act: Resolution, actor: int, degrees: float) -> None:
    if position := act.fight.positions.get(actor):
        act.fight = act.fight.with_position(actor, replace(position, facing=round(position.facing + degrees) % 360))


def turn_to(act: Resolution, actor: int, thing: int) -> None:
    turn_by(act, actor, turn_needed(scene(act), actor, thing) or 0)
