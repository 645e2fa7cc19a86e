"""Fills in what a file leaves out of a sheet, and says what the rules will not keep of it."""

import re

from tracker.rules.character import Character
from tracker.rules.presets import game, preset
from tracker.rules.record import replace
from tracker.rules.sheets import trait_label, with_sheets
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.health import PHYSICAL_DISCIPLINES, generation, nature
from tracker.rules.words import Label, say, series
from tracker.store.rosters.figures import is_none_if_empty
from tracker.store.rosters.vocabulary import Vocabulary, fold

_SHORTEST_ABBREVIATION = 3
_ONLY_AS_A_DISCIPLINE = {"скорость": "celerity"}
"""As a header it is the Wild West's Speed."""


def completed(words: Vocabulary, character: Character, remarks: list[Label]) -> Character:
    """With whole sheets. Willpower points and a vampire's or a ghoul's blood are full unless the file gives them."""
    west = character.sheets.get("west", {})
    if "fighting" in west and "firearms" not in west:
        # Rosters from before the Firearms area shot with Fighting.
        character = character.with_traits("west", firearms=west["fighting"])
    if VAMPIRE not in character.sheets:
        return with_sheets(words.rules, map(game, character.sheets), character)
    character = _with_disciplines_on_the_sheet(words, character, remarks)
    given = character.sheets[VAMPIRE]
    whole = with_sheets(words.rules, map(game, character.sheets), character)
    willpower = max(whole.trait(VAMPIRE, "willpower"), given.get("willpower_points", 0))
    blood = generation(words.rules[VampireRules], whole).blood if nature(whole) != "mortal" else 0
    full = {"willpower": willpower, "willpower_points": given.get("willpower", willpower), "blood": blood}
    whole = whole.with_traits(VAMPIRE, **full | given)
    kept, traits = preset(VAMPIRE).review(words.rules, whole), words.games[VAMPIRE].traits
    for key, value in given.items():
        if kept.trait(VAMPIRE, key) != value and traits[key].kind == "counter":
            held = trait_label(traits[key], kept.trait(VAMPIRE, key))
            remarks.append(say("roster.too_much", trait=traits[key].name, given=value, held=held))
    return whole


def with_only_what_is_listed(
    words: Vocabulary, character: Character, remarks: list[Label], *, whole: bool
) -> Character:
    """An ability that a list of abilities leaves out was never learnt. What else a `whole` block lacks is named."""
    for folder, given in character.sheets.items():
        traits = words.games[folder].traits
        groups = [traits[key].group for key in given if is_none_if_empty(traits[key]) and traits[key].kind == "number"]
        unlearnt = {key: 0 for key, trait in traits.items() if trait.group in groups and is_none_if_empty(trait)}
        character = character.with_traits(folder, **unlearnt | given)
        telling = (traits[key] for key in game(folder).declared.key_traits if key not in unlearnt | given)
        usual = [
            say("roster.rated", name=of.name, rating=of.default) for of in telling if of.default and of.kind == "number"
        ]
        if whole and usual:
            remarks.append(say("roster.assumed", what=series(usual)))
    if whole and VAMPIRE in character.sheets:
        signs = character.sheets[VAMPIRE].keys() & {"vampire", "ghoul", "generation", "blood", *PHYSICAL_DISCIPLINES}
        named = {words.natures.get(fold(word)) for word in re.findall(r"\w+", character.name)}
        if "ghoul" in named and not (character.clan or signs & {"vampire", "ghoul", "generation"}):
            remarks.append(say("roster.ghoul"))
            return character.with_traits(VAMPIRE, vampire=0, ghoul=1)
        if not (signs or character.clan or character.powers):
            remarks.append(say("roster.mortal"))
            return character.with_traits(VAMPIRE, vampire=0)
    return character


def sheet_discipline(words: Vocabulary, name: str) -> str:
    """The trait that a discipline's name spells or begins, if it is one of those that the rules apply.

    A name may be given in two languages, as in "Стойкость (Fortitude)".
    """
    known = {word: key for word, key in words.traits[VAMPIRE].items() if key in PHYSICAL_DISCIPLINES}
    parts = [part for part in map(fold, name.replace("/", "(").split("(")) if len(part) >= _SHORTEST_ABBREVIATION]
    spelt = (known | _ONLY_AS_A_DISCIPLINE).items()
    return next((key for part in parts for word, key in spelt if word.startswith(part)), "")


def _with_disciplines_on_the_sheet(words: Vocabulary, character: Character, remarks: list[Label]) -> Character:
    """The disciplines that the rules apply are traits, however the file lists them."""
    traits, others = words.games[VAMPIRE].traits, []
    for power in character.powers:
        key = sheet_discipline(words, words.spell(power.name, "en"))
        if key and not character.trait(VAMPIRE, key) and power.rating <= traits[key].high:
            character = character.with_traits(VAMPIRE, **{key: power.rating})
            continue
        if key:
            listed = say("roster.rated", name=power.name, rating=power.rating)
            remarks.append(say("roster.only_a_power", power=listed, value=character.trait(VAMPIRE, key)))
        others.append(power)
    return replace(character, powers=tuple(others))
