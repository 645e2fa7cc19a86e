"""Fills in what a file leaves out of a sheet."""

from tracker.rules.character import Character
from tracker.rules.engine.sheets import with_sheets
from tracker.rules.presets import game
from tracker.rules.record import replace
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.health import generation, nature
from tracker.store.rosters.vocabulary import Vocabulary, fold

_DISCIPLINES_ON_THE_SHEET: dict[str, tuple[str, ...]] = {
    "celerity": ("быстрота", "скорость"),
    "fortitude": (),
    "potence": ("мощь",),
}
"""With the names that other Russian translations give them."""


def completed(words: Vocabulary, character: Character) -> Character:
    """With whole sheets. Willpower points and a vampire's or a ghoul's blood are full unless the file gives them."""
    if VAMPIRE not in character.sheets:
        return with_sheets(words.rules, map(game, character.sheets), character)
    character = _with_disciplines_on_the_sheet(words, character)
    whole = with_sheets(words.rules, map(game, character.sheets), character)
    blood = generation(words.rules[VampireRules], whole).blood if nature(whole) != "mortal" else 0
    full = {"willpower_points": whole.trait(VAMPIRE, "willpower"), "blood": blood}
    return whole.with_traits(VAMPIRE, **full | character.sheets[VAMPIRE])


def _with_disciplines_on_the_sheet(words: Vocabulary, character: Character) -> Character:
    """The disciplines that the rules apply are traits, however the file lists them."""
    traits = words.games[VAMPIRE].traits
    names = words.index((traits[key].name, key) for key in _DISCIPLINES_ON_THE_SHEET)
    names |= {name: key for key, synonyms in _DISCIPLINES_ON_THE_SHEET.items() for name in synonyms}
    others = []
    for power in character.powers:
        key = next((names[word] for word in _spellings(words.spell(power.name, "en")) if word in names), None)
        if key and not character.trait(VAMPIRE, key) and power.rating <= traits[key].high:
            character = character.with_traits(VAMPIRE, **{key: power.rating})
        else:
            others.append(power)
    return replace(character, powers=tuple(others))


def _spellings(name: str) -> list[str]:
    """A name may be given in two languages, as in "Стойкость (Fortitude)"."""
    return [fold(part) for part in name.replace("/", "(").split("(")]
