"""Chips: short states and things, each of which may be pressed."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tracker.rules.record import Record
from tracker.ui.widgets.builders import restyle
from tracker.ui.widgets.flow_layout import FlowLayout
from tracker.ui.widgets.text import ShortButton


class Chip(Record, frozen=True):
    """`tint` is "accent", "good", "calm", "harm", a wound's severity, or "new" for a chip that adds something."""

    text: str
    tint: str = ""
    press: Callable[[], object] | None = None
    tip: str = ""


class Chips(QWidget):
    """Wraps its chips, and keeps their buttons for the next ones."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons: list[ShortButton] = []
        self._looks: list[tuple[str, str, str, bool]] = []
        self._flow = FlowLayout(self, 0.25)

    def show_chips(self, chips: Sequence[Chip]) -> bool:
        """Says whether they look any different."""
        for widget, chip in zip(self.buttons, chips, strict=False):
            widget.press = chip.press
        looks = [(chip.text, chip.tint, chip.tip, chip.press is None) for chip in chips]
        if looks == self._looks:
            return False
        self._looks = looks
        self.updateGeometry()
        while len(self.buttons) < len(chips):
            self.buttons.append(ShortButton("chip"))
            self._flow.addWidget(self.buttons[-1])
        for widget, chip in zip(self.buttons, chips, strict=False):
            widget.press = chip.press
            restyle(widget, tint=chip.tint)
            widget.say(chip.text, chip.tip)
            widget.setCursor(Qt.CursorShape.PointingHandCursor if chip.press else Qt.CursorShape.ArrowCursor)
            widget.show()
        for widget in self.buttons[len(chips) :]:
            widget.hide()
        return True
