"""The turn at a glance: a lane for each character, with who does what, when, and at what Speed."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QToolTip

from tracker.rules.character import Character
from tracker.rules.engine.initiative_rows import Line, foreseen_deeds
from tracker.rules.west import takts
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import MainDeed, Moved, Timed
from tracker.rules.words import say
from tracker.ui.cards.game_panel import TurnStrip
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import clear_viewport, plain_tip
from tracker.ui.widgets.spans import fill
from tracker.ui.widgets.theme import colour, em, font, metrics
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

_LANES = 3, 6
_ROOM_FOR_THE_REST = 43
"""The height, in ems, of a window with two rows of cards; the lanes share what is over."""


class Lane(NamedTuple):
    """`declared` are the deeds that the character's declarations will come to."""

    character: Character
    active: bool
    declared: tuple[Timed, ...]


class Timeline(TurnStrip):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.lanes: list[Lane] = []
        self._lines: list[Line] = []
        self._phase = ""
        self._most_lanes = max(_LANES)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        clear_viewport(self)

    def sizeHint(self) -> QSize:
        return QSize(em(30), em(1.5) * (min(len(self._lines), self._most_lanes) + 1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def suit_height(self, window_height: int) -> None:
        lanes = min(max((window_height - em(_ROOM_FOR_THE_REST)) // em(1.5), min(_LANES)), max(_LANES))
        if lanes != self._most_lanes:
            self._most_lanes = lanes
            self.updateGeometry()
            self.show_lines(self._lines)

    def show_lines(self, lines: list[Line]) -> None:
        resized, self._lines = len(lines) != len(self._lines), lines
        if resized:
            self.updateGeometry()
        bar = self.verticalScrollBar()
        bar.setRange(0, max(len(lines) - self._most_lanes, 0))
        bar.setPageStep(self._most_lanes)
        active = next((row for row, line in enumerate(lines) if line.state == "active"), bar.value())
        if not bar.value() <= active < bar.value() + self._most_lanes:
            bar.setValue(active)
        self._gather()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._gather()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.viewport().update()

    def _gather(self) -> None:
        campaign, first = self.controller.campaign, self.verticalScrollBar().value()
        old, self.lanes = (
            self.lanes,
            [
                Lane(
                    line.character,
                    line.state == "active",
                    tuple(
                        d
                        for d in foreseen_deeds(campaign.rules, campaign.preset, campaign.fight, line.character)
                        if isinstance(d, Timed)
                    ),
                )
                for line in self._lines[first : first + self._most_lanes]
            ],
        )
        if self._phase != campaign.fight.phase or len(old) != len(self.lanes):
            self._phase = campaign.fight.phase
            self.viewport().update()
            return
        for row, (before, lane) in enumerate(zip(old, self.lanes, strict=True)):
            if before != lane:
                self.viewport().update(self._band(row))

    def _foreseen(self, character: Character) -> tuple[Timed, ...]:
        campaign = self.controller.campaign
        deeds = foreseen_deeds(campaign.rules, campaign.preset, campaign.fight, character)
        return tuple(deed for deed in deeds if isinstance(deed, Timed))

    def _band(self, row: int) -> QRect:
        return QRect(0, em(1.5) * (row + 1), self.viewport().width(), em(1.5))

    def _span(self, band: QRect, takt: int, start: float, end: float) -> QRect:
        """Where a stretch of time in a takt is drawn, with the time as a share of the takt."""
        names = em(8)
        width = (band.width() - names) // 2
        left, inner = names + (takt - 1) * width, width - 4
        return QRect(
            left + round(inner * start), band.top() + 1, max(round(inner * (end - start)) - 1, 5), band.height() - 2
        )

    def _blocks(self, row: int) -> Iterator[tuple[QRect, Timed, bool]]:
        lane, limit = self.lanes[row], self.controller.rules[WestRules].amount("takt_time")
        deeds = [(deed, False) for deed in takts.timed_deeds(lane.character)] + [(deed, True) for deed in lane.declared]
        for deed, declared in sorted(deeds, key=lambda pair: not isinstance(pair[0], Moved | MainDeed)):
            start = min(deed.start, limit - 0.2)
            for takt in deed.takts:
                whole = isinstance(deed, Moved | MainDeed)
                span = (0, 1) if whole else (start / limit, min((start + deed.time) / limit, 1))
                yield self._span(self._band(row), takt, *span), deed, declared

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            blocks = (block for row in range(len(self.lanes)) for block in self._blocks(row))
            tips = [_tip(deed) for rect, deed, _ in blocks if rect.contains(event.pos())]
            QToolTip.showText(event.globalPos(), plain_tip("\n".join(tips)), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            for takt in takts.TAKTS:
                phase = takts.phase_of(takt)
                painter.setFont(font(0.85, bold=True))
                painter.setPen(colour("accent" if phase == self._phase else "muted"))
                painter.drawText(self._span(self._band(-1), takt, 0, 1), words(say(f"phase.{phase}")).upper())
            painter.setFont(font(0.88))
            for row in range(len(self.lanes)):
                if event.region().intersects(self._band(row)):
                    self._paint_lane(painter, row)

    def _paint_lane(self, painter: QPainter, row: int) -> None:
        lane, band = self.lanes[row], self._band(row)
        painter.setPen(colour("accent" if lane.active else "faint" if lane.character.out else "text"))
        _write(painter, QRect(0, band.top(), em(7.7), band.height()), lane.character.name)
        for takt in takts.TAKTS:
            fill(painter, self._span(band, takt, 0, 1), "panel")
        blocks = list(self._blocks(row))
        for rect, deed, declared in blocks:
            tint = "accent" if isinstance(deed, Moved | MainDeed) else "harm" if deed.target else "calm"
            painter.setBrush(colour("panel" if declared else f"{tint}_back"))
            painter.setPen(QPen(colour(tint), 1, Qt.PenStyle.DashLine if declared else Qt.PenStyle.NoPen))
            painter.drawRect(rect.adjusted(0, 0, -declared, -declared))
        painter.setPen(colour("text"))
        for rect, deed, _ in blocks:
            room = self._room_for_words(band, rect, [other for other, *_ in blocks if other is not rect])
            _write(painter, room.adjusted(3, 0, -2, 0), f"{number(deed.speed)} · {sentence(deed.name)}")

    def _room_for_words(self, band: QRect, block: QRect, others: list[QRect]) -> QRect:
        """A block's words run on to the next block or the takt's end; a whole takt's start after the blocks on it."""
        takt = next(span for span in (self._span(band, takt, 0, 1) for takt in takts.TAKTS) if span.intersects(block))
        inner = [other for other in others if other != takt and takt.intersects(other)]
        room = QRect(takt)
        if block == takt:
            room.setLeft(max((other.right() for other in inner), default=takt.left()))
        else:
            following = [other.left() for other in inner if other.left() >= block.left() and other.width() > 5]
            room.setLeft(block.left())
            room.setRight(block.right() if takt in others else min(following, default=takt.right()))
        return room


def _write(painter: QPainter, rect: QRect, text: str) -> None:
    shown = metrics(0.88).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, Qt.AlignmentFlag.AlignVCenter, shown)


def _tip(deed: Timed) -> str:
    tip = tr("{action}: Speed {speed}, starts at {start}")
    return tip.format(action=sentence(deed.name), speed=number(deed.speed), start=deed.start)
