"""Reads one cell as a number, a flag or a choice. A refusal gives the cause, and the caller adds the place."""

import re
import unicodedata
from collections.abc import Sequence

from tracker.rules.words import Label, say, series
from tracker.store.errors import TaktError
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.vocabulary import Vocabulary, fold

DOTS = r"([●•⬤■★]*)[○◦◯□☆]*"


def is_blank(text: str) -> bool:
    return text in ("", "-", "–", "—", "−")


def whole(text: str, low: int, high: int) -> int:
    """Takes 12, +12, 12.0, 12,00, 1,2E+01, 12th and dots. "1,000" may be one or a thousand, so it is refused."""
    plain = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text)).removeprefix("'")
    plain = re.sub(r"(?<=\d)\s*(?:st|nd|rd|th|-?о?е|-?го)\.?\Z", "", plain, flags=re.I)
    value = None
    if re.fullmatch(r"[+-]? ?\d{1,30}(?:[.,](?!000\Z)\d*)?(?:[eE][+-]\d\d)?", plain):
        value = float(plain.replace(",", ".").replace(" ", ""))
    elif dots := re.fullmatch(DOTS, plain.replace(" ", "")):
        value = float(len(dots[1]))
    if value is None or not value.is_integer():
        raise TaktError(say("roster.not_whole", text=quoted(text)))
    if not low <= value <= high:
        raise TaktError(say("out_of_range", what=quoted(text), low=low, high=high))
    return int(value)


def one_of(text: str, choices: Sequence[Label], words: Vocabulary, also: Sequence[str] = ()) -> int:
    """The index of the choice that is named, by its label or by its id in `also`."""
    known = words.index((label, index) for names in (choices, also) for index, label in enumerate(names))
    if fold(text) not in known:
        raise TaktError(say("roster.not_a_choice", text=quoted(text), choices=series(choices)))
    return known[fold(text)]


def flag(text: str, words: Vocabulary) -> int:
    if re.fullmatch(r"[+-]?\d[\d.,]*", text):
        return whole(text, 0, 1)
    return words.flags[fold(text)] if fold(text) in words.flags else one_of(text, (say("no"), say("yes")), words)
