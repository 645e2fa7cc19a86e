"""The middle of the main window: the cards, or the map, or both on a wide screen."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.ui.widgets.theme import em

_WIDTH_FOR_BOTH, _CARDS_BESIDE_MAP = 80, 32.5
"""In ems. The cards get two columns."""


class Middle(QWidget):
    """`rearranged` is emitted when the cards or the map come or go; `dropped`, with what was dropped and where."""

    rearranged = Signal()
    dropped = Signal(object, object)

    def __init__(self, cards: QWidget) -> None:
        super().__init__()
        self.cards = cards
        self.map: QWidget | None = None
        self.cards_shown = True
        self.setAcceptDrops(True)
        cards.setParent(self)

    def show_map(self, panel: QWidget | None) -> None:
        """None goes back to the cards alone. A panel that is put away stays a child of the middle."""
        if panel is self.map:
            return
        if self.map:
            self.map.hide()
        self.map = panel
        if panel:
            panel.setParent(self)
            panel.show()
        self._arrange()
        self.rearranged.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        offered = event.mimeData()
        if offered.hasImage() or any(url.isLocalFile() for url in offered.urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        # Never a move, after which the file manager would delete the GM's file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.dropped.emit(event.mimeData(), event.position().toPoint())

    def resizeEvent(self, event: QResizeEvent) -> None:
        before = self.cards_shown
        self._arrange()
        if before != self.cards_shown:
            self.rearranged.emit()

    def _arrange(self) -> None:
        self.cards_shown = not self.map or self.width() >= em(_WIDTH_FOR_BOTH)
        self.cards.setVisible(self.cards_shown)
        if not self.map:
            self.cards.setGeometry(self.rect())
        elif self.cards_shown:
            width = em(_CARDS_BESIDE_MAP)
            self.cards.setGeometry(0, 0, width, self.height())
            self.map.setGeometry(self.rect().adjusted(width, 0, -em(0.55), 0))
        else:
            self.map.setGeometry(self.rect().adjusted(0, 0, -em(0.55), 0))
