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
    if not house_figure_holds(rules, fight, f"{game.folder}/amounts/bearable_harm_percent"):
        return None
    percent = rules[game].amount("bearable_harm_percent")
    return max(Modifiers(rules, rules[game], fight).trait(character, trait), 0) * percent / 100 if percent else None


def house_figure_holds(rules: Rulebook, fight: Fight, path: str) -> bool:
    """Where the GM decides attacks, a house figure for hitting or harm holds only if the GM has made it their own."""
    return not fight.gm_decides or rules.is_edited(path)
