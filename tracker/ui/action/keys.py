"""The letter keys of a dialog. Each thing keeps its letter for as long as it is on show."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

TOP_ROW, HOME_ROW, BOTTOM_ROW = "QWETYUIO", "ASFGHJKL", "ZXCVBM"
"""N, D, R and P are left out: they mean Nice!, Damnit!, roll and propose."""
_PURCHASES = {
    "buy_nice": {
        "farther": "Q", "harder_to_hit": "W", "reaction": "E", "calm_down": "T", "even_breath": "Y",
        "catch_breath": "Y", "farther_hard": "Y",
    },
    "buy_damnit": {
        "shorter": "A", "slower": "S", "easier_to_hit": "F", "winded": "G", "noise": "G", "stall": "G", "worry": "H",
        "stumble": "J", "exposed": "J", "fall": "J", "drop_small": "K", "drop_large": "L",
    },
}  # fmt: skip
HABITS = {
    ("cover", ""): "C", ("more", ""): "M", ("goes_on", ""): "M", ("all_rows", ""): "Z", ("called_shot", ""): "X",
    **{(basket, purchase): key for basket, keys in _PURCHASES.items() for purchase, key in keys.items()},
}  # fmt: skip
"""What comes up in many actions has the same letter in each, so that the hand can learn it."""


class Keys:
    def __init__(self, dialog: QWidget) -> None:
        self._letters: dict[tuple[str, str], str] = {}
        self._presses: dict[str, Callable[[], object]] = {}
        for letter in ascii_uppercase:
            for key in (letter, f"Shift+{letter}"):
                QShortcut(QKeySequence(key), dialog, partial(self._press, key))

    def _press(self, key: str) -> None:
        if press := self._presses.get(key):
            press()

    def keep_only(self, questions: set[str]) -> None:
        self._letters = {thing: letter for thing, letter in self._letters.items() if thing[0] in questions}
        self._presses = {}

    def letter(self, question: str, part: str = "") -> str:
        return self._letters[question, part]

    def bind(self, key: str, press: Callable[[], object]) -> None:
        self._presses[key] = press

    def assign(self, question: str, part: str, row: str, press: Callable[[], object]) -> str:
        """Gives a thing a letter, from this row of the keyboard if one is free; "" if all are taken."""
        if (question, part) not in self._letters:
            wanted = HABITS.get((question, part), "") + row + BOTTOM_ROW + HOME_ROW + TOP_ROW
            free = (key for key in wanted if key not in self._letters.values())
            self._letters[question, part] = next(free, "")
        letter = self._letters[question, part]
        self._presses[letter] = press
        return letter
