"""The cards, in a grid that scrolls by rows. Only the cards in view exist, so a crowd costs no more than a party."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea

from tracker.ui.cards.card import Card
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import clear_viewport, label
from tracker.ui.widgets.theme import em
from tracker.wording.i18n import tr


class CardGrid(QAbstractScrollArea):
    """Cards scroll a page at a time, so most turns pass with no card moving."""

    def __init__(self, controller: Controller, select: Callable[[int], None]) -> None:
        super().__init__()
        self.controller, self._select = controller, select
        self.cards: dict[int, Card] = {}
        self._spare: dict[int, Card] = {}
        self._whole_rows = range(0)
        self._followed = 0
        self._order: list[int] = []
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Characters"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view = clear_viewport(self)
        self._hint = label(
            tr("Nobody is here yet. Press Add (Ins) to bring in the party and their opponents."), "muted"
        )
        self._hint.setParent(self.view)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._hint.setWordWrap(True)

    @property
    def _columns(self) -> int:
        return max(self.width() // em(17.8), 1)

    def show_cards(self, order: list[int], followed: int) -> None:
        """Redraws what has changed."""
        moved = (order, followed) != (self._order, self._followed)
        self._order, self._followed = order, followed
        if not (moved and self._reveal()):
            self._place()
            if moved:
                self._reveal()

    def follow(self, character: int) -> None:
        self._followed = character
        self._reveal()
        for key, card in self.cards.items():
            card.mark(selected=key == character)

    def _reveal(self) -> bool:
        """Scrolls to the followed card, and says whether that moved anything."""
        bar = self.verticalScrollBar()
        before = bar.value()
        if self._followed in self._order:
            row = self._order.index(self._followed) // self._columns
            if row not in self._whole_rows:
                last_page = math.ceil(len(self._order) / self._columns) - len(self._whole_rows)
                bar.setValue(min(row, last_page))
            while row not in self._whole_rows and bar.value() < min(row, bar.maximum()):
                bar.setValue(bar.value() + 1)
        return bar.value() != before

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.verticalScrollBar().setValue(0)
        self._place()
        self._reveal()

    def showEvent(self, event: QShowEvent) -> None:
        self._place()
        self._reveal()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._place()

    def _take_spare(self, character: int) -> Card:
        """A card that has scrolled away: this character's own, which needs no redrawing, or else the oldest."""
        if not self._spare:
            return Card(self.controller, self.view, self._select)
        return self._spare.pop(character if character in self._spare else next(iter(self._spare)))

    def _place(self) -> None:
        if not self.isVisible():
            return
        # The header's redrawing can resize the grid before it has been given the new order.
        present = self.controller.fight.characters
        everyone, view, gap = [key for key in self._order if key in present], self.view, em(0.7)
        columns, bar = self._columns, self.verticalScrollBar()
        rows, width = math.ceil(len(everyone) / columns), (view.width() + gap) // columns - gap
        first = row = whole = min(bar.value(), max(rows - 1, 0))
        old, self.cards, top = self.cards, {}, 0
        laid: list[tuple[list[Card], int]] = []

        def lay(row: int) -> tuple[list[Card], int]:
            """A row's cards, and its height."""
            cards = []
            for character in map(present.__getitem__, everyone[row * columns : (row + 1) * columns]):
                card = old.pop(character.id, None) or self._take_spare(character.id)
                card.resize(width, card.height())
                card.show_character(character)
                card.mark(selected=character.id == self._followed)
                self.cards[character.id] = card
                cards.append(card)
            return cards, max(card.height_for(width) for card in cards)

        while row < rows and top < view.height():
            laid.append(lay(row))
            row, top = row + 1, top + laid[-1][1] + gap
            whole = row if top - gap <= view.height() else whole
        # The last rows stand at the foot, so that as much as fits of the row before them stays in view.
        top = view.height() - top + gap if first and top < view.height() else 0
        for row in reversed(range(first)):
            if top <= 0:
                break
            laid.insert(0, lay(row))
            top -= laid[0][1] + gap
        # Each card is moved once at most: one that moves and moves back is painted anew.
        for cards, height in laid:
            for column, card in enumerate(cards):
                card.setGeometry(column * (width + gap), top, width, height)
                card.show()
            top += height + gap
        for card in old.values():
            card.hide()
        self._spare |= old
        self._whole_rows = range(first, whole)
        self._hint.setGeometry(view.rect())
        self._hint.setVisible(not everyone)
        bar.setPageStep(max(whole - first, 1))
        bar.setMaximum(first if whole == rows else rows - 1)
