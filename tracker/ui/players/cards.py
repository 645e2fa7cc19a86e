"""The cards of the players' window, as large as there is room for."""

import math
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtGui import QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.character import PLAYERS
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.players_window import PublicView
from tracker.ui.cards.card_face import Face, folded, plain_face
from tracker.ui.cards.card_view import CardView
from tracker.ui.widgets.chips import Chip
from tracker.ui.widgets.theme import em
from tracker.wording import words

_WIDTH, _GAP = 14.5, 0.5
"""In ems, at the scale of the GM's cards."""
_LEAST_SCALE, _MOST_SCALE = 0.9, 2.2
_ANOTHER_COLUMN = 0.11
"""How much of the scale is given up for a fuller row."""


def faces(rules: Rulebook, preset: Preset, view: PublicView, *, party_only: bool = False) -> Iterator[tuple[int, Face]]:
    """The party's in full, and then the others' as far as they are known."""
    for one in view.party:
        face, states = plain_face(rules, preset, one), view.states.get(one.id, ())
        yield one.id, replace(face, chips=(*face.chips, *(Chip(words(state), "accent") for state in states)))
    for one in () if party_only else view.others:
        face, held = plain_face(rules, preset, one), [Chip(words(item.name)) for item in one.items]
        known = Face(face.name, face.side, face.about, face.out, chips=(*face.chips, *held), portrait=face.portrait)
        yield one.id, folded(known) if one.out else known


class Cards(QWidget):
    """Rows of cards, of which the party's come first. In a crowd, those that do not fit are left to the order."""

    def __init__(self, portrait: Callable[[str], QPixmap | None]) -> None:
        super().__init__()
        self.cards: list[CardView] = []
        self._portrait, self._scale, self._active = portrait, 0.0, 0
        self._faces: dict[int, Face] = {}
        self._heights: dict[int, int] = {}
        self._least_heights: dict[int, int] = {}
        self._probe, self._least_probe = CardView(self), CardView(self, _LEAST_SCALE)
        self._probe.hide()
        self._least_probe.hide()

    def show_faces(self, faces: dict[int, Face], active: int) -> None:
        """Only measures them: `arrange` follows, once the room for them is known."""
        changed = {key: face for key, face in faces.items() if face != self._faces.get(key)}
        self._heights |= {key: self._height_of(face) for key, face in changed.items()}
        self._least_heights = {key: height for key, height in self._least_heights.items() if key not in changed}
        self._faces, self._active = faces, active

    def text(self) -> str:
        return "\n".join(card.text() for card in self.cards if not card.isHidden())

    def height_in_a_row(self, width: int, most_scale: float) -> int:
        """The height wanted with as many cards side by side as fit."""
        across = max(min(len(self._faces), self._most_across(width)), 1)
        scale = min(width / (across * em(_WIDTH + _GAP)), most_scale)
        return math.ceil(sum(self._row_height(row, scale) for row in self._rows(across)))

    def _most_across(self, width: int) -> int:
        return max(int(width / (_LEAST_SCALE * em(_WIDTH + _GAP))), 1)

    def _height_of(self, face: Face) -> int:
        self._probe.show_face(face)
        return self._probe.height_for(em(_WIDTH))

    def _rows(self, across: int) -> list[list[int]]:
        """The other sides start a row of their own."""
        sides = ([key for key, face in self._faces.items() if (face.side == PLAYERS) == ours] for ours in (True, False))
        return [side[start : start + across] for side in sides for start in range(0, len(side), across)]

    def _least_height(self, key: int) -> int:
        """Chips and figures do not shrink in proportion, so the smallest cards are measured as they are."""
        if key not in self._least_heights:
            self._least_probe.show_face(self._faces[key])
            self._least_heights[key] = self._least_probe.height_for(em(_WIDTH * _LEAST_SCALE))
        return self._least_heights[key]

    def _row_height(self, row: Sequence[int], scale: float = 1) -> float:
        if scale < 1:
            return max(map(self._least_height, row)) + em(_GAP * _LEAST_SCALE)
        return (max(self._heights[key] for key in row) + em(_GAP)) * scale

    def _scale_for(self, across: int) -> float:
        height = sum(map(self._row_height, self._rows(across)))
        scale = min(self.width() / (across * em(_WIDTH + _GAP)), self.height() / max(height, 1), _MOST_SCALE)
        return math.floor(scale * 10) / 10

    def arrange(self) -> None:
        most = min(self._most_across(self.width()), max(map(len, self._rows(len(self._faces) or 1)), default=1))
        across = max(
            range(1, most + 1), key=lambda count: max(self._scale_for(count), _LEAST_SCALE) + _ANOTHER_COLUMN * count
        )
        scale = max(self._scale_for(across), _LEAST_SCALE)
        if scale != self._scale and self._faces:
            # A card's scale is fixed when it is made.
            for card in self.cards:
                card.hide()
                card.deleteLater()
            self.cards, self._scale = [], scale
        gap, top, used = em(_GAP * scale), 0, 0
        width = (self.width() + gap) // across
        for row in self._rows(across):
            height = round(self._row_height(row, scale))
            if top and top + height > self.height() + gap:
                break
            for column, key in enumerate(row):
                self._card(used, key).setGeometry(column * width, top, width - gap, height - gap)
                used += 1
            top += height
        for card in self.cards[used:]:
            card.hide()

    def _card(self, index: int, key: int) -> CardView:
        if index == len(self.cards):
            self.cards.append(CardView(self, self._scale))
        card, face = self.cards[index], self._faces[key]
        if card.face != face:
            card.show_face(face, self._portrait(face.portrait))
        card.mark("active" if key == self._active else "")
        card.show()
        return card

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
