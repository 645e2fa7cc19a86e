"""The log. It holds the latest steps, and reads earlier ones when scrolled to its top."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tracker.campaign import Change
from tracker.rules.fight import Event
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import reserve_scroll_bar
from tracker.ui.widgets.theme import colour, em, font
from tracker.wording import runs, sentence
from tracker.wording.i18n import tr
from tracker.wording.sums import Footnote

_PAGE = 30
_TINTS = {"plain": "text", "turn": "accent", "phase": "text", "harm": "harm", "ruling": "muted"}


def _format(tint: str, scale: float = 1, *, bold: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(font(scale, bold=bold))
    style.setForeground(colour(tint))
    return style


def write_events(cursor: QTextCursor, events: Iterable[Event], scale: float = 1) -> None:
    """Inserts log lines as text, never as markup."""
    block = QTextBlockFormat()
    for event in events:
        heading, tint = event.tone in ("turn", "phase"), _TINTS[event.tone]
        block.setTopMargin(em(scale * (1 if heading else 0.55)))
        if not cursor.atStart():
            cursor.insertBlock(block)
        if event.tone == "ruling":
            cursor.insertText(tr("GM: "), _format("accent", 0.9 * scale))
        for text, is_name in runs(event.text):
            cursor.insertText(text, _format(tint, scale, bold=heading or is_name))
        for detail in event.details:
            whole = sentence(detail).replace(" = ", " =\u00a0")  # A total never stands on a line without its sign.
            cursor.insertText("\u2028" + whole, _format("muted", 0.9 * scale))


class LogView(QTextEdit):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self._steps, self._footnote = _PAGE, Footnote()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Log"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        reserve_scroll_bar(self)
        self.document().setDocumentMargin(1)
        self.verticalScrollBar().actionTriggered.connect(self._read_earlier)

    def show_change(self, change: Change) -> None:
        # The document is cut back now and then, so that a long fight draws no slower than a short one.
        if change.log_rewritten or self._steps > 10 * _PAGE:
            self._read(_PAGE)
        elif change.events:
            self._steps += 1
            self._append(change.events)
        self._to_the_end()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._to_the_end()

    def _to_the_end(self) -> None:
        self.document().size()
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _append(self, events: Iterable[Event]) -> None:
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        write_events(cursor, map(self._footnote.marked, events))
        cursor.endEditBlock()

    def _read(self, steps: int) -> None:
        self._steps, self._footnote = steps, Footnote()
        self.clear()
        self.controller.attempt(lambda: self._append(self.controller.campaign.log(steps)))

    def _read_earlier(self) -> None:
        bar, campaign = self.verticalScrollBar(), self.controller.campaign
        if bar.sliderPosition() == 0 and self._steps < campaign.file.cursor(campaign.fight_number):
            height = self.document().size().height()
            self._read(self._steps * 2)
            bar.setValue(round(self.document().size().height() - height))
