"""Characters' names: checked, and kept unique by numbering."""

import re
from collections.abc import Iterable

from tracker.rules import limits
from tracker.rules.words import Label, say

_ROOM_FOR_A_NUMBER = 11


def name_refusal(name: str) -> Label:
    if not name.strip():
        return say("name_empty")
    return say("name_too_long", most=limits.NAME_LETTERS) if len(name) > limits.NAME_LETTERS else ""


def split_count(typed: str) -> tuple[str, int]:
    """Reads "Бандит ×3" as three bandits. The sign may be typed as *, or as x in either alphabet after a space."""
    found = re.fullmatch(r"(.*?\S)(?:\s*[×*]|\s+[xXхХ])\s*(\d{1,9})", typed.strip())
    return (found[1], int(found[2])) if found else (typed.strip(), 1)


def split_number(name: str) -> tuple[str, int]:
    """Reads "Bandit 2" as the second bandit. A name with no number has 0."""
    found = re.fullmatch(r"(.+) ([0-9]{1,9})", name)
    return (found[1], int(found[2])) if found else (name, 0)


def fitted(name: str) -> str:
    """Cut to the limit, but for its number. Older campaigns have names that numbering made too long."""
    stem, number = split_number(name)
    suffix = f" {number}" if number else ""
    return name if len(name) <= limits.NAME_LETTERS else stem[: limits.NAME_LETTERS - len(suffix)] + suffix


class Names:
    """The names in use, and the highest number after each."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._highest: dict[str, int] = {}
        self._note(taken)

    def give(self, name: str, count: int) -> list[str]:
        """A lone newcomer keeps a free name; any others are numbered on from the highest number in use."""
        lone = count == 1 and name not in self._highest
        stem = name[: limits.NAME_LETTERS - _ROOM_FOR_A_NUMBER].rstrip()
        first = self._highest.get(stem, 0) + 1
        given = [name] if lone else [f"{stem} {number}" for number in range(first, first + count)]
        self._note(given)
        return given

    def _note(self, names: Iterable[str]) -> None:
        for name in names:
            for stem, number in ((name, 1), split_number(name)):
                self._highest[stem] = max(self._highest.get(stem, 0), number)


def unique_names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    return Names(taken).give(name, count)
