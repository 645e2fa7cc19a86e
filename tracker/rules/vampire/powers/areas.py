"""Areas of darkness, fire and sunlight. On a map one is drawn; without a map, those in it carry a marker."""

from collections.abc import Iterator
from itertools import pairwise

from tracker.rules.character import PLAYERS, Character
from tracker.rules.fight import Fight
from tracker.rules.map.records import Kind, Obstacle, Point
from tracker.rules.modifiers import Modifier
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.lines import secret
from tracker.rules.value_types import Cause
from tracker.rules.vampire.data import VampireRules
from tracker.rules.words import Label

_CORNERS = 24


def drawn_over(rules: Rulebook, fight: Fight, character: int, kind: Kind) -> list[Cause]:
    if not fight.obstacles or not fight.located(character):
        return []
    from tracker.rules.map.terrain import terrain_of

    areas, at = terrain_of(rules, fight).areas(kind), fight.positions[character].at
    return [area.obstacle.cause or Cause() for area in areas if area.holds(at)]


def over(act: Resolution, character: Character, kind: Kind) -> list[Cause]:
    """The cause of each area of this kind that the character is in."""
    carried = [marker.cause or Cause() for marker in character.markers if marker.kind == kind]
    return carried + drawn_over(act.rules, act.fight, character.id, kind)


def modifiers_around(rules: Rulebook, fight: Fight, character: Character) -> Iterator[tuple[Label, Modifier]]:
    """What others' darkness on the map does to someone in it. Two of the same power count once."""
    game, causes = rules[VampireRules], drawn_over(rules, fight, character.id, "dark")
    for key in dict.fromkeys(cause.power for cause in causes if cause.user != character.id):
        if power := game.powers.get(key):
            for one in power.modifiers_on(game, character, 1):
                name = one.called or power.name
                yield secret(name) if character.side == PLAYERS else name, one


def crossed(act: Resolution, mover: int, kind: Kind) -> list[Cause]:
    """The cause of each area of this kind on the way that a character has just covered."""
    if not act.fight.obstacles or not act.fight.located(mover):
        return []
    from tracker.rules.map.terrain import terrain_of

    areas, legs = terrain_of(act.rules, act.fight).areas(kind), list(pairwise(act.fight.positions[mover].trail))
    return [one.obstacle.cause or Cause() for one in areas if any(any(one.stretches(*leg)) for leg in legs)]


def circle(kind: Kind, centre: Point, cause: Cause) -> Obstacle:
    from tracker.rules.map import plane

    corners = [plane.towards(centre, 360 * n / _CORNERS, cause.width * 50) for n in range(_CORNERS)]
    return Obstacle(kind, (*corners, corners[0]), cause=cause)
