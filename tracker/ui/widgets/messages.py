"""A refusal or a question in a box of its own, and a notice above the fight."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMainWindow, QMessageBox, QVBoxLayout, QWidget

from tracker.store.errors import TaktError
from tracker.ui.widgets.builders import bar, open_dialog, small_button, without_key
from tracker.ui.widgets.layouts import prose
from tracker.wording import sentence
from tracker.wording.i18n import tr


def message(parent: QWidget | None, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> QMessageBox:
    """A message that is not open yet, so that the caller can add buttons."""
    box = QMessageBox(icon, "Takt", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def explaining(parent: QWidget | None, work: Callable[[], object]) -> None:
    """As `Controller.attempt`, for files other than the open campaign; there need be no main window."""
    try:
        work()
    except TaktError as error:
        open_dialog(message(parent, sentence(error.reason)))


def ask(parent: QWidget | None, question: str, consent: str, work: Callable[[], object]) -> None:
    """Asks before something is replaced. Enter declines, since it may be the Enter that closed a file chooser."""
    box = message(parent, question, QMessageBox.Icon.Question)
    yes = box.addButton(consent, QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(without_key(tr("Cancel · Esc")), QMessageBox.ButtonRole.RejectRole))
    box.finished.connect(lambda: explaining(parent, work) if box.clickedButton() is yes else None)
    open_dialog(box)


def show_notice(window: QWidget, text: str) -> QWidget:
    """In a strip above the fight, which takes no key from it."""
    assert isinstance(window, QMainWindow)
    strip, row = bar()
    row.addWidget(prose(text, "strong"), 1)
    row.addWidget(small_button(tr("Got it"), strip.deleteLater))
    whole = window.centralWidget().layout()
    assert isinstance(whole, QVBoxLayout)
    whole.insertWidget(0, strip)
    return strip
