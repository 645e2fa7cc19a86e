"""The order as the players see it."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.secrecy.players_window import Seat
from tracker.rules.words import series
from tracker.ui.cards.card_face import side_tint
from tracker.ui.cards.parts import side_shape
from tracker.ui.widgets.text import elided
from tracker.ui.widgets.theme import SMALL, colour, em, font, metrics
from tracker.wording import number, words
from tracker.wording.i18n import tr

_TINTS = {"active": "accent", "waiting": "text", "done": "muted", "out": "faint"}
_NAME_LINE, _NOTE_LINE, _LEAST_SCALE = 1.9, 1.3, 0.95
"""Lines are in ems."""


def _note(seat: Seat) -> str:
    coming = tr("next: {actions}").format(actions=words(series(seat.pending))) if seat.pending else ""
    return " · ".join(filter(None, (words(series(seat.done)), coming)))


class Order(QWidget):
    """Its text shrinks until everyone fits. Of a crowd it shows those from just before whoever is acting."""

    def __init__(self) -> None:
        super().__init__()
        self.seats: Sequence[Seat] = ()
        self._scale = 1.0
        self.setAccessibleName(tr("Initiative"))

    def show_seats(self, seats: Sequence[Seat], scale: float) -> None:
        self.seats, self._scale = seats, scale
        self.setAccessibleDescription(self.text())
        self.update()

    def text(self) -> str:
        return "\n".join(f"{seat.who.name} {_note(seat)}".strip() for seat in self.seats)

    def _note_lines(self, seat: Seat) -> int:
        room = max(self.width() - em(self._scale), 1)
        return min(math.ceil(metrics(SMALL * self._scale).horizontalAdvance(_note(seat)) / room), 2)

    def _height(self, seats: Sequence[Seat]) -> float:
        return sum(_NAME_LINE + _NOTE_LINE * self._note_lines(seat) for seat in seats)

    def shown(self) -> list[Seat]:
        seats, room = list(self.seats), self.height() / em(10 * _LEAST_SCALE) * 10
        active = next((index for index, seat in enumerate(seats) if seat.state == "active"), 0)
        height = self._height(seats)
        while seats and height > room:
            height -= self._height([seats.pop(0 if active > 1 else -1)])
            active -= 1
        return seats

    def paintEvent(self, event: QPaintEvent) -> None:
        seats, top = self.shown(), 0.0
        scale = round(min(self._scale, self.height() / max(em(self._height(seats)), 1)) - 0.02, 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for seat in seats:
                place = QRectF(0, top, self.width(), em(self._height([seat])) * scale)
                self._paint_seat(painter, seat, place, scale)
                top = place.bottom()

    def _paint_seat(self, painter: QPainter, seat: Seat, place: QRectF, scale: float) -> None:
        unit, active, middle = em(10) * scale / 10, seat.state == "active", Qt.AlignmentFlag.AlignVCenter
        line = QRectF(0, place.top(), place.width(), _NAME_LINE * unit)
        if active:
            painter.setPen(colour("accent"))
            painter.setBrush(colour("accent_back"))
            painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), unit / 2, unit / 2)
        shape = QRectF(2.3 * unit, line.center().y() - 0.3 * unit, 0.6 * unit, 0.6 * unit)
        painter.fillPath(side_shape(seat.side, shape), colour(side_tint(seat.side)))
        painter.setPen(colour(_TINTS[seat.state]))
        painter.setFont(font(scale, bold=True))
        painter.drawText(line.adjusted(0.5 * unit, 0, 0, 0), middle, "" if seat.figure is None else number(seat.figure))
        name = line.adjusted(3.3 * unit, 0, -0.3 * unit, 0)
        painter.drawText(name, middle, elided(seat.who.name, metrics(scale, bold=True), int(name.width())))
        note = QRectF(
            0.5 * unit,
            line.bottom() - 0.3 * unit,
            place.width() - 0.8 * unit,
            _NOTE_LINE * unit * self._note_lines(seat),
        )
        painter.setPen(colour("muted"))
        painter.setFont(font(SMALL * scale))
        painter.drawText(note, Qt.TextFlag.TextWordWrap, _note(seat))
