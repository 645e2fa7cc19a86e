"""Painting lines of text and small shapes. Each is shaped or smoothed once, as the same ones recur all evening."""

import re
from collections.abc import Callable, Hashable
from typing import Literal, TypeVar

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPen, QPixmap, QStaticText

from tracker.rules.record import Record
from tracker.ui.widgets.theme import colour, font, metrics, themed

Look = TypeVar("Look", bound=Hashable)
_MOST_TEXTS, _MOST_SHAPES = 2000, 200
_LARGEST_SHAPE = 30_000
"""In pixels. A larger one would take too much memory to keep."""


@themed(_MOST_TEXTS)
def advance(text: str, scale: float, bold: bool) -> int:
    return metrics(scale, bold=bold).horizontalAdvance(text)


def text_width(text: str, scale: float = 1, *, bold: bool = False) -> int:
    """With a pixel to spare."""
    return advance(text, scale, bold) + 1 if text else 0


def cut_text(text: str, scale: float, bold: bool, width: int) -> str:
    """Loses its end, but for a closing figure: that is what tells "Bandit 1" from "Bandit 2"."""
    if advance(text, scale, bold) <= width:
        return text
    stem, _, last = text.rpartition(" ")
    figure = f" {last}" if stem and last.replace("/", "").isdecimal() else ""
    room = width - advance(figure, scale, bold)
    return metrics(scale, bold=bold).elidedText(text.removesuffix(figure), Qt.TextElideMode.ElideRight, room) + figure


def briefly(text: str, scale: float, width: int) -> str:
    """The whole text, or as many of its clauses as fit. It is empty if the first does not."""
    ends = (found.start() for found in re.finditer(r" \(|[:;,] |$", text))
    return next((text[:end] for end in reversed(list(ends)) if text_width(text[:end], scale) <= width), "")


class _Shaped(Record, frozen=True):
    text: QStaticText
    font: QFont
    width: int
    height: int


@themed(_MOST_TEXTS)
def _shaped(text: str, scale: float, bold: bool) -> _Shaped:
    shaped = QStaticText(text)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    return _Shaped(shaped, font(scale, bold=bold), advance(text, scale, bold), metrics(scale, bold=bold).height())


def write(
    painter: QPainter,
    rect: QRect,
    text: str,
    tint: str,
    scale: float = 1,
    *,
    bold: bool = False,
    align: Literal["left", "centre", "right"] = "left",
) -> None:
    """One line, cut short if it does not fit."""
    if not text:
        return
    shaped, room = _shaped(text, scale, bold), rect.width()
    if shaped.width > room:
        shaped = _shaped(metrics(scale, bold=bold).elidedText(text, Qt.TextElideMode.ElideRight, room + 1), scale, bold)
    indent = 0 if align == "left" else (room - shaped.width) // (1 if align == "right" else 2)
    painter.setFont(shaped.font)
    painter.setPen(colour(tint))
    painter.drawStaticText(rect.x() + indent, rect.y() + (rect.height() - shaped.height + 1) // 2, shaped.text)


def fill(painter: QPainter, rect: QRect, tint: str) -> None:
    """`fillRect`, without the milliseconds that PySide spends loading gradients to choose among its overloads."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour(tint))
    painter.drawRect(rect)


@themed(_MOST_SHAPES)
def _stamp(draw: Callable[..., None], look: Hashable, width: int, height: int, sharpness: float) -> QPixmap:
    picture = QPixmap(round(width * sharpness), round(height * sharpness))
    picture.setDevicePixelRatio(sharpness)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, look, QRectF(0, 0, width, height))
    return picture


def stamp(painter: QPainter, rect: QRect, draw: Callable[[QPainter, Look, QRectF], None], look: Look) -> None:
    """Paints what `draw` would. That may depend only on `look`, the size and the theme."""
    width, height = rect.width(), rect.height()
    if width * height > _LARGEST_SHAPE:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw(painter, look, QRectF(rect))
    elif width > 0 and height > 0:
        picture = _stamp(draw, look, width, height, painter.deviceTransform().m11())
        painter.drawPixmap(rect.x(), rect.y(), picture)


class Plate(Record, frozen=True):
    """A rounded rectangle. `ground` and `edge` name theme colours, and either may be empty."""

    ground: str
    edge: str
    radius: float
    thickness: int = 1
    dashed: bool = False

    def paint(self, painter: QPainter, rect: QRect) -> None:
        if self.ground or self.edge:
            stamp(painter, rect, _draw_plate, self)


def _draw_plate(painter: QPainter, plate: Plate, rect: QRectF) -> None:
    line = Qt.PenStyle.DashLine if plate.dashed else Qt.PenStyle.SolidLine
    painter.setPen(QPen(colour(plate.edge), plate.thickness, line) if plate.edge else Qt.PenStyle.NoPen)
    painter.setBrush(colour(plate.ground) if plate.ground else Qt.BrushStyle.NoBrush)
    inset = plate.thickness / 2 if plate.edge else 0
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), plate.radius, plate.radius)
