"""The cards, as roomy as they can be while all are in view.

A crowd scrolls by rows. Only the cards in view exist, so it costs no more than a party.
"""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea

from tracker.ui.cards.card import Card
from tracker.ui.cards.card_face import CardFace, Density, drawn_from
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import clear_viewport, label
from tracker.ui.widgets.theme import em
from tracker.wording.i18n import tr

_Measure = Callable[[CardFace, Density, int], int]
_MOST_IN_VIEW = 24
_USUAL_COLUMNS = 3


def _gap(density: Density) -> int:
    return em(0.7 if density is Density.FULL else 0.35)


class CardGrid(QAbstractScrollArea):
    """Cards scroll a page at a time, so most turns pass with no card moving."""

    placed = Signal()

    def __init__(self, controller: Controller, select: Callable[[int], None]) -> None:
        super().__init__()
        self.controller, self._select = controller, select
        self.cards: dict[int, Card] = {}
        self._spare: dict[int, Card] = {}
        self._faces: dict[int, CardFace] = {}
        self.density, self._columns = Density.FULL, 1
        self._placed_for: object = None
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

    def show_cards(self, order: list[int], followed: int) -> None:
        """Redraws what has changed."""
        moved = (order, followed) != (self._order, self._followed)
        self._order, self._followed = order, followed
        if not (moved and self._reveal()):
            self._place()
            if moved:
                self._reveal()

    def follow(self, character: int) -> None:
        before, self._followed = self._followed, character
        if any(key in self._faces and self._faces[key].character.out for key in (before, character)):
            self._place()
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

    def _face(self, key: int) -> CardFace:
        """The card of someone who is out unfolds while it is selected."""
        character, face = self.controller.fight.characters[key], self._faces.get(key)
        unfolded = character.out and key == self._followed
        if face is None or (face.source, face.unfolded) != (drawn_from(self.controller, character), unfolded):
            face = self._faces[key] = CardFace(self.controller, character, unfolded=unfolded)
        return face

    def left_over(self, height: int) -> int:
        """What the cards would leave empty of this height."""
        return self._choose_density(self._present(), height)[2]

    def _present(self) -> list[int]:
        """The header's redrawing can resize the grid before it has been given the new order."""
        present = self.controller.fight.characters
        return [key for key in self._order if key in present]

    def _setting(self, everyone: list[int]) -> object:
        return self.width(), self.window().height(), set(everyone), self.controller.campaign.fight_number

    def _choose_density(self, everyone: list[int], height: int) -> tuple[Density, int, int]:
        """The roomiest that shows everyone, its columns, and the height left over.

        Cards keep their places: three columns are tried first, and the same people in the same window only get denser.
        """
        if len(everyone) > _MOST_IN_VIEW:
            return Density.COMPACT, max(self.width() // em(Density.COMPACT.width), 1), 0
        faces = list(map(self._face, everyone))
        densities = list(Density)
        if self._placed_for == self._setting(everyone):
            densities = densities[densities.index(self.density) :]
        for density in densities:
            most = max(self.width() // em(density.width), 1)
            least = most if density is Density.FULL else min(most, _USUAL_COLUMNS)
            for columns in range(least, most + 1):
                # Cards that would overflow even if they were bare need not be laid out.
                left = partial(self._room_left, faces, density, columns, height)
                if left(CardFace.least_height) >= 0 and (room := left(CardFace.height)) >= 0:
                    return density, columns, room
        return density, most, 0

    def _room_left(self, faces: list[CardFace], density: Density, columns: int, height: int, tall: _Measure) -> int:
        """Counts no further once the cards overflow."""
        gap = _gap(density)
        width, room = (self.width() + gap) // columns - gap, height + gap
        for first in range(0, len(faces), columns):
            room -= max(tall(face, density, width) for face in faces[first : first + columns]) + gap
            if room < 0:
                break
        return room

    def _place(self) -> None:
        if not self.isVisible():
            return
        present, everyone, view = self.controller.fight.characters, self._present(), self.view
        self._faces = {key: face for key, face in self._faces.items() if key in present}
        density, columns, _ = self._choose_density(everyone, self.height())
        self.density, self._columns, self._placed_for = density, columns, self._setting(everyone)
        bar, gap = self.verticalScrollBar(), _gap(density)
        rows, width = math.ceil(len(everyone) / columns), (view.width() + gap) // columns - gap
        first = row = whole = min(bar.value(), max(rows - 1, 0))
        old, self.cards, top = self.cards, {}, 0
        laid: list[tuple[list[Card], int]] = []

        def lay(row: int) -> tuple[list[Card], int]:
            """A row's cards, and its height."""
            cards = []
            for key in everyone[row * columns : (row + 1) * columns]:
                card = old.pop(key, None) or self._take_spare(key)
                card.show_face(self._face(key), density, width)
                card.mark(selected=key == self._followed)
                self.cards[key] = card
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
                folded = self._faces[card.character.id].folded
                card.setGeometry(column * (width + gap), top, width, card.height_for(width) if folded else height)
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
        self.placed.emit()
