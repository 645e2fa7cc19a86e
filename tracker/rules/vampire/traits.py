"""Traits as they stand just now, with whatever raises or lowers them."""

from functools import partial

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rulebook, Trait
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers.areas import modifiers_around
from tracker.rules.words import Label, say

PHYSICAL = ("strength", "dexterity", "stamina")
_NEVER_ROLLED = ("generation", "extra_health")


def modifiers_in(rules: Rulebook, fight: Fight) -> Modifiers:
    around = partial(modifiers_around, rules, fight) if fight.obstacles else None
    return Modifiers(rules, rules[VampireRules], fight, around=around)


def modifiers(act: Resolution) -> Modifiers:
    return modifiers_in(act.rules, act.fight)


def trait(act: Resolution, character: Character, key: str) -> int:
    return max(modifiers(act).trait(character, key), 0)


def rollable(game: VampireRules) -> dict[str, Trait]:
    return {key: one for key, one in game.traits.items() if one.kind == "number" and key not in _NEVER_ROLLED}


def traits_label(act: Resolution, traits: tuple[str, ...]) -> Label:
    names = [act.rules[VampireRules].traits[key].name for key in traits]
    if len(names) == 2:
        return say("vampire.two_traits", first=names[0], second=names[1])
    return names[0] if names else say("vampire.roll")
