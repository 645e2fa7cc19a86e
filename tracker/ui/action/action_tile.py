"""An action's tile, and the strip that spells out a reason too long for it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.ui.widgets.ink import Plate
from tracker.ui.widgets.theme import colour, em, font, metrics
from tracker.ui.widgets.tile import Tile

_SCALE, _PADDING = 0.94, 0.4
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class WholeReason(QWidget):
    """It lies over what is beneath the tiles and lets clicks through, so that nothing moves under the pointer."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_under(self, tiles: QWidget, text: str) -> None:
        self.text, padding = text, em(_PADDING)
        height = metrics(_SCALE).boundingRect(0, 0, tiles.width() - 2 * padding, 0, _WRAPPED, text).height()
        self.setGeometry(tiles.x(), tiles.geometry().bottom(), tiles.width(), height + 2 * padding)
        self.raise_()
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            Plate("raised", "muted", 6).paint(painter, self.rect())
            painter.setFont(font(_SCALE))
            painter.setPen(colour("text"))
            padding = em(_PADDING)
            painter.drawText(self.rect().adjusted(padding, padding, -padding, 0), _WRAPPED, self.text)


class ActionTile(Tile):
    """The chosen action's reason is told at the foot of the dialog."""

    def __init__(self, tiles: QWidget, press: Callable[[], object], reason: WholeReason) -> None:
        super().__init__(tiles, press)
        self._tiles, self._reason = tiles, reason

    def enterEvent(self, event: QEnterEvent) -> None:
        if self.aside_is_cut and not self.face.chosen:
            self._reason.show_under(self._tiles, f"{self.face.text}: {self.face.aside}")

    def leaveEvent(self, event: QEvent) -> None:
        self._reason.hide()
