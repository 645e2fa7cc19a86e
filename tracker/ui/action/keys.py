"""The letter keys of a dialog. Each thing keeps its letter for as long as it is on show."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

TOP_ROW, HOME_ROW, BOTTOM_ROW = "QWETYUIO", "ASFGHJKL", "ZXCVBM"
"""N, D, R and P are left out: they mean Nice!, Damnit!, roll and propose."""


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
            free = (key for key in row + BOTTOM_ROW + HOME_ROW + TOP_ROW if key not in self._letters.values())
            self._letters[question, part] = next(free, "")
        letter = self._letters[question, part]
        self._presses[letter] = press
        return letter
