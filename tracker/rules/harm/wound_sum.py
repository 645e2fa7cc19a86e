"""Harm, the sum of a character's wounds. It is a house rule."""

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.rulebook import CommonRules, GameRules, Rulebook
from tracker.rules.value_types import Severity


def harm_of(rules: Rulebook, severity: Severity) -> int:
    return rules[CommonRules].amounts[f"harm_{severity}"].value


def harm(rules: Rulebook, character: Character) -> int:
    """A tag with no part of the body is a note, and does no harm."""
    return sum(harm_of(rules, wound.severity) for wound in character.wounds if wound.part)


def bearable(game: type[GameRules], trait: str, rules: Rulebook, fight: Fight, character: Character) -> float | None:
    """The most harm that does not propose going out: a share of one of a game's traits, or None for no limit."""
    percent = rules[game].amount("bearable_harm_percent")
    return max(Modifiers(rules, rules[game], fight).trait(character, trait), 0) * percent / 100 if percent else None
