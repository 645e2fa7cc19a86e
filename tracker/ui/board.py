"""A panel described as rows of pieces (text, chips, pips) and painted in one pass. Cards and previews are boards.

A card of real labels would take about twenty styled widgets. Here only what can be pressed is a widget: a clear
button over the painted piece, which gives it focus, a tooltip and an accessible name.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from tracker.ui.theme import colour, em, font, metrics
from tracker.ui.widgets import plain_tip

Look: TypeAlias = Literal[
    "text", "strong", "title", "small", "prose", "chip", "cell", "button", "pips", "boxes", "bar", "gap"
]


class Piece(NamedTuple):
    """`tint` names a theme colour. `pips`, `boxes` and `bar` show `filled` of `total`. `width` is in text heights."""

    text: str = ""
    look: Look = "text"
    tint: str = ""
    press: Callable[[], object] | None = None
    tip: str = ""
    filled: float = 0
    total: int = 0
    width: float = 0


GAP = Piece(look="gap")
"""Takes up the spare width. A row with a gap never wraps: its widest piece is shortened instead."""

Row: TypeAlias = Sequence[Piece]
_SCALES: dict[str, tuple[float, bool]] = {
    "strong": (1, True), "title": (1.15, True), "small": (0.9, False), "prose": (0.9, False), "chip": (0.92, False),
    "button": (1.1, False), "cell": (1.15, True),
}  # fmt: skip
_PRESS_KEYS = Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter
_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def _type(piece: Piece) -> tuple[QFont, QFontMetrics]:
    scale, bold = _SCALES.get(piece.look, (1, False))
    return font(scale, bold=bold), metrics(scale, bold=bold)


def _width(piece: Piece, unit: int) -> int:
    if piece.width or piece.look in ("gap", "button"):
        return round(unit * (piece.width or (1.6 if piece.look == "button" else 0)))
    if piece.look in ("pips", "boxes"):
        return round(unit * (0.8 if piece.look == "pips" else 0.92) * piece.total)
    return _type(piece)[1].horizontalAdvance(piece.text) + (unit if piece.look == "chip" else 2)


def lay_out(rows: Sequence[Row], area: QRect) -> tuple[list[tuple[Piece, QRect]], int]:
    """Each piece's place, and the height taken."""
    unit, line, space = em(1), em(1.85), em(0.3)
    placed, left, room, y = [], area.left(), area.width(), area.top()
    for row in filter(None, rows):
        if row[0].look == "prose":
            height = _type(row[0])[1].boundingRect(0, 0, room, 0, _WRAPPED, row[0].text).height()
            placed.append((row[0], QRect(left, y, room, height)))
            y += height + space
            continue
        widths = [min(_width(piece, unit), room) for piece in row]
        if GAP in row:
            spare = room - sum(widths) - space * (len(row) - 1)
            widths[row.index(GAP) if spare >= 0 else widths.index(max(widths))] += spare
        x = left
        for piece, width in zip(row, widths, strict=True):
            if x > left and x + width > left + room:
                x, y = left, y + line
            if piece.look != "gap":
                placed.append((piece, QRect(x, y, width, line)))
            x += width + space
        y += line
    return placed, y - area.top()


def paint_piece(painter: QPainter, piece: Piece, rect: QRect) -> None:
    if piece.look in ("pips", "boxes", "bar"):
        _paint_gauge(painter, piece, QRectF(rect))
        return
    face, measure = _type(piece)
    painter.setFont(face)
    if piece.look == "chip":
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(f"{piece.tint}_back" if piece.tint else "raised"))
        painter.drawRoundedRect(rect.adjusted(0, 2, 0, -2), rect.height() / 2 - 2, rect.height() / 2 - 2)
        rect = rect.adjusted(3, 0, -3, 0)
    elif piece.look == "cell":
        painter.setPen(colour(piece.tint or "faint"))
        painter.setBrush(colour(f"{piece.tint}_back") if piece.tint else Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 1.5, -0.5, -1.5), 3, 3)
    painter.setPen(colour(piece.tint or ("muted" if piece.look in ("small", "prose", "button") else "text")))
    if piece.look == "prose":
        painter.drawText(rect, _WRAPPED, piece.text)
        return
    centred = piece.look in ("chip", "cell", "button") or (piece.look == "strong" and piece.width)
    text = measure.elidedText(piece.text, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, _CENTRE if centred else _LEFT, text)


def _paint_gauge(painter: QPainter, piece: Piece, rect: QRectF) -> None:
    tint, size = colour(piece.tint or "text"), em(0.62)
    top = rect.center().y() - size / 2
    painter.setPen(Qt.PenStyle.NoPen)
    if piece.look == "bar":
        for share, brush in ((1, colour("raised")), (piece.filled, tint)):
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(rect.left(), top, rect.width() * share, size), 2, 2)
        return
    step = rect.width() / max(piece.total, 1)
    for index in range(piece.total):
        full, left = index < piece.filled, rect.left() + index * step
        painter.setPen(tint if full else colour("faint" if piece.look == "pips" else "line"))
        painter.setBrush(tint if full else Qt.BrushStyle.NoBrush)
        if piece.look == "pips":
            painter.drawEllipse(QRectF(left + 1, top + 0.5, min(size, step - 2), min(size, step - 2)))
        else:
            painter.drawRoundedRect(QRectF(left + 1, top, step - 3, size), 2, 2)


class _Spot(QToolButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.board, self.piece = parent, Piece()
        self.setProperty("role", "spot")
        self.clicked.connect(self._press)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.installEventFilter(self.board)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.removeEventFilter(self.board)
        super().focusOutEvent(event)

    def stand_for(self, piece: Piece, rect: QRect) -> None:
        old, self.piece = self.piece, piece
        if (old.text, old.tip, not old.press) != (piece.text, piece.tip, not piece.press):
            self.setToolTip(plain_tip(piece.tip))
            self.setAccessibleName(piece.tip if piece.look == "button" else f"{piece.text} {piece.tip}".strip())
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if piece.press else Qt.FocusPolicy.NoFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor if piece.press else Qt.CursorShape.ArrowCursor)
        self.setGeometry(rect.adjusted(-2, 0, 2, 0))
        self.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _PRESS_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def _press(self) -> None:
        if self.piece.press:
            self.piece.press()


class Board(QWidget):
    """Set `fill` and `edge` (theme colours) and `padding` to make it a card."""

    def __init__(self, parent: QWidget | None = None, *, padding: float = 0, fill: str = "", edge: str = "") -> None:
        super().__init__(parent)
        self.padding, self.fill, self.edge = em(padding), fill, edge
        self.rows: Sequence[Row] = ()
        self._placed: list[tuple[Piece, QRect]] = []
        self._laid_out_at, self._height = -1, 0
        self._spots: list[_Spot] = []

    def show_rows(self, rows: Sequence[Row]) -> None:
        self.rows, self._laid_out_at = rows, -1
        self._arrange(self.width())
        self.setAccessibleDescription(self.text())
        self.updateGeometry()
        self.update()

    def text(self) -> str:
        return "\n".join(" ".join(piece.text for piece in row if piece.text) for row in self.rows)

    def spot(self, name: str) -> QToolButton:
        """The button whose accessible name holds these words."""
        return next(spot for spot in self._spots if not spot.isHidden() and name in spot.accessibleName())

    def height_for(self, width: int) -> int:
        self._arrange(width)
        return self._height

    def sizeHint(self) -> QSize:
        return QSize(em(10), self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        before = self._height
        self._arrange(self.width())
        if before != self._height:
            self.updateGeometry()

    def _arrange(self, width: int) -> None:
        if width == self._laid_out_at:
            return
        pad, self._laid_out_at = self.padding, width
        self._placed, height = lay_out(self.rows, QRect(pad, pad * 2 // 3, width - 2 * pad, 0))
        self._height = height + pad * 4 // 3
        live = [(piece, rect) for piece, rect in self._placed if piece.press or piece.tip]
        while len(self._spots) < len(live):
            self._spots.append(_Spot(self))
            self.setTabOrder(self._spots[-2] if len(self._spots) > 1 else self, self._spots[-1])
        for spot, (piece, rect) in zip(self._spots, live, strict=False):
            spot.stand_for(piece, rect)
        for spot in self._spots[len(live) :]:
            spot.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keeps Space and Enter for the focused button, which the window's shortcuts would take."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.key() in _PRESS_KEYS:
            event.accept()
            return True
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.fill:
                painter.setPen(colour(self.edge or self.fill))
                painter.setBrush(colour(self.fill))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            for piece, rect in self._placed:
                paint_piece(painter, piece, rect)
