"""The players' window, for a second screen. It is given only what is public, and has no way to the fight."""

import math

from PySide6.QtCore import QEvent, QRect, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.players_window import Choosing, PublicView
from tracker.ui.cards.game_panel import gauges_of
from tracker.ui.players import blocks
from tracker.ui.players.board import Block, Board
from tracker.ui.widgets.builders import label
from tracker.ui.widgets.ink import fill
from tracker.ui.widgets.theme import em, font
from tracker.ui.window.log_view import write_events
from tracker.wording.i18n import tr
from tracker.wording.sums import Footnote

_LINES_SHOWN = 24
_SIDE_SHARE = 0.4


class PlayersWindow(QWidget):
    """On the left are the map, or else the purchases and the log, and under them the party; on the right, the order."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(tr("Players' window") + " — Takt")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(em(40), em(26))
        self.view = PublicView()
        self.choosing: Choosing | None = None
        self.map: QWidget | None = None
        self._game: tuple[Rulebook, Preset] | None = None
        self._written: object = None
        self.title, self.order = Board(self, tr("Players' window")), Board(self, tr("Initiative"))
        self.purchases, self.party = Board(self, tr("Purchases")), Board(self, tr("Party"))
        self.log = self._make_log()
        self.curtain = label(tr("Waiting for the fight to begin"), "muted")
        self.hint = label(tr("F11 or a double click: full screen"), "muted")
        for words in (self.curtain, self.hint):
            words.setParent(self)
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for key, press in (("F11", self._toggle_full_screen), ("Esc", self.showNormal), ("Ctrl+P", self.close)):
            QShortcut(QKeySequence(key), self, press)

    def _make_log(self) -> QTextEdit:
        log = QTextEdit(self, readOnly=True, undoRedoEnabled=False)
        log.setAccessibleName(tr("Log"))
        log.setStyleSheet("QTextEdit { background: transparent; border: none; }")
        log.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        log.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        log.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        return log

    def show_view(self, rules: Rulebook, preset: Preset, view: PublicView) -> None:
        self._game, self.view = (rules, preset), view
        self._arrange()

    def show_choosing(self, choosing: Choosing | None) -> None:
        if choosing != self.choosing:
            self.choosing = choosing
            self._arrange()

    def set_map(self, widget: QWidget | None) -> None:
        """The map takes the left part, and the purchases and the log move to the side."""
        if widget is not self.map:
            if self.map:
                self.map.hide()
            self.map = widget
            if widget:
                widget.setParent(self)
                widget.show()
            self._arrange()

    @property
    def _side(self) -> QRect:
        left = round(self.width() * (1 - _SIDE_SHARE))
        return QRect(left, 0, self.width() - left, self.height())

    def _arrange(self) -> None:
        size = round(min(self.height() / em(37), self.width() / em(66)), 1)
        margin = em(0.5 * size)
        stage = QRect(0, 0, self._side.left(), self.height()).adjusted(margin, margin, -margin, -margin)
        side = self._side.adjusted(margin, margin, -margin, -margin)
        self.hint.setGeometry(side.left(), side.bottom() - em(1.4), side.width(), em(1.4))
        side.setBottom(side.bottom() - (0 if self.isFullScreen() else em(1.4)))
        stage.setBottom(stage.bottom() - self._place_party(stage, size * 0.9) - margin)
        title = blocks.title(self.view, self.choosing)
        side.setTop(side.top() + self.title.fit(lambda _: [title], 1, side, size) + margin)
        _take_top(side if self.map else stage, self._place_purchases(side if self.map else stage, size), margin)
        _take_top(side, self.order.fit(lambda room: [blocks.order(self.view.order, room)], 1, side, size), margin)
        if self.map:
            self.map.setGeometry(QRect(0, 0, self._side.left(), stage.bottom() + 1))
        self._write_log((side if self.map else stage).adjusted(margin, 0, 0, 0), size * (0.85 if self.map else 1))
        self.curtain.setFont(font(size * 1.3))
        self.curtain.setGeometry(stage)
        self.curtain.setVisible(not self.view.heading and not self.purchases.blocks)

    def _place_party(self, stage: QRect, size: float) -> int:
        """Stands the party at the foot of the stage, and returns its height."""
        party, game = self.view.party, self._game
        across = max(math.ceil(len(party) / math.ceil(len(party) / 4)), 3) if party else 1
        active = {seat.who.id for seat in self.view.order if seat.state == "active"}

        def columns(room: int) -> list[list[Block]]:
            if game is None:
                return []
            cards = [blocks.member(game[0], one, gauges_of(*game, one), room, active=one.id in active) for one in party]
            return [cards[column::across] for column in range(across)]

        room = QRect(stage.left(), 0, stage.width(), round(stage.height() * 0.45))
        height = self.party.fit(columns, across, room, size * (0.85 if across > 3 else 1), level=True)
        self.party.move(stage.left(), stage.bottom() + 1 - height)
        return height

    def _place_purchases(self, room: QRect, size: float) -> int:
        """Beside a map the lists stand one under the other, and leave the order some room."""
        lists = [blocks.purchases(basket) for basket in self.choosing.baskets] if self.choosing else []
        if not self.map:
            across = 2 if lists[1:] else 1
            columns = [[block for one in lists[column::across] for block in one] for column in range(across)]
            return self.purchases.fit(lambda _: columns, across, room, size)
        share = QRect(room.left(), room.top(), room.width(), round(room.height() * 0.66))
        return self.purchases.fit(lambda _: [[block for one in lists for block in one]], 1, share, size)

    def _write_log(self, room: QRect, size: float) -> None:
        """The latest lines that fit whole."""
        events = self.view.log[-_LINES_SHOWN:]
        if self._written == (events, room, size):
            return
        self._written = events, room, size
        self.log.setGeometry(room)
        self.log.clear()
        document = self.log.document()
        document.setTextWidth(room.width())
        cursor = QTextCursor(document)
        cursor.beginEditBlock()
        write_events(cursor, map(Footnote().marked, events), size)
        cursor.endEditBlock()
        while document.size().height() > room.height() and not document.isEmpty():
            cursor.movePosition(QTextCursor.MoveOperation.Start)
            if not cursor.movePosition(QTextCursor.MoveOperation.NextBlock, QTextCursor.MoveMode.KeepAnchor):
                cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill(painter, self._side, "panel")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.hint.setVisible(not self.isFullScreen())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()


def _take_top(room: QRect, height: int, margin: int) -> None:
    if height:
        room.setTop(min(room.top() + height + margin, room.bottom()))
