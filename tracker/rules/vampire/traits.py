"""Traits as they stand just now, with whatever raises or lowers them."""

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rulebook, Trait
from tracker.rules.vampire.data import VampireRules

PHYSICAL = ("strength", "dexterity", "stamina")
_NEVER_ROLLED = ("generation", "extra_health")


def modifiers_in(rules: Rulebook, fight: Fight) -> Modifiers:
    return Modifiers(rules, rules[VampireRules], fight)


def modifiers(act: Resolution) -> Modifiers:
    return modifiers_in(act.rules, act.fight)


def trait(act: Resolution, character: Character, key: str) -> int:
    return max(modifiers(act).trait(character, key), 0)


def rollable(game: VampireRules) -> dict[str, Trait]:
    return {key: one for key, one in game.traits.items() if one.kind == "number" and key not in _NEVER_ROLLED}
