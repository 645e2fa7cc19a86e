"""Harm, the sum of a character's wounds. It is a house rule."""

from tracker.rules.character import Character
from tracker.rules.rulebook import CommonRules, Rulebook
from tracker.rules.value_types import Severity


def harm_of(rules: Rulebook, severity: Severity) -> int:
    return rules[CommonRules].amounts[f"harm_{severity}"].value


def harm(rules: Rulebook, character: Character) -> int:
    """A tag with no part of the body is a note, and does no harm."""
    return sum(harm_of(rules, wound.severity) for wound in character.wounds if wound.part)
