"""The turn at a glance: a lane for each character, with who does what, when, and at what Speed."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent

from tracker.rules.character import Character
from tracker.rules.turn.initiative_rows import Line, foreseen_deeds
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import Timed
from tracker.rules.west.turn import takts
from tracker.rules.words import say
from tracker.ui.cards.game_panel import TurnStrip
from tracker.ui.controller import Controller
from tracker.ui.games.west.lanes import SEPARATOR, Block, Lane, caption
from tracker.ui.widgets.builders import plain_tip
from tracker.ui.widgets.text import elided
from tracker.ui.widgets.theme import SMALL, colour, em, font, metrics
from tracker.wording import number, sentence
from tracker.wording.i18n import tr

_LANE, _HEADING, _NAMES = 3.1, 1.5, 7.5
_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
_STRIP, _MARGIN = 3, 4


class Timeline(TurnStrip):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.lanes: list[Lane] = []
        self._lines: list[Line] = []
        self.setProperty("role", "docked")
        self.setAccessibleName(tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setMouseTracking(True)

    @property
    def _most_lanes(self) -> int:
        return max((self.height() - em(_HEADING)) // em(_LANE), 1)

    def show_lines(self, lines: list[Line]) -> None:
        self._lines = lines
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
        self.show_lines([line for line in self._lines if line.character.id in self.controller.fight.characters])

    def _gather(self) -> None:
        first = self.verticalScrollBar().value()
        self.lanes = [
            Lane(line.character, line.state == "active", self._foreseen(line.character))
            for line in self._lines[first : first + self._most_lanes]
        ]
        self.viewport().update()

    def _foreseen(self, character: Character) -> tuple[Timed, ...]:
        campaign = self.controller.campaign
        deeds = foreseen_deeds(campaign.rules, campaign.preset, campaign.fight, character)
        return tuple(deed for deed in deeds if isinstance(deed, Timed))

    def _band(self, row: int) -> QRect:
        return QRect(0, em(_HEADING) + em(_LANE) * row, self.viewport().width(), em(_LANE))

    def _span(self, band: QRect, takt: int, start: float, end: float) -> QRect:
        """Where a stretch of time in a takt is drawn, with the time as a share of the takt."""
        names = em(_NAMES)
        width = (band.width() - names) // 2
        left, inner = names + (takt - 1) * width, width - 4
        return QRect(
            left + round(inner * start), band.top() + 1, max(round(inner * (end - start)) - 1, 5), band.height() - 2
        )

    def _blocks(self, row: int, takt: int) -> list[tuple[QRect, Block]]:
        """A main action's block fills its takt; any other is a strip along the foot, as long as its time."""
        limit, placed = self.controller.rules[WestRules].amount("takt_time"), []
        for block in self.lanes[row].blocks(takt, takts.takt_of(self.controller.fight.phase)):
            rect = self._span(self._band(row), takt, 0, 1)
            if not block.whole:
                start = min(block.deed.start, limit - 0.2)
                rect = self._span(self._band(row), takt, start / limit, min((start + block.deed.time) / limit, 1))
                rect.setTop(rect.bottom() - _STRIP + 1)
            placed.append((rect, block))
        return placed

    def caption(self, row: int, takt: int) -> list[tuple[str, bool]]:
        room = self._span(self._band(row), takt, 0, 1).width() - 2 * _MARGIN
        blocks = [block for _, block in self._blocks(row, takt)]
        measure = metrics(SMALL)
        return caption(
            blocks, lambda text: measure.boundingRect(0, 0, room, 0, _WRAPPED, text).height() < 3 * measure.height()
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The tip follows the pointer: waiting for Qt to ask for one would bring every event through Python."""
        point = event.position().toPoint()
        cells = ((row, takt) for row in range(len(self.lanes)) for takt in takts.TAKTS)
        under = (cell for cell in cells if self._span(self._band(cell[0]), cell[1], 0, 1).contains(point))
        tips = [_tip(block) for cell in under for _, block in self._blocks(*cell)]
        self.viewport().setToolTip(plain_tip("\n".join(tips)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.setFont(font(SMALL))
            for takt in takts.TAKTS:
                phase = takts.phase_of(takt)
                painter.setPen(colour("accent" if phase == self.controller.fight.phase else "muted"))
                place = self._span(self._band(-1), takt, 0, 1)
                painter.drawText(place, Qt.AlignmentFlag.AlignBottom, sentence(say(f"phase.{phase}")))
            for row in range(len(self.lanes)):
                self._paint_lane(painter, row)

    def _paint_lane(self, painter: QPainter, row: int) -> None:
        lane, band = self.lanes[row], self._band(row)
        painter.setPen(colour("accent" if lane.active else "faint" if lane.character.out else "text"))
        names = QRect(0, band.top(), em(_NAMES - 0.3), band.height())
        painter.drawText(names, _WRAPPED, elided(lane.character.name, metrics(SMALL), names.width()))
        for takt in takts.TAKTS:
            cell, blocks = self._span(band, takt, 0, 1), self._blocks(row, takt)
            painter.fillRect(cell, colour("window"))
            for rect, block in blocks:
                _paint_block(painter, rect, block)
            labels = self.caption(row, takt) if blocks else []
            painter.setPen(colour("muted" if all(pending for _, pending in labels) else "text"))
            room = cell.adjusted(_MARGIN, 0, -_MARGIN, -_STRIP + 1)
            painter.drawText(room, _WRAPPED, SEPARATOR.join(text for text, _ in labels))


def _paint_block(painter: QPainter, rect: QRect, block: Block) -> None:
    """What is pending is only outlined."""
    tint = "accent" if block.whole else "harm" if block.deed.target else "calm"
    if block.pending:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(colour(tint), 1, Qt.PenStyle.DashLine if block.whole else Qt.PenStyle.SolidLine))
        painter.drawRect(rect.adjusted(0, 0, -1, -1))
    else:
        painter.fillRect(rect, colour(f"{tint}_back" if block.whole else tint))


def _tip(block: Block) -> str:
    tip = tr("{action}: Speed {speed}, starts at {start}")
    name = say("aside", text=block.name, aside=say("is_pending")) if block.pending else block.name
    return tip.format(action=sentence(name), speed=number(block.deed.speed), start=block.deed.start)
