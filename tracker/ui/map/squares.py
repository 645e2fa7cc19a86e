"""Paints the lettered squares over a map, with their names along its top and left edges."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QTransform

from tracker.play.report.squares import column_name, row_name
from tracker.ui.map.marks import see_through
from tracker.ui.widgets.theme import SMALL, colour, em, font


def paint_squares(painter: QPainter, to_screen: QTransform, room: QRectF, side: int, size: float) -> None:
    """Where the squares are too small for their names, only every so many is drawn."""
    shown, step, edge = to_screen.inverted()[0].mapRect(room), side * to_screen.m11(), em(1.5 * size)
    zero, every = to_screen.map(QPointF()), math.ceil(1.2 * edge / step)

    def numbers(first: float, last: float) -> range:
        return range(math.floor(first / side / every) * every, math.ceil(last / side), every)

    columns = {index: zero.x() + index * step for index in numbers(shown.left(), shown.right())}
    rows = {index: zero.y() + index * step for index in numbers(shown.top(), shown.bottom())}
    painter.setPen(QPen(see_through("muted", 0.3), 0))
    painter.drawLines([QLineF(x, 0, x, room.bottom()) for x in columns.values()])
    painter.drawLines([QLineF(0, y, room.right(), y) for y in rows.values()])
    painter.fillRect(QRectF(0, 0, room.width(), edge), see_through("window", 0.85))
    painter.fillRect(QRectF(0, edge, 1.2 * edge, room.height()), see_through("window", 0.85))
    painter.setPen(colour("text"))
    painter.setFont(font(SMALL * size, bold=True))
    names = [
        (QRectF(x, 0, step, edge), column_name(index)) for index, x in columns.items() if x + step / 2 > 1.5 * edge
    ]
    names += [
        (QRectF(0, y, 1.2 * edge, step), row_name(index)) for index, y in rows.items() if y + step / 2 > 1.4 * edge
    ]
    for place, name in names:
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name)
