"""Whom an action may be aimed at, and whom to offer first."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from tracker.rules.character import NEUTRAL, Character
from tracker.rules.fight import Fight
from tracker.rules.labels import out_label
from tracker.rules.memories import LastTarget
from tracker.rules.questions import Option
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Label, say

if TYPE_CHECKING:
    from tracker.rules.map.sight import Sighting


def targets(rules: Rulebook, fight: Fight, actor: int, *, allies_first: bool) -> tuple[list[Option], str]:
    """Everyone else, and the one offered: the last target or the easiest foe in sight; with none, the last."""
    me = fight.characters[actor]
    others = [other for other in fight.characters.values() if other.id != actor]
    others.sort(key=lambda other: (other.out and not allies_first, (other.side in (me.side, NEUTRAL)) != allies_first))
    foes = [other for other in others if other.side not in (me.side, NEUTRAL) and not other.out]
    mapped = _sightings(rules, fight, actor, foes)

    def is_covered(one: Character) -> bool:
        if one.hides_from(me):
            return True
        return not mapped[one.id].seen if one.id in mapped else one.cover == "hidden"

    def hardness(foe: Character) -> tuple[bool, float]:
        view = mapped.get(foe.id)
        return (view.cover == "head_only", view.metres) if view else (True, math.inf)

    def note(one: Character) -> Label:
        if one.out:
            return out_label(one)
        if is_covered(one):
            return say("cover.hidden" if one.cover == "hidden" else "map.out_of_sight")
        return say("metres", metres=mapped[one.id].metres) if one.id in mapped else ""

    last = fight.characters.get(me.memory(LastTarget).target)
    known = [one for one in (last, *sorted(foes, key=hardness)) if one and not one.out and not one.hidden]
    in_view = (one for one in known if not is_covered(one))
    awaited = (one for one in known if one is last and not one.hides_from(me))
    standing = (one for one in others if not one.out)
    # Once every foe is down, a stray Enter must not hit a friend.
    fallen = [] if foes else [one for one in others if one.side not in (me.side, NEUTRAL)]
    default = next(
        (str(one.id) for one in chain(() if allies_first else chain(in_view, awaited, fallen), standing)), ""
    )
    return [Option(str(one.id), one.who, note(one), folded=one.out and not allies_first) for one in others], default


def foes_in_sight(rules: Rulebook, fight: Fight, me: Character) -> Iterator[Character]:
    """The nearest first. Where the map does not know, the card tells. Nobody sees a foe whom the GM hides."""
    places = fight.positions
    foes = [one for one in fight.characters.values() if one.side not in (me.side, NEUTRAL) and not one.out]
    if me.id in places:
        foes.sort(key=lambda foe: math.dist(places[me.id].at, places[foe.id].at) if foe.id in places else math.inf)
    for foe in foes if me.side != NEUTRAL else ():
        if not (foe.hidden or foe.hides_from(me)):
            view = _sightings(rules, fight, me.id, [foe]).get(foe.id)
            if view.seen if view else foe.cover != "hidden":
                yield foe


def is_out_of_sight(rules: Rulebook, fight: Fight, actor: int, target: Character) -> bool:
    """By the map. Without one, nobody is."""
    return any(not view.seen for view in _sightings(rules, fight, actor, [target]).values())


def _sightings(rules: Rulebook, fight: Fight, actor: int, foes: list[Character]) -> dict[int, Sighting]:
    """The sighting of each foe whom the map has located."""
    if not fight.located(actor):
        return {}
    from tracker.rules.map.sight import Survey

    survey = Survey(rules, fight)
    return {foe.id: survey.sighting(actor, foe.id) for foe in foes if fight.located(foe.id)}
