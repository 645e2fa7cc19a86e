"""The players' window, for a second screen. It is given only what is public, and has no way to the fight."""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QMouseEvent, QPixmap, QResizeEvent, QShortcut, QTextCursor
from PySide6.QtWidgets import QLayout, QTextEdit, QWidget

from tracker.play.report.sentences import sentences
from tracker.rules.fight import Event
from tracker.rules.secrecy.players_window import Choosing, PublicView
from tracker.rules.words import say
from tracker.ui.cards.card_face import Face
from tracker.ui.players.cards import Cards
from tracker.ui.players.order import Order
from tracker.ui.players.purchases import Purchases
from tracker.ui.report.log_text import write_details, write_sentence
from tracker.ui.widgets.builders import restyle
from tracker.ui.widgets.layouts import column, panel, prose, row
from tracker.ui.widgets.theme import SMALL, em, font
from tracker.wording import sentence
from tracker.wording.i18n import tr
from tracker.wording.sums import Footnote

_LINES_SHOWN = 30
_ORDER_SHARE, _SIDE_SHARE = 0.18, 0.3


class Story(QTextEdit):
    """The latest sentences that fit whole. Only the last one that has a player's figures shows them."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._lines: Sequence[Event] = ()
        self._scale, self._whole = 1.0, False
        self.setAccessibleName(tr("Log"))
        self.setStyleSheet("QTextEdit { background: transparent; border: none; }")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumSize(1, 1)

    def show_lines(self, lines: Sequence[Event], scale: float, *, whole: bool) -> None:
        """For a `whole` story the text shrinks before any of it is left out."""
        if (lines, scale, whole) != (self._lines, self._scale, self._whole):
            self._lines, self._scale, self._whole = lines, scale, whole
            self._fit()

    def _fit(self) -> None:
        scale = self._scale
        tops = self._write(self._lines, scale)
        while self._whole and self._excess() > 0 and scale > 1:
            tops = self._write(self._lines, scale := round(scale - 0.1, 2))
        if (excess := self._excess()) > 0:
            self._write(self._lines[bisect_left(tops, excess + em(scale)) :], scale)

    def _excess(self) -> float:
        return self.document().size().height() - self.height()

    def _write(self, lines: Sequence[Event], scale: float) -> list[float]:
        """Returns how far down each sentence starts."""
        self.clear()
        self.document().setTextWidth(self.width())
        cursor, latest = QTextCursor(self.document()), next((one for one in lines[::-1] if one.details), None)
        cursor.beginEditBlock()
        blocks = []
        for line in lines:
            write_sentence(cursor, line, scale)
            blocks.append(cursor.block())
            if line is latest:
                write_details(cursor, Footnote().marked(line), scale)
        cursor.endEditBlock()
        return [self.document().documentLayout().blockBoundingRect(block).top() for block in blocks]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()


class PlayersWindow(QWidget):
    """Three columns, as the GM has: the order; the cards, or the map above the party's; who acts, and the story."""

    def __init__(self, portrait: Callable[[str], QPixmap | None]) -> None:
        super().__init__()
        self.setWindowTitle(tr("Players' window") + " — Takt")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(800, 450)
        self.view = PublicView()
        self.choosing: Choosing | None = None
        self.recap: tuple[Event, ...] = ()
        self.map: QWidget | None = None
        self._faces: dict[int, Face] = {}
        self.order, self.cards, self.purchases, self.log = Order(), Cards(portrait), Purchases(), Story()
        self.heading, self.acting, self.roll = prose(), prose(role="strong"), prose(role="strong")
        self.curtain, self.hint = prose(tr("Waiting for the fight to begin")), prose()
        restyle(self.acting, tint="accent")
        self._lay_out()
        self.setFocus()
        for key, press in (("F11", self._toggle_full_screen), ("Esc", self.showNormal), ("Ctrl+P", self.close)):
            QShortcut(QKeySequence(key), self, press)

    def _lay_out(self) -> None:
        self._side = panel(column(self.heading, self.acting, self.roll, self.purchases, self.log))
        self._middle, self._fight = column(self.cards), QWidget()
        self._columns = row(self.order, self._middle, self._side, spacing=0.7)
        self._columns.setStretch(1, 1)
        self._fight.setLayout(self._columns)
        self._whole = whole = column(self._fight, self.curtain, self.hint)
        whole.setStretch(0, 1)
        whole.setStretch(1, 1)
        whole.setContentsMargins(em(0.7), em(0.7), em(0.7), em(0.7))
        whole.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(whole)
        for label in (self.curtain, self.hint):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_view(self, view: PublicView, faces: dict[int, Face], map: QWidget | None) -> None:
        self.view, self._faces, self.recap = view, faces, ()
        if map is not self.map:
            if self.map:
                self.map.hide()
            if map and self._middle.indexOf(map) < 0:
                self._middle.insertWidget(0, map, 1)
            self.map = map
            if map:
                map.show()
        self._refresh()

    def show_choosing(self, choosing: Choosing | None) -> None:
        if choosing != self.choosing:
            self.choosing = choosing
            self._refresh_side()

    def show_recap(self, story: tuple[Event, ...]) -> None:
        """Until the next change."""
        self.recap = story
        self._refresh_side()

    def text(self) -> str:
        """All that it says."""
        labels = self.heading.text(), self.acting.text(), self.roll.text()
        parts = *labels, self.order.text(), self.cards.text(), self.purchases.text(), self.log.toPlainText()
        return "\n".join(filter(None, parts))

    @property
    def _scale(self) -> float:
        return max(round(min(self.height() / em(40), self.width() / em(76)), 1), 1)

    def _refresh(self) -> None:
        view = self.view
        self._fight.setVisible(bool(view.heading))
        self.curtain.setVisible(not view.heading)
        self.curtain.setFont(font(self._scale * 1.3))
        self.order.setFixedWidth(round(self.width() * _ORDER_SHARE))
        self._side.setFixedWidth(round(self.width() * _SIDE_SHARE))
        self.order.show_seats(view.order, self._scale)
        self.cards.show_faces(self._faces, view.active)
        room = self.width() - self.order.width() - self._side.width() - em(2.8)
        strip = min(self.cards.height_in_a_row(room, self._scale), self.height() // 2)
        self.cards.setMinimumHeight(strip if self.map else 0)
        self._word_the_hint()
        self._whole.activate()
        self._columns.activate()
        self.cards.arrange()
        self._refresh_side()

    def _refresh_side(self) -> None:
        view, choosing, scale = self.view, None if self.recap else self.choosing, self._scale
        active = next((seat.who.name for seat in view.order if seat.who.id == view.active), "")
        acting = sentence(say("does", who=choosing.who, what=choosing.action)) if choosing else active
        for label, text, size in (
            (self.heading, "" if self.recap else sentence(view.heading), 1),
            (self.acting, "" if self.recap else acting, 1.3),
            (self.roll, sentence(choosing.roll) if choosing else "", 1.15),
        ):
            label.setFont(font(scale * size, bold=label is not self.heading))
            label.setText(text)
            label.setVisible(bool(text))
        self.purchases.show_baskets(choosing.baskets if choosing else (), scale, self.height() - em(11 * scale))
        lines = self.recap or tuple(sentences(view.log[-_LINES_SHOWN:]))
        self.log.show_lines(lines, scale * (1 if self.recap else SMALL), whole=bool(self.recap))

    def _word_the_hint(self) -> None:
        if len(QGuiApplication.screens()) > 1:
            self.hint.setText(tr("F11 or a double click: full screen"))
        else:
            self.hint.setText(
                tr(
                    "There is only one screen. Connect a TV or a projector and extend the desktop to it "
                    "(in Windows: Win+P, then Extend). This window will move there by itself."
                )
            )
        self.hint.setVisible(not self.isFullScreen())

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._word_the_hint()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()
