"""Tells the GM whether the fight is safe on disk, and why something was refused."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout

from tracker.store.errors import DamagedError, NotSavedError, ReplacedError, TaktError
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import button, label, open_dialog, plain_tip
from tracker.ui.widgets.messages import message
from tracker.ui.widgets.theme import SMALL, colour, font
from tracker.wording import sentence
from tracker.wording.i18n import tr

WATCH_MS = 1000
_FLASH_MS = 5000


class SaveStatus(QFrame):
    """A failure to save stays in view until a change has been saved; damage, for as long as the file is open."""

    elsewhere_wanted = Signal()
    damaged = Signal(object)
    replaced = Signal(object)

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.text = controller, label(role="muted")
        self.text.setFont(font(SMALL))
        self.text.setMinimumWidth(1)  # Or a long message would widen the window.
        self.way_out = button("", self._take_way_out, "small")
        self._failure: TaktError | None = None
        self._no_backup = ""
        self._shown: object = None
        self._reported: object = None
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.text, 1)
        row.addWidget(self.way_out)
        controller.changed.connect(self._saved)
        controller.failed.connect(self._report)
        watch = QTimer(self)
        watch.timeout.connect(self._watch)
        watch.start(WATCH_MS)
        self.refresh()

    def note_backup(self, error: TaktError | None) -> None:
        self._no_backup = sentence(error.reason) if error else ""
        self.refresh()

    def flash(self, news: str) -> None:
        """Shows good news for a while, in place of the usual line."""
        self.text.setText(news)
        QTimer.singleShot(_FLASH_MS, self, self._end_flash)

    def _end_flash(self) -> None:
        self._shown = None
        self.refresh()

    def _watch(self) -> None:
        self.refresh()
        file = self.controller.campaign.file
        file.save_dice()
        if file is not self._reported and isinstance(trouble := file.obstacle(), ReplacedError):
            self._reported = file
            self.replaced.emit(trouble)

    def refresh(self) -> None:
        path = self.controller.campaign.path
        trouble = self.controller.campaign.file.obstacle() or self._failure
        shown = path, trouble and trouble.reason, self._no_backup
        if shown == self._shown:
            return
        self._shown = shown
        if trouble:
            text = tr("⚠ Not saving. {reason}").format(reason=sentence(trouble.reason))
        elif self._no_backup:
            text = tr("✓ Everything is saved, but there is no fresh backup. {reason}").format(reason=self._no_backup)
        else:
            text = tr("✓ Everything is saved") if path else tr("A sample: nothing is saved")
        self.text.setText(text)
        self.text.setWordWrap(bool(trouble or self._no_backup))
        self.text.setToolTip(plain_tip(f"{text}\n{path}" if path else ""))
        self.way_out.setText(tr("Recover…") if isinstance(trouble, DamagedError) else tr("Save elsewhere…"))
        self.way_out.setVisible(bool(trouble))
        alarm = f"background: {colour('harm_back').name()}; color: {colour('harm').name()}; font-weight: bold;"
        self.setStyleSheet(f"QFrame {{ {alarm} }}" if trouble else "")

    def _saved(self) -> None:
        self._failure = None
        self.refresh()

    def _take_way_out(self) -> None:
        trouble = self.controller.campaign.file.obstacle()
        if isinstance(trouble, DamagedError):
            self.damaged.emit(trouble)
        elif isinstance(trouble, ReplacedError):
            self.replaced.emit(trouble)
        else:
            self.elsewhere_wanted.emit()

    def _report(self, error: TaktError) -> None:
        if error is self.controller.campaign.file.database.damage:
            self.refresh()
            self.damaged.emit(error)
            return
        if isinstance(error, ReplacedError):
            self.refresh()
            self.replaced.emit(error)
            return
        box = message(QApplication.activeModalWidget() or self.window(), sentence(error.reason))
        if isinstance(error, NotSavedError):
            self._failure = error
            self.refresh()
            box.setInformativeText(tr("This change has not been made. Save the campaign elsewhere, then repeat it."))
            elsewhere = box.addButton(tr("Save elsewhere…"), box.ButtonRole.AcceptRole)
            box.addButton(box.StandardButton.Close)
            box.setDefaultButton(elsewhere)
            box.finished.connect(lambda: self.elsewhere_wanted.emit() if box.clickedButton() is elsewhere else None)
        open_dialog(box)
