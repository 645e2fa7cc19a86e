"""The side column's page with the log, the GM's own line under it, and the ways to the report."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from tracker.rules import limits
from tracker.rules.commands import Note
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import add, button
from tracker.ui.widgets.layouts import column, prose, row
from tracker.wording.i18n import tr

_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


class OwnLine(QLineEdit):
    """It keeps Enter and Esc from the window, which would act for the active character."""

    entered = Signal(bool)
    """Whether the line is private."""
    given_up = Signal()

    def event(self, event: QEvent) -> bool:
        wanted = isinstance(event, QKeyEvent) and event.key() in (*_ENTER, Qt.Key.Key_Escape)
        if wanted and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER:
            self.entered.emit(bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))
        elif event.key() == Qt.Key.Key_Escape:
            self.given_up.emit()
        else:
            super().keyPressEvent(event)


class LogPage(QWidget):
    """While a line is being typed, the two buttons that say whom it is for take the place of the report's."""

    wanted = Signal()
    """The page has something to show."""
    finished = Signal()
    """The keyboard may go back to the fight."""

    def __init__(self, controller: Controller, log: QWidget, fight_menu: QMenu) -> None:
        super().__init__()
        self.controller, self.line, self.note = controller, OwnLine(), prose()
        self.line.setPlaceholderText(tr("Your own line for the log…"))
        self.line.setAccessibleName(tr("Your own line for the log…"))
        self.line.setMaxLength(limits.NOTE_LETTERS)
        self.line.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.public = button(tr("For all"), lambda: self._write(False), "primary", key="Enter")
        self.private = button(tr("Only for me"), lambda: self._write(True), key="Ctrl+Enter")
        self.report = button(tr("Report") + " ▾", self._offer_report, "small")
        self.report.installEventFilter(self)
        for one in (self.public, self.private, self.report):
            one.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(log, self.note, row(self.line, self.public, self.private, self.report)))
        self.menu = menu = fight_menu.addMenu(tr("Report"))
        add(menu, tr("Copy the turn's report"), self._copy_report, "Ctrl+Shift+C")
        self._picture = add(menu, tr("Copy the map as a picture"), self._copy_picture, "Ctrl+Shift+M")
        add(menu, tr("Show the players a recap"), self._show_recap, "Ctrl+Shift+P")
        add(menu, tr("Another turn or format, or save…"), self._open_dialog, "Ctrl+E")
        add(fight_menu, tr("Write a line in the log"), self._begin_line, "Ctrl+J")
        self.line.entered.connect(self._write)
        self.line.given_up.connect(self.finished)
        self.line.textChanged.connect(self._refresh)
        controller.changed.connect(self._refresh)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The report's button comes up where an action's confirming one was, and may get the end of a double click."""
        return event.type() == QEvent.Type.MouseButtonDblClick

    def _refresh(self) -> None:
        typing = bool(self.line.text().strip())
        for one, shown in (
            (self.public, typing),
            (self.private, typing),
            (self.report, not typing),
            (self.note, False),
        ):
            one.setVisible(shown)
        self._picture.setEnabled(self.controller.fight.map is not None)

    def _begin_line(self) -> None:
        self.wanted.emit()
        self.line.setFocus()

    def _write(self, private: bool) -> None:
        text = self.line.text().strip()
        if not text or self.controller.run(Note(text, private=private)):
            self.line.clear()
            self.finished.emit()

    def _offer_report(self) -> None:
        self.menu.popup(self.report.mapToGlobal(self.report.rect().bottomLeft()))

    def _copy(self, copy: Callable[[Controller], str]) -> None:
        if self.controller.attempt(lambda: self.note.setText(copy(self.controller))):
            self.note.show()
            self.wanted.emit()

    # The report and the players' window are imported when first used, to stay out of the start.

    def _copy_report(self) -> None:
        from tracker.ui.report.copying import copy_report

        self._copy(copy_report)

    def _copy_picture(self) -> None:
        from tracker.ui.report.copying import copy_picture

        self._copy(copy_picture)

    def _show_recap(self) -> None:
        from tracker.ui.players.projector import show_recap

        show_recap(self.controller)

    def _open_dialog(self) -> None:
        from tracker.ui.report.dialog import open_report

        open_report(self.controller)
