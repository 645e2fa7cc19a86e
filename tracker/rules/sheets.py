"""What holds for the sheets of every game."""

from collections.abc import Iterable

from tracker.rules import limits
from tracker.rules.character import Character
from tracker.rules.naming import name_refusal
from tracker.rules.record import replace
from tracker.rules.rulebook import GameRules, Rulebook, Trait
from tracker.rules.words import Label, say


def with_sheets(rules: Rulebook, games: Iterable[type[GameRules]], character: Character) -> Character:
    """With a whole sheet for each of these games; what is missing takes its default."""
    sheets = dict(character.sheets)
    for game in games:
        defaults = {key: trait.default for key, trait in rules[game].traits.items()}
        sheets[game.folder] = defaults | sheets.get(game.folder, {})
    return replace(character, sheets=sheets)


def sheet_refusal(rules: Rulebook, games: Iterable[type[GameRules]], character: Character) -> Label:
    """Why this character cannot be stored, if there is a reason."""
    if len(character.notes) > limits.NOTE_LETTERS:
        return say("name_too_long", most=limits.NOTE_LETTERS)
    for game in games:
        traits = rules[game].traits
        for key, value in character.sheets.get(game.folder, {}).items():
            if key in traits and not traits[key].low <= value <= traits[key].high:
                return say("out_of_range", what=traits[key].name, low=traits[key].low, high=traits[key].high)
    return name_refusal(character.name)


def trait_label(trait: Trait, value: int) -> Label:
    if trait.kind == "flag":
        return say("yes" if value else "no")
    return trait.choices[value] if trait.kind == "choice" else value
