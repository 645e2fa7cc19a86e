"""The frame that these dialogs share: a body above a strip of buttons."""

from PySide6.QtWidgets import QDialog, QVBoxLayout, QWidget

from tracker.ui.i18n import tr
from tracker.ui.theme import em
from tracker.ui.widgets import bar, button, label


class Framed(QDialog):
    """`status` is a line of text beside the buttons."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.body = QVBoxLayout()
        self.body.setContentsMargins(em(1), em(0.9), em(1), em(0.8))
        self.body.setSpacing(em(0.6))
        self.status = label(role="muted")
        self.status.setWordWrap(True)
        foot, self.buttons = bar()
        self.buttons.addWidget(self.status, 1)
        self.buttons.addWidget(button(tr("Close · Esc"), self.reject))
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addLayout(self.body, 1)
        whole.addWidget(foot)
