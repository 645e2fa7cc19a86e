"""A panel described as rows of spans and painted in one pass. Cards and previews are such panels.

A card of real labels would take about twenty styled widgets. Here only what can be pressed is a widget: a clear
button over the painted span, which gives it focus, a tooltip and an accessible name.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QCursor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen, QRegion, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tracker.ui.widgets.builders import plain_tip
from tracker.ui.widgets.ink import Plate
from tracker.ui.widgets.spans import LINE, Layout, Row, Span, lay_out, looks_of, paint_piece
from tracker.ui.widgets.theme import colour, em

_PRESS_KEYS = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter
_SPOTS_FOLLOW_MS = 120
"""The buttons are invisible, so they are put in place just after a change has been painted."""


class _Spot(QAbstractButton):
    def __init__(self, board: "PaintedPanel") -> None:
        super().__init__(board)
        self.board, self.span = board, Span()
        self.setProperty("role", "spot")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._press)

    def stand_for(self, span: Span, rect: QRect) -> None:
        old, self.span = self.span, span
        if (old.text, old.tip, not old.press) != (span.text, span.tip, not span.press):
            self.setToolTip(plain_tip(span.tip))
            self.setAccessibleName(span.tip if span.look == "button" else f"{span.text} {span.tip}".strip())
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if span.press else Qt.FocusPolicy.NoFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor if span.press else Qt.CursorShape.ArrowCursor)
        self.setGeometry(rect.adjusted(-2, 0, 2, 0))
        self.show()

    def _pointed_at(self) -> bool:
        """`underMouse` stays true when a menu or a dialog takes the pointer, or the button moves from under it."""
        covered = QApplication.activePopupWidget() or QApplication.activeModalWidget() not in (None, self.window())
        return self.underMouse() and not covered and self.rect().contains(self.mapFromGlobal(QCursor.pos()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or (self._pointed_at() and self.span.press):
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(colour("text"), 2) if self.hasFocus() else colour("faint"))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.installEventFilter(self.board)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.removeEventFilter(self.board)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PRESS_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def _press(self) -> None:
        self.board.place_spots()
        if self.span.press and not self.isHidden():
            self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, self.span.look == "button")
            self.update()
            self.board.press(self.span.press)


def _with_overhang(rect: QRect) -> QRect:
    """A letter or a mark may reach past its place."""
    return rect.adjusted(-2, 0, 2, 0)


def padded(rows: Sequence[Row], width: int, padding: int, leading: float) -> Layout:
    """The layout of a panel of this width."""
    placed, height = lay_out(rows, QRect(padding, padding * 2 // 3, width - 2 * padding, 0), leading)
    return placed, height + padding * 4 // 3


def _looks(placed: list[tuple[Span, QRect]]) -> set[tuple[Span, QRect]]:
    return {(looks_of(span), rect) for span, rect in placed}


class PaintedPanel(QWidget):
    """Set `fill` and `edge` (theme colours) and `padding` to make it a card."""

    def __init__(self, parent: QWidget | None = None, *, padding: float = 0, fill: str = "", edge: str = "") -> None:
        super().__init__(parent)
        self.padding, self.fill, self.edge = em(padding), fill, edge
        self.dashed, self.leading = False, LINE
        self.rows: Sequence[Row] = ()
        self._placed: list[tuple[Span, QRect]] = []
        self._laid_out_at, self._height = -1, 0
        self._spots: list[_Spot] = []
        self._painted = False
        self._spots_due = QTimer(self, singleShot=True, interval=_SPOTS_FOLLOW_MS)
        self._spots_due.timeout.connect(self.place_spots)

    def show_rows(self, rows: Sequence[Row], width: int = 0) -> None:
        """`width` is the one that the panel is about to be given, if that is known."""
        self.rows, self._laid_out_at = rows, -1
        self._arrange(width or self.width())

    def set_fill(self, fill: str) -> None:
        if fill != self.fill:
            self.fill = fill
            self.update()

    def set_outline(self, edge: str, *, dashed: bool) -> None:
        if (edge, dashed) != (self.edge, self.dashed):
            self.edge, self.dashed = edge, dashed
            self.update(QRegion(self.rect()).subtracted(QRegion(self.rect().adjusted(5, 5, -5, -5))))

    def press(self, work: Callable[[], object]) -> None:
        """Called with what a pressed span does."""
        work()

    def text(self) -> str:
        return "\n".join(" ".join(span.text for span in row if span.text) for row in self.rows)

    def spot(self, name: str) -> QAbstractButton:
        """The button whose accessible name holds these words."""
        self.place_spots()
        return next(spot for spot in self._spots if not spot.isHidden() and name in spot.accessibleName())

    def height_for(self, width: int) -> int:
        self._arrange(width)
        return self._height

    def sizeHint(self) -> QSize:
        return QSize(em(10), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.width())

    def _arrange(self, width: int) -> None:
        if width == self._laid_out_at:
            return
        drawn, before = self._placed, self._height
        self._laid_out_at, (self._placed, self._height) = width, self.layout_for(width)
        if before != self._height:
            self.updateGeometry()
        if width != self.width():
            self.update()
        else:
            for _, rect in _looks(drawn) ^ _looks(self._placed):
                self.update(_with_overhang(rect))
        if self._painted:
            self._spots_due.start()

    def layout_for(self, width: int) -> Layout:
        return padded(self.rows, width, self.padding, self.leading)

    def place_spots(self) -> None:
        self._spots_due.stop()
        self.setAccessibleDescription(self.text())
        live = [(span, rect) for span, rect in self._placed if span.press or span.tip]
        while len(self._spots) < len(live):
            self._spots.append(_Spot(self))
            self.setTabOrder(self._spots[-2] if len(self._spots) > 1 else self, self._spots[-1])
        for spot, (span, rect) in zip(self._spots, live, strict=False):
            spot.stand_for(span, rect)
        for spot in self._spots[len(live) :]:
            spot.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keeps Space and Enter for the focused button, which the window's shortcuts would take."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.key() in _PRESS_KEYS:
            event.accept()
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:
            self._painted = True
            self._spots_due.start()
        with QPainter(self) as painter:
            if self.fill:
                Plate(self.fill, self.edge or self.fill, 8, dashed=self.dashed).paint(painter, self.rect())
            stale = event.region()
            whole = stale == QRegion(self.rect())
            for span, rect in self._placed:
                if whole or stale.intersects(_with_overhang(rect)):
                    paint_piece(painter, span, rect)
