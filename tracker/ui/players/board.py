"""A panel of the players' window: blocks of spans, in the largest type at which they all fit."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.ui.widgets.spans import Row, Span, lay_out, paint_piece, sized
from tracker.ui.widgets.theme import colour, em

_SHRINKING = 1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6
_LEADING = 1.55


class Block(NamedTuple):
    """Rows on one ground. `fill` and `edge` are theme colours, and `above` is a space in ems."""

    rows: Sequence[Row]
    fill: str = ""
    edge: str = ""
    above: float = 0
    padding: float = 0.05


Columns: TypeAlias = Callable[[int], Sequence[Sequence[Block]]]
"""Given the pixels that a block's rows have, at the usual size of text, gives the blocks of each column."""


class Board(QWidget):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.blocks: list[Block] = []
        self.placed: list[tuple[Span, QRect]] = []
        self._grounds: list[tuple[str, str, QRect]] = []

    def text(self) -> str:
        lines = (" ".join(span.text for span in row if span.text) for block in self.blocks for row in block.rows)
        return "\n".join(filter(None, lines))

    def fit(self, columns: Columns, across: int, room: QRect, size: float, *, level: bool = False) -> int:
        """Stands at the top of `room` and returns the height taken. `level` makes the blocks of a row equally tall."""
        before = self.placed, self._grounds
        for share in _SHRINKING:
            height = self._lay_out(columns, across, room.width(), size * share, level=level)
            if height <= room.height():
                break
        self.setGeometry(room.left(), room.top(), room.width(), min(height, room.height()))
        self.setAccessibleDescription(self.text())
        if before != (self.placed, self._grounds):
            self.update()
        return self.height()

    def _lay_out(self, columns: Columns, across: int, whole: int, size: float, *, level: bool) -> int:
        gap, inset = em(0.4 * size), em(0.5 * size)
        width = (whole + gap) // across - gap
        made = columns(round((width - 2 * inset) / size))
        self.blocks, self.placed, self._grounds = [], [], []
        tops = [0] * across
        for index in range(max(map(len, made), default=0)):
            row = [(column, blocks[index]) for column, blocks in enumerate(made) if index < len(blocks)]
            grounds = []
            for column, block in row:
                pad, left = em(block.padding * size), column * (width + gap)
                top = tops[column] + (em(block.above * size) if index else 0)
                area = QRect(left + inset, top + pad, width - 2 * inset, 0)
                placed, height = lay_out(sized(block.rows, size), area, _LEADING)
                self.blocks.append(block)
                self.placed += placed
                grounds.append(QRect(left, top, width, height + 2 * pad))
            tallest = max(ground.height() for ground in grounds)
            for (column, block), ground in zip(row, grounds, strict=True):
                ground.setHeight(tallest if level else ground.height())
                self._grounds.append((block.fill, block.edge, ground))
                tops[column] = ground.bottom() + 1
        return max(tops)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for fill, edge, ground in self._grounds:
                if fill:
                    painter.setPen(colour(edge or fill))
                    painter.setBrush(colour(fill))
                    painter.drawRoundedRect(QRectF(ground).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            for span, rect in self.placed:
                paint_piece(painter, span, rect)
