"""Typing figures: the one reading of a typed number, and the lines that are typed into."""

import re

from PySide6.QtCore import QEvent, QObject, QRegularExpression, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from tracker.ui.widgets.theme import em

NUMBER = r"[-−+]?[0-9]{0,7}([.,][0-9]{0,3})?"
_STANDARD = QKeySequence.StandardKey
_EDITING = _STANDARD.SelectAll, _STANDARD.Copy, _STANDARD.Cut, _STANDARD.Paste


def read_number(text: str) -> float | None:
    """With either decimal mark and either minus. None while there is no figure."""
    if not re.fullmatch(NUMBER, text) or not re.search("[0-9]", text):
        return None
    value = float(text.replace(",", ".").replace("−", "-"))
    return int(value) if value.is_integer() else value


class TypingEdit(QLineEdit):
    """Keeps only the keys that it has a use for. The rest are the window's, and a key that is held types once."""

    def keeps(self, event: QKeyEvent) -> bool:
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            return any(map(event.matches, _EDITING))
        return True

    @property
    def in_mid_typing(self) -> bool:
        return self.text() != self.selectedText()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.installEventFilter(self)  # Only with the focus, since a form has dozens and each gets many events.
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.removeEventFilter(self)
        super().focusOutEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and not self.keeps(event):
            event.ignore()
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right) and not self.in_mid_typing:
            event.ignore()
        elif not (event.isAutoRepeat() and event.text().isalnum()):
            super().keyPressEvent(event)


class DigitsEdit(TypingEdit):
    """Takes figures only, and leaves letters to the dialog's keys; Space too, unless it follows a figure."""

    def __init__(self, pattern: str, width: float) -> None:
        super().__init__()
        self.setValidator(QRegularExpressionValidator(QRegularExpression(pattern), self))
        self.setFixedWidth(em(width))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setProperty("role", "digits")

    def keeps(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Space:
            return self.in_mid_typing and not event.modifiers()
        return not event.text().isalpha() and super().keeps(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)
        elif event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self.selectAll()
