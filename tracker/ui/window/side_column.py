"""The right of the main window: the log, or the action dialog in its place; and the last log lines meanwhile."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.campaign import Change
from tracker.rules.fight import Event
from tracker.store.errors import TaktError
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import label
from tracker.ui.widgets.ink import text_width, write
from tracker.ui.widgets.theme import em
from tracker.wording import runs, sentence
from tracker.wording.i18n import tr

if TYPE_CHECKING:
    from tracker.ui.action.action_dialog import ActionDialog

_DIALOG_WIDTH, _LEAST_WIDTH, _LOG_SHARE = 39, 16, 0.215
_TAIL_LINES, _TAIL_LINE = 3, 1.35
_TINTS = {"turn": "accent", "harm": "harm", "ruling": "muted"}


class Side(QWidget):
    """While the dialog only offers actions, the log goes on beneath it."""

    def __init__(self, log: QWidget) -> None:
        super().__init__()
        self.log, self._heading = log, label(tr("Log"), "heading")
        self.dialog: ActionDialog | None = None
        log.setParent(self)
        self._heading.setParent(self)

    def arrange(self) -> None:
        dialog = self.dialog if self.dialog and not self.dialog.isHidden() else None
        whole = self.window().width()
        wide = min(em(_DIALOG_WIDTH), round(whole * 0.55))
        self.setFixedWidth(wide if dialog else max(em(_LEAST_WIDTH), round(whole * _LOG_SHARE)))
        covered, top = bool(dialog and dialog.engaged), 0
        if dialog:
            dialog.resize(self.width(), self.height() if covered else dialog.height())
            top = dialog.height() + em(0.6)
        for part in (self._heading, self.log):
            part.setVisible(not covered)
        if not covered:
            self._heading.setGeometry(0, top, self.width(), em(1.2))
            self.log.setGeometry(self.rect().adjusted(0, top + em(1.5), 0, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class LogTail(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.events: list[Event] = []
        self.blank = False
        self.setFixedHeight(em(_TAIL_LINE) * _TAIL_LINES)
        self.setAccessibleName(tr("Log"))

    def leave_blank(self, blank: bool) -> None:
        """It keeps its room while the log itself is in view, so that no card moves."""
        if blank != self.blank:
            self.blank = blank
            self.update()

    def show_change(self, change: Change) -> None:
        if change.log_rewritten:
            self.events = []
            try:
                self.events = self.controller.campaign.log(_TAIL_LINES)
            except TaktError:
                return  # The log reads the same history, and reports the failure.
        self.events = [*self.events, *change.events][-_TAIL_LINES:]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.blank:
            return
        with QPainter(self) as painter:
            for row, line in enumerate(self.events):
                place, tint = (
                    QRect(0, row * em(_TAIL_LINE), self.width(), em(_TAIL_LINE)),
                    _TINTS.get(line.tone, "text"),
                )
                pieces = [(text, tint, is_name) for text, is_name in runs(line.text)]
                pieces += [("  " + "; ".join(map(sentence, line.details)), "muted", False)]
                for text, shade, bold in pieces:
                    if place.width() > 0:
                        write(painter, place, text, shade, 0.94, bold=bold)
                    place.setLeft(place.left() + text_width(text, 0.94, bold=bold) - 1)
