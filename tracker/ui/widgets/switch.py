"""A few buttons in a well, of which one is chosen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy

from tracker.ui.widgets.builders import button


class Switch(QFrame):
    """A click only asks for a choice: whoever makes it calls `show_chosen`."""

    def __init__(self, wanted: Callable[[str], object]) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self.chosen, self._wanted = "", wanted
        self.setProperty("role", "well")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(2, 2, 2, 2)
        self._row.setSpacing(0)

    def add(self, name: str, text: str, key: str = "") -> None:
        self.buttons[name] = segment = button(text, partial(self._ask, name), key=key)
        segment.setProperty("role", "segment")
        segment.setCheckable(True)
        segment.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row.addWidget(segment)

    def show_chosen(self, chosen: str) -> None:
        self.chosen = chosen
        for name, segment in self.buttons.items():
            segment.setChecked(name == chosen)

    def _ask(self, name: str) -> None:
        if name != self.chosen:
            self._wanted(name)
        self.show_chosen(self.chosen)
