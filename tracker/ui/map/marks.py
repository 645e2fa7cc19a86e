"""What is drawn over the map for a moment: a path, a line of fire, a ruler, a selection, and their figures."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from tracker.rules.map.plane import Spot
from tracker.ui.widgets.theme import colour, em, font, metrics

_STEPS_ASIDE = sorted(range(16, -17, -1), key=abs)
_STYLES = {"solid": Qt.PenStyle.SolidLine, "dashed": Qt.PenStyle.DashLine, "dotted": Qt.PenStyle.DotLine}


class Stroke(NamedTuple):
    points: tuple[Spot, ...]
    tint: str = "accent"
    style: Literal["solid", "dashed", "dotted"] = "solid"
    width: float = 2.5


class Ring(NamedTuple):
    """`radius` is in text heights, as a token's is, whatever the zoom."""

    at: Spot
    tint: str = "accent"
    radius: float = 0.9
    style: Literal["solid", "dashed"] = "solid"


class Tag(NamedTuple):
    """Words near a point. A `loud` tag is filled with its tint, and stands `below` the point anyway."""

    at: Spot
    text: str
    tint: str = "accent"
    loud: bool = False
    below: bool = False


Mark: TypeAlias = Stroke | Ring | Tag


def polygon(points: Iterable[Spot]) -> QPolygonF:
    return QPolygonF([QPointF(*point) for point in points])


def see_through(tint: str, opacity: float) -> QColor:
    faded = QColor(colour(tint))
    faded.setAlphaF(opacity)
    return faded


def paint_lines(painter: QPainter, marks: Iterable[Mark], to_screen: QTransform, size: float, *, haloed: bool) -> None:
    """A halo sets a line off from a picture, which may be of any colour."""
    for mark in marks:
        if isinstance(mark, Stroke):
            line = to_screen.map(polygon(mark.points))
            if haloed:
                painter.setPen(QPen(see_through("window", 0.85), (mark.width + 3) * size))
                painter.drawPolyline(line)
            painter.setPen(QPen(colour(mark.tint), mark.width * size, _STYLES[mark.style]))
            painter.drawPolyline(line)
        elif isinstance(mark, Ring):
            painter.setPen(QPen(colour(mark.tint), 1.5 * size, _STYLES[mark.style]))
            painter.setBrush(see_through("window", 0.6) if haloed else see_through(mark.tint, 0.2))
            painter.drawEllipse(to_screen.map(QPointF(*mark.at)), em(mark.radius * size), em(mark.radius * size))


def paint_tags(
    painter: QPainter, tags: list[Tag], to_screen: QTransform, room: QRectF, tokens: list[QRectF], size: float
) -> None:
    """Each takes the nearest place in the room that is clear of the tokens and of the tags before it."""
    taken = list(tokens)
    for tag in tags:
        measure = metrics(0.92 * size, bold=tag.loud)
        text = measure.elidedText(tag.text, Qt.TextElideMode.ElideRight, round(room.width()) - em(1.2 * size))
        place = QRectF(0, 0, measure.horizontalAdvance(text) + em(1.1 * size), em(1.6 * size))
        place.moveCenter(to_screen.map(QPointF(*tag.at)) + QPointF(0, em(2.1 * size) * (tag.loud or tag.below)))
        place.moveLeft(max(min(place.left(), room.right() - place.width()), room.left()))
        place.moveTop(max(min(place.top(), room.bottom() - place.height()), room.top()))
        places = (place.translated(0, step * (place.height() + 2) / 2) for step in _STEPS_ASIDE)
        place = next((one for one in places if room.contains(one) and not any(map(one.intersects, taken))), place)
        taken.append(place)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(tag.tint) if tag.loud else see_through("window", 0.92))
        painter.drawRoundedRect(place, 6, 6)
        painter.setFont(font(0.92 * size, bold=tag.loud))
        painter.setPen(colour("on_accent" if tag.loud else tag.tint))
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
