"""The box that searches a list."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLineEdit

from tracker.ui.widgets.builders import without_key


def folded(text: str) -> str:
    """Without the differences that a GM does not trouble to type."""
    return text.casefold().replace("ё", "е").replace("−", "-")


class Search(QLineEdit):
    """Up and Down move through its list, so that the hands stay where they type."""

    def __init__(self, view: QAbstractItemView, hint: str) -> None:
        super().__init__()
        self.view = view
        self.setAccessibleName(hint)
        self.setPlaceholderText(without_key(hint))

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self.view, event)
        else:
            super().keyPressEvent(event)
