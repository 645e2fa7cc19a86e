"""Reads the cells of a row that belong to a sheet."""

import re
from typing import Any

from tracker.rules.character import Specialty
from tracker.rules.rulebook import Trait
from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.words import Label, say
from tracker.store.rosters import values
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.vocabulary import Column, Vocabulary

_POINTS = {Column("willpower", "vampire"): Column("willpower_points", "vampire")}
"""Ratings that people write together with what is left of them, as 5/8."""
_RIDING, _RIDING_AREA = Column("riding", "west"), Column("horsemanship", "west")
"""One word names both how well someone rides, which older rosters give as 0 to 3, and the area with its bonus."""
_OF = re.compile(r"(\d{1,2})\s*(?:/|из|of)\s*(\d{1,2})", re.I)
_WITH_AN_ASIDE = re.compile(r"([^()]+?)\s*\(([^()]*)\)")


def trait_values(column: Column, text: str, words: Vocabulary, remarks: list[Label]) -> dict[Column, Any]:
    """What a cell that is not empty gives. A word in brackets is a specialty; anything else besides is remarked on."""
    trait = words.games[column.game].traits[column.key]
    if column == _RIDING and re.fullmatch(r"\+\d+|[4-9]|\d\d", text):
        return trait_values(_RIDING_AREA, text, words, remarks)
    if values.is_blank(text):
        return {column: 0} if trait.low <= 0 else {}
    if trait.kind == "flag":
        return {column: values.flag(text, words)}
    if trait.kind == "choice" and any(letter.isalpha() for letter in text):
        return {column: values.one_of(text, trait.choices, words)}
    pair = _OF.fullmatch(text)
    if pair and column in _POINTS:
        left, rating = sorted(values.whole(part, trait.low, trait.high) for part in pair.groups())
        return {column: rating, _POINTS[column]: left}
    found = pair or _WITH_AN_ASIDE.fullmatch(text)
    value = values.whole(found[1] if found else text, trait.low, trait.high)
    aside = found[2].strip() if found else ""
    if column.game == VAMPIRE and trait.group in _rated_groups(words) and re.fullmatch(r"[^\W\d][^\d]{0,100}", aside):
        remarks.append(say("roster.with_specialty", text=quoted(text), value=value, name=aside))
        return {column: value, Column("specialties"): (Specialty(column.key, aside),)}
    if found:
        remarks.append(say("roster.taken_as", text=quoted(text), value=value))
    return {column: value}


def _rated_groups(words: Vocabulary) -> list[Label]:
    """Attributes and Abilities, which alone have specialties."""
    return [words.games[VAMPIRE].traits[key].group for key in ("strength", "brawl")]


def is_none_if_empty(trait: Trait) -> bool:
    """An empty cell is a box not ticked, or an ability not learnt. Other traits get their usual figure."""
    return trait.low <= 0 and trait.default <= 1
