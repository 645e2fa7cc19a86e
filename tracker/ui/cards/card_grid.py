"""The cards, in rows. Only those in view exist, so a crowd costs no more than a gang."""

from itertools import accumulate

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea

from tracker.rules.questions import Choice
from tracker.ui.cards.card import Card
from tracker.ui.controller import Controller
from tracker.ui.keys import is_target
from tracker.ui.widgets.builders import give_viewport, label, reserve_scroll_bar
from tracker.ui.widgets.theme import em
from tracker.wording.i18n import tr

_LEAST_WIDTH, _USUAL_HEIGHT, _GAP = 14, 13.2, 0.5
_USUAL_ROWS = 3


class CardGrid(QAbstractScrollArea):
    """The followed card is brought into view a page at a time, so most turns pass with no card moving."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.cards: dict[int, Card] = {}
        self._spare: list[Card] = []
        self._heights: dict[int, int] = {}
        """What each card needed when it was last in view."""
        self._current: set[int] = set()
        """Those whose card shows the fight as it is."""
        self._order: list[int] = []
        self._followed, self._arranging = 0, True
        # A new window may yet grow, or turn to its map, before it is painted. So no card is made until then.
        QTimer.singleShot(0, self, self._begin)
        give_viewport(self)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Characters"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        reserve_scroll_bar(self)
        self._hint = label(tr("Nobody is here yet. Press Add to bring in the party and their opponents."), "muted")
        self._hint.setParent(self.viewport())
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._hint.setWordWrap(True)
        controller.pending_changed.connect(self._mark)

    def _begin(self) -> None:
        self._arranging = False
        self._arrange(refresh=True, reveal=True)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # Now, or the cards are painted twice.

    def show_cards(self, order: list[int], followed: int) -> None:
        moved = (order, followed) != (self._order, self._followed)
        self._order, self._followed, self._current = order, followed, set()
        self._arrange(refresh=True, reveal=moved)

    def follow(self, character: int) -> None:
        if character != self._followed:
            self.show_cards(self._order, character)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.verticalScrollBar().setValue(0)
        self._arrange(refresh=True, reveal=True)

    def showEvent(self, event: QShowEvent) -> None:
        self._arrange(refresh=True, reveal=True)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._arrange(refresh=False, reveal=False)

    def _arrange(self, *, refresh: bool, reveal: bool) -> None:
        """Measuring the cards that come into view may move the rows, so it goes on until they have settled."""
        if self._arranging or not self.isVisible():
            return
        self._arranging = True
        try:
            fresh = set() if refresh else set(self.cards)
            rows = self._rows()
            while wanted := [key for key in self._scroll(rows, reveal=reveal) if key not in fresh]:
                self._keep_only(self._scroll(rows, reveal=reveal))
                for key in wanted:
                    self._fill(key)
                fresh = (fresh & self.cards.keys()) | set(wanted)
            self._keep_only(self._scroll(rows, reveal=reveal))
            self._position(rows)
        finally:
            self._arranging = False

    @property
    def _columns(self) -> int:
        return max((self.viewport().width() + em(_GAP)) // em(_LEAST_WIDTH + _GAP), 1)

    @property
    def _pitch(self) -> int:
        """A card's width, and the gap after it."""
        return (self.viewport().width() + em(_GAP)) // self._columns

    def _rows(self) -> list[list[int]]:
        """The window may be laid out again before the grid has been told who has left."""
        everyone, columns = [key for key in self._order if key in self.controller.fight.characters], self._columns
        return [everyone[first : first + columns] for first in range(0, len(everyone), columns)]

    def _tops(self, rows: list[list[int]]) -> list[int]:
        """The top of each row, and the end of the last. Rows get spare height, so that a new chip moves no card."""
        gap, height = em(_GAP), self.viewport().height()
        usual = min(em(_USUAL_HEIGHT), (height + gap) // _USUAL_ROWS - gap)
        needed = [max(self._heights.get(key, usual) for key in row) + gap for row in rows]
        roomy = [max(one, usual + gap) for one in needed]
        fits_only_tight = sum(needed) - gap <= height < sum(roomy) - gap
        return list(accumulate(needed if fits_only_tight else roomy, initial=0))

    def _scroll(self, rows: list[list[int]], *, reveal: bool) -> list[int]:
        """Sets the scroll bar, and returns who is in view."""
        tops, bar, height = self._tops(rows), self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(tops[-1] - em(_GAP) - height, 0))
        bar.setPageStep(height)
        bar.setSingleStep(em(3))
        spans = [(row, tops[index], tops[index + 1] - em(_GAP)) for index, row in enumerate(rows)]
        for row, top, bottom in spans if reveal else ():
            if self._followed in row and not bar.value() <= top <= bottom <= bar.value() + height:
                bar.setValue(top)
        first = bar.value()
        return [key for row, top, bottom in spans if bottom > first and top < first + height for key in row]

    def _keep_only(self, in_view: list[int]) -> None:
        self._spare += [self.cards.pop(key) for key in list(self.cards) if key not in in_view]

    def _fill(self, key: int) -> None:
        if key not in self.cards:
            self.cards[key] = self._spare.pop() if self._spare else Card(self.controller, self.viewport())
            self._current.discard(key)
        card = self.cards[key]
        if key not in self._current:
            self._current.add(key)
            card.show_character(self.controller.fight.characters[key], selected=key == self._followed)
            card.mark(self._mark_of(key))  # Before it is measured, or a new card would be styled twice.
        self._heights[key] = card.height_for(self._pitch - em(_GAP))

    def _position(self, rows: list[list[int]]) -> None:
        tops, first, gap, pitch = self._tops(rows), self.verticalScrollBar().value(), em(_GAP), self._pitch
        for index, row in enumerate(rows):
            for column, key in enumerate(row):
                if card := self.cards.get(key):
                    height = self._heights[key] if card.folded else tops[index + 1] - tops[index] - gap
                    card.setGeometry(column * pitch, tops[index] - first, pitch - gap, height)
                    card.show()
        for card in self._spare:
            card.hide()
        self.cards = {key: self.cards[key] for row in rows for key in row if key in self.cards}
        self._hint.setGeometry(self.viewport().rect())
        self._hint.setVisible(not rows)
        self._mark()

    def _mark(self) -> None:
        for key, card in self.cards.items():
            card.mark(self._mark_of(key))

    def _mark_of(self, key: int) -> str:
        asked = self.controller.pending.outcome.questions if self.controller.pending else ()
        if any(isinstance(one, Choice) and one.value == str(key) and is_target(one.id) for one in asked):
            return "target"
        return "active" if key == self.controller.fight.active else "selected" if key == self._followed else ""
