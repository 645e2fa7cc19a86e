"""A dialog's frame: a title bar, a body, and a foot with a note and the buttons."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from tracker.store.errors import NotSavedError, TaktError
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import bar, button, open_dialog, restyle
from tracker.ui.widgets.controls import Stepper
from tracker.ui.widgets.layouts import prose, row
from tracker.ui.widgets.text import ShortLabel
from tracker.ui.widgets.theme import em
from tracker.wording import sentence
from tracker.wording.i18n import tr


class Framed(QDialog):
    """Enter presses the focused button, or else calls `confirm` once every figure is in its range.

    `confirm` is the text of the main button. A dialog without one only closes, and so does one that passes ""
    to word the button later: both keep each change as it is made, and have nothing to cancel.
    """

    def __init__(self, parent: QWidget | None, title: str, confirm: str | None = None) -> None:
        super().__init__(parent)
        self.title, self.note, self.remark = ShortLabel(scale=1.23, bold=True), prose(), ShortLabel(role="muted")
        self.cancel_button = button(tr("Cancel · Esc") if confirm else tr("Close · Esc"), self.reject)
        self.confirm_button = button(confirm or "", self._confirm_if_sound, "primary")
        self._confirms = confirm is not None
        if confirm is None:
            self.confirm_button.setParent(self)  # Without a parent it would keep the dialog alive.
            self.confirm_button.hide()
        (head, self.head_row), (self._foot, self.foot_row) = bar(), bar()
        self.head_row.addLayout(row(self.title, self.remark, None, spacing=0.9), 1)
        self.foot_row.addWidget(self.note, 1)
        self.body = QVBoxLayout()
        self.body.setContentsMargins(em(1), em(0.8), em(1), em(0.8))
        self.body.setSpacing(em(0.6))
        self._whole = QVBoxLayout(self)
        self._whole.setContentsMargins(0, 0, 0, 0)
        self._whole.setSpacing(0)
        self._whole.addWidget(head)
        self._whole.addLayout(self.body, 1)
        self.entitle(title)

    def entitle(self, title: str, *remarks: str) -> None:
        self.setWindowTitle(title.replace("[*]", "[*][*]"))
        self.title.say(title)
        self.remark.say(" · ".join(filter(None, remarks)))

    def columns(self) -> QHBoxLayout:
        columns = row(spacing=1.2)
        self.body.addLayout(columns, 1)
        return columns

    def complete(self) -> None:
        """The foot is put in last, which makes it last for Tab too."""
        self.foot_row.addWidget(self.cancel_button)
        if self._confirms:
            self.foot_row.addWidget(self.confirm_button)
        self._whole.addWidget(self._foot)

    def present(self, width: float, height: float, focus: QWidget | None = None) -> None:
        self.complete()
        open_dialog(self, width, height)
        (focus or (self.confirm_button if self._confirms else self.cancel_button)).setFocus()

    def tell(self, text: str = "", *, wrong: bool = False) -> None:
        self.note.setText(text)
        restyle(self.note, wrong=wrong)

    def confirm(self) -> None:
        self.accept()

    def sound(self) -> bool:
        """Whether every figure is in its range; if not, the GM is shown the first that is not."""
        wrong = next(
            (one for one in self.findChildren(Stepper) if one.problem and one.isVisible() and one.isEnabled()), None
        )
        self.tell(wrong.problem if wrong else "", wrong=True)
        if wrong:
            wrong.setFocus()
        return wrong is None

    def _confirm_if_sound(self) -> None:
        if self.sound():
            self.confirm()

    def attempt(self, work: Callable[[], object], controller: Controller | None = None) -> bool:
        """A refusal is shown in the foot, and what was typed stays. The controller reports a failed write."""
        try:
            work()
        except TaktError as error:
            self.tell(sentence(error.reason), wrong=True)
            if controller and isinstance(error, NotSavedError):
                controller.failed.emit(error)
            return False
        self.tell()
        return True

    def accept_after(self, work: Callable[[], object], controller: Controller | None = None) -> bool:
        if done := self.attempt(work, controller):
            self.accept()
        return done

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            event.accept()
        elif isinstance(focused, QPushButton) and not focused.isCheckable():
            focused.click()
        elif self._confirms:
            self.confirm_button.click()
