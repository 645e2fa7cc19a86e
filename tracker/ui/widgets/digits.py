"""A field for figures."""

from PySide6.QtCore import QEvent, QRegularExpression, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from tracker.ui.widgets.theme import em


class DigitsEdit(QLineEdit):
    """Takes figures only, and leaves letters and Shift+Space to the dialog's keys."""

    def __init__(self, pattern: str, width: float) -> None:
        super().__init__()
        self.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), self))
        self.setFixedWidth(em(width))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            shifted = event.modifiers() == Qt.KeyboardModifier.ShiftModifier
            if event.text().isalpha() or (shifted and event.key() == Qt.Key.Key_Space):
                event.ignore()
                return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)
        elif event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.selectAll()
