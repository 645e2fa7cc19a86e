"""The foot of the action dialog: what stands in the way, and the buttons."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tracker.ui.widgets.builders import plain_tip, set_state
from tracker.ui.widgets.layouts import prose
from tracker.ui.widgets.theme import em
from tracker.ui.widgets.tile import Tile

_BUTTON, _GAP = 2.1, 0.35
_MOST_LETTERS = 200


class Foot(QWidget):
    """The ruling stands on a line above the buttons, so that it never comes up under a pointer that was on another."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.objection = prose()
        self.objection.setParent(self)
        self._ruling: Tile | None = None
        self._left: Sequence[Tile] = ()
        self._right: Sequence[Tile] = ()

    def tell(self, reasons: Sequence[str], *, wrong: bool = False) -> None:
        self.objection.setText(". ".join(reasons[:2])[:_MOST_LETTERS])
        self.objection.setToolTip(plain_tip("\n".join(reasons)))
        if reasons:
            set_state(self.objection, "wrong", wrong)

    def show_buttons(self, left: Sequence[Tile], right: Sequence[Tile], ruling: Tile | None = None) -> None:
        self._left, self._right, self._ruling = left, right, ruling
        for tile in self.findChildren(Tile):
            tile.setVisible(tile in (*left, *right, ruling))

    def arrange(self, room: int) -> int:
        top, gap = 0, em(_GAP)
        beside = self._ruling.wanted_width + gap if self._ruling else 0
        if self.objection.text():
            top = max(self.objection.heightForWidth(room - beside), em(1.85) if self._ruling else 0)
        self.objection.setGeometry(0, 0, room - beside, top)
        if self._ruling:
            self._ruling.setGeometry(room - beside + gap, 0, beside - gap, em(1.85))
        top, x = top + (gap if top else 0), 0
        for tile in self._left:
            if x and x + tile.wanted_width > room:
                x, top = 0, top + em(_BUTTON) + gap
            tile.setGeometry(x, top, min(tile.wanted_width, room), em(_BUTTON))
            x += tile.width() + gap
        start = room + gap - sum(tile.wanted_width + gap for tile in self._right)
        top += em(_BUTTON) + gap if start < x else 0
        for tile in self._right:
            tile.setGeometry(start, top, tile.wanted_width, em(_BUTTON))
            start += tile.wanted_width + gap
        return top + em(_BUTTON)
