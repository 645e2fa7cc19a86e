"""The log: sentences, each of which unfolds its arithmetic at a click. Earlier steps are read when scrolled to."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QResizeEvent, QShowEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tracker.campaign import Change
from tracker.play.report.sentences import sentences
from tracker.rules.fight import Event
from tracker.rules.words import is_phrase, series
from tracker.ui.controller import Controller
from tracker.ui.report.log_text import text_format, write_details, write_sentence
from tracker.ui.widgets.builders import MenuEntry, button, pop_up, reserve_scroll_bar
from tracker.ui.widgets.theme import SMALL, em
from tracker.wording import words
from tracker.wording.i18n import tr
from tracker.wording.sums import Footnote

_PAGE = 30
_MORE = "\u00a0›"


def _is_details(block: QTextBlock) -> bool:
    """The arithmetic is the only block that is indented."""
    return block.isValid() and block.blockFormat().leftMargin() > 0


class LogView(QTextEdit):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self._steps, self._unfolded = _PAGE, False
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Log"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        reserve_scroll_bar(self)
        self.document().setDocumentMargin(1)
        self._pointed = 0
        self.corrector = button(tr("correct…"), lambda: self._correct(self._pointed), "small")
        self.corrector.setParent(self)
        self.corrector.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.corrector.hide()
        self.setMouseTracking(True)
        self.verticalScrollBar().actionTriggered.connect(self._read_earlier)

    def show_change(self, change: Change) -> None:
        self.corrector.hide()
        # The document is cut back now and then, so that a long fight draws no slower than a short one.
        if change.log_rewritten or self._steps > 10 * _PAGE:
            self._read(_PAGE)
        elif change.events:
            self._steps += 1
            campaign = self.controller.campaign
            self._append([(campaign.file.cursor(campaign.fight_number), change.events)])
        self._to_the_end()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._to_the_end()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._to_the_end()

    def _to_the_end(self) -> None:
        if self.isVisible():
            self.document().size()
            self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _append(self, steps: Iterable[tuple[int, Iterable[Event]]]) -> None:
        """Each line keeps the number of its step."""
        cursor = QTextCursor(self.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.beginEditBlock()
        for number, events in steps:
            for event in map(Footnote().marked, sentences(events)):
                write_sentence(cursor, event)
                cursor.block().setUserState(number)
                if bought := [one for one in event.details if is_phrase(one, "purchases_made")]:
                    cursor.insertText(" · " + words(series(bought)), text_format("muted"))
                if isinstance(event.text, str) and event.players_see == "nothing":
                    cursor.insertText(" · " + tr("only for you"), text_format("muted", SMALL))
                if event.details:
                    cursor.insertText(_MORE, text_format("accent", bold=True))
                    write_details(cursor, event)
                    cursor.block().setUserState(number)
                    cursor.block().setVisible(self._unfolded)
        cursor.endEditBlock()

    def _read(self, steps: int) -> None:
        self._steps = steps
        self.clear()
        standing = partial(self.controller.campaign.standing, steps)
        self.controller.attempt(lambda: self._append((number, entry.events) for number, entry in standing()))

    def step_at(self, point: QPoint) -> int:
        """The number of the step whose line is at a point of the viewport, or 0."""
        cursor = self.cursorForPosition(point)
        return max(cursor.block().userState(), 0) if point.y() <= self.cursorRect(cursor).bottom() + em(0.6) else 0

    def _correct(self, number: int, *, strike_out: bool = False) -> None:
        from tracker.ui.correction.steps import correct

        correct(self.controller, number, strike_out=strike_out)

    def _ways_to_correct(self, number: int) -> list[MenuEntry]:
        strike_out = partial(self._correct, number, strike_out=True)
        return [(tr("Correct this…"), partial(self._correct, number)), (tr("Strike this out…"), strike_out)]

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        ways = self._ways_to_correct(number) if (number := self.step_at(event.pos())) else []
        sums = tr("Fold all sums") if self._unfolded else tr("Unfold all sums")
        pop_up(
            self,
            [*ways, (sums, self._fold_or_unfold_all), *[(tr("Copy"), self.copy)] * self.textCursor().hasSelection()],
        )

    def _fold_or_unfold_all(self) -> None:
        self._unfolded = not self._unfolded
        self._read(self._steps)
        self._to_the_end()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        clicked = event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection()
        block = self.cursorForPosition(point).block()
        details = block if _is_details(block) else block.next()
        if clicked and self.step_at(point) and _is_details(details):
            details.setVisible(not details.isVisible())
            self.document().markContentsDirty(details.position(), details.length())
            if details == self.document().lastBlock():
                self._to_the_end()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The way to correct a line shows beside it, under the pointer."""
        super().mouseMoveEvent(event)
        point = event.position().toPoint()
        self._pointed = self.step_at(point)
        self.corrector.setVisible(bool(self._pointed) and not event.buttons())
        line = self.cursorRect(QTextCursor(self.cursorForPosition(point).block()))
        self.corrector.adjustSize()
        self.corrector.move(self.viewport().width() - self.corrector.width(), max(line.top() - em(0.2), 0))

    def leaveEvent(self, event: QEvent) -> None:
        self.corrector.hide()

    def _read_earlier(self) -> None:
        bar, campaign = self.verticalScrollBar(), self.controller.campaign
        if bar.sliderPosition() == 0 and self._steps < campaign.file.cursor(campaign.fight_number):
            height = self.document().size().height()
            self._read(self._steps * 2)
            bar.setValue(round(self.document().size().height() - height))
