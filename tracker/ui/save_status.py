"""Tells the GM whether the fight is safe on disk, and why something was refused."""

from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from tracker.store.errors import TaktError
from tracker.ui.desk import Desk
from tracker.ui.i18n import tr
from tracker.ui.theme import em
from tracker.ui.widgets import label, message, open_dialog
from tracker.ui.wording import sentence


class SaveStatus(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.text = desk, label(role="muted")
        row = QHBoxLayout(self)
        row.setContentsMargins(em(0.8), 0, 0, 0)
        row.addWidget(self.text)
        desk.changed.connect(self._refresh)
        desk.failed.connect(self._report)
        self._refresh()

    def _refresh(self) -> None:
        self.text.setText(tr("✓ Everything is saved") if self.desk.campaign.path else tr("A sample: nothing is saved"))

    def _report(self, error: TaktError) -> None:
        open_dialog(message(QApplication.activeModalWidget() or self.window(), sentence(error.reason)))
