"""Reads the cells of a row that belong to a sheet."""

import re

from tracker.rules.rulebook import Trait
from tracker.rules.words import Label, say
from tracker.store.rosters import values
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.vocabulary import Column, Vocabulary

_POINTS = {Column("willpower", "vampire"): Column("willpower_points", "vampire")}
"""Ratings that people write together with what is left of them, as 5/8."""
_OF = re.compile(r"(\d{1,2})\s*(?:/|из|of)\s*(\d{1,2})", re.I)
_WITH_AN_ASIDE = re.compile(r"([^()]+?)\s*\([^()]*\)")


def trait_values(column: Column, text: str, words: Vocabulary, remarks: list[Label]) -> dict[Column, int]:
    """What a cell that is not empty gives. Whatever it says besides the figure is remarked on."""
    trait = words.games[column.game].traits[column.key]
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
    if found:
        remarks.append(say("roster.taken_as", text=quoted(text), value=value))
    return {column: value}


def is_none_if_empty(trait: Trait) -> bool:
    """An empty cell is a box not ticked, or an ability not learnt. Other traits get their usual figure."""
    return trait.low <= 0 and trait.default <= 1
