"""The spans that cards and previews are described in (text, chips, pips): laying them out and painting them."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeAlias

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from tracker.rules.record import Record, replace
from tracker.ui.widgets.ink import Plate, advance, cut_text, stamp, write
from tracker.ui.widgets.theme import colour, em, font, metrics

Look: TypeAlias = Literal[
    "text", "strong", "title", "small", "prose", "chip", "cell", "button", "pips", "boxes", "bar", "track", "mark",
    "stripe", "picture", "gap",
]  # fmt: skip


class Span(Record, frozen=True):
    """`tint` names a theme colour. `pips`, `boxes` and `bar` show `filled` of `total`. `width` is the least, in ems.

    A `mark` is a shape with `total` corners: a disc, a triangle or a square. A `track` is `total` boxes, of which the
    first hold the signs of `text`. `size` scales any span.
    `prose` has a row to itself, and its `width` is an indent.
    """

    text: str = ""
    look: Look = "text"
    tint: str = ""
    press: Callable[[], object] | None = None
    tip: str = ""
    filled: float = 0
    total: int = 0
    width: float = 0
    size: float = 1
    picture: QPixmap | None = None


GAP = Span(look="gap")
"""Takes up the spare width. A row with a gap never wraps: it is shortened instead."""

Row: TypeAlias = Sequence[Span]
Layout: TypeAlias = tuple[list[tuple[Span, QRect]], int]
_SCALES: dict[str, tuple[float, bool]] = {
    "strong": (1, True), "title": (1.15, True), "small": (0.9, False), "prose": (0.9, False), "chip": (0.92, False),
    "button": (1.1, False), "cell": (1.15, True),
}  # fmt: skip
_GAUGES = "pips", "boxes", "bar", "track"
_WORDS, _LEAST_SHARE = ("text", "strong", "title", "small"), 0.48
_SHAPES = *_GAUGES, "mark", "stripe"
_STEPS = {"pips": 0.8, "boxes": 0.92, "track": 1.0}
LINE = 1.85
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def sized(rows: Iterable[Row], size: float) -> list[Row]:
    return [[span if span is GAP else replace(span, size=span.size * size) for span in row] for row in rows]


def _type(span: Span) -> tuple[float, bool]:
    """The scale of a span's text, and whether it is bold."""
    scale, bold = _SCALES.get(span.look, (1, False))
    return scale * span.size, bold


def _width(span: Span, unit: int) -> int:
    unit = round(unit * span.size)
    if span.look in _STEPS and not span.width:
        return round(unit * _STEPS[span.look] * span.total)
    least = round(unit * (span.width or (1.6 if span.look == "button" else 0)))
    if not span.text or span.look == "track":
        return least
    return max(least, advance(span.text, *_type(span)) + (unit if span.look == "chip" else 2))


def width_of(row: Row) -> int:
    """The width that shows a row whole, on one line."""
    unit = em(1)
    return sum(_width(span, unit) for span in row) + em(0.3) * (len(row) - 1)


def _shorten(row: Row, widths: list[int], lack: int) -> None:
    """Takes from a gauge that stays readable, or else from the widest span, which other words may not crowd out."""
    gauges = (index for index, span in enumerate(row) if span.look in _GAUGES and widths[index] > 3 * lack)
    first = max(gauges, key=widths.__getitem__, default=widths.index(max(widths)))
    widths[first] -= lack
    others = [index for index, span in enumerate(row) if index != first and span.look in _WORDS and not span.width]
    if others and row[first].look in _WORDS:
        second = max(others, key=widths.__getitem__)
        both = widths[first] + widths[second]
        widths[first] = max(widths[first], round(both * _LEAST_SHARE))
        widths[second] = both - widths[first]


def lay_out(rows: Sequence[Row], area: QRect, leading: float = LINE) -> Layout:
    """Each span's place, and the height taken. `leading` is a line's height, in ems."""
    unit, space = em(1), em(0.3)
    placed, left, room, y = [], area.left(), area.width(), area.top()
    for row in filter(None, rows):
        if row[0].look == "prose":
            indent = round(unit * row[0].width * row[0].size)
            scale, bold = _type(row[0])
            height = metrics(scale, bold=bold).boundingRect(0, 0, room - indent, 0, _WRAPPED, row[0].text).height()
            placed.append((row[0], QRect(left + indent, y, room - indent, height)))
            y += height + (space if leading == LINE else 1)
            continue
        line = round(unit * leading * max(span.size for span in row))
        widths = [min(_width(span, unit), room) for span in row]
        if GAP in row:
            spare = room - sum(widths) - space * (len(row) - 1)
            if spare >= 0:
                widths[row.index(GAP)] += spare
            else:
                _shorten(row, widths, -spare)
        x = left
        for span, width in zip(row, widths, strict=True):
            if x > left and x + width > left + room:
                x, y = left, y + line
            if span.look != "gap":
                placed.append((span, QRect(x, y, width, line)))
            x += width + space
        y += line
    return placed, y - area.top()


def paint_piece(painter: QPainter, span: Span, rect: QRect) -> None:
    if span.look == "picture":
        _paint_picture(painter, span, rect)
    elif span.look in _SHAPES:
        stamp(painter, rect, _paint_track if span.look == "track" else _paint_gauge, looks_of(span))
    else:
        _paint_text(painter, span, rect)


def looks_of(span: Span) -> Span:
    """Equal for spans that are painted alike. A picture goes by its text."""
    return Span(span.text, span.look, span.tint, None, "", span.filled, span.total, span.width, span.size)


def _paint_text(painter: QPainter, span: Span, rect: QRect) -> None:
    scale, bold = _type(span)
    tint = span.tint or ("muted" if span.look in ("small", "prose", "button") else "text")
    if span.look == "prose":
        painter.setFont(font(scale, bold=bold))
        painter.setPen(colour(tint))
        painter.drawText(rect, _WRAPPED, span.text)
        return
    if span.look == "chip":
        inset = 2 if rect.height() > em(1.6) else 1
        plate = Plate(f"{span.tint}_back" if span.tint else "raised", "", rect.height() / 2 - 2)
        plate.paint(painter, rect.adjusted(0, inset, 0, -inset))
        rect = rect.adjusted(3, 0, -3, 0)
    elif span.look == "cell":
        Plate(span.tint and f"{span.tint}_back", span.tint or "faint", 3).paint(painter, rect.adjusted(0, 1, 0, -1))
    centred = span.look in ("chip", "cell", "button") or (span.look == "strong" and span.width)
    text = cut_text(span.text, scale, bold, rect.width())
    if text != span.text and span.look == "small" and ", " in text:
        text = text.rpartition(", ")[0] + "…"  # A list loses whole entries.
    write(painter, rect, text, tint, scale, bold=bold, align="centre" if centred else "left")


def cut(span: Span, width: int) -> Span:
    return replace(span, text=cut_text(span.text, *_type(span), width - 2))


def _paint_picture(painter: QPainter, span: Span, rect: QRect) -> None:
    side = min(rect.width(), rect.height())
    if span.picture:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(QRect(rect.left(), rect.center().y() - side // 2, side, side), span.picture)


def _paint_track(painter: QPainter, span: Span, rect: QRectF) -> None:
    """The signs are strokes, as on a paper sheet: letters would not be readable at this size."""
    step = rect.width() / max(span.total, 1)
    side = min(step - 2, rect.height() - 4)
    for index in range(span.total):
        box = QRectF(rect.left() + index * step + 0.5, rect.center().y() - side / 2, side, side)
        sign = span.text[index : index + 1]
        painter.setPen(colour(span.tint if sign else "line"))
        painter.setBrush(colour(span.tint if sign == "*" else f"{span.tint}_back") if sign else Qt.BrushStyle.NoBrush)
        painter.drawRect(box)
        if sign:
            painter.drawLine(box.bottomLeft(), box.topRight())
        if sign == "X":
            painter.drawLine(box.topLeft(), box.bottomRight())


def _paint_gauge(painter: QPainter, span: Span, rect: QRectF) -> None:
    tint, size = colour(span.tint or "text"), em(0.62 * span.size)
    top = rect.center().y() - size / 2
    painter.setPen(Qt.PenStyle.NoPen)
    if span.look == "stripe":
        painter.setBrush(tint)
        painter.drawRect(QRectF(rect.left(), rect.top() + 2, size / 3, rect.height() - 4))
        return
    if span.look == "mark":
        painter.setBrush(tint)
        box = QRectF(rect.left(), top - 1, size + 2, size + 2)
        if span.total == 3:
            painter.drawPolygon([box.bottomLeft(), QPointF(box.center().x(), box.top()), box.bottomRight()])
        else:
            painter.drawRoundedRect(box, *(0, 0) if span.total else (size, size))
        return
    if span.look == "bar":
        for share, brush in ((1, colour("raised")), (span.filled, tint)):
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(rect.left(), top, rect.width() * share, size), 2, 2)
        return
    step = rect.width() / max(span.total, 1)
    full, dot = min(int(span.filled), span.total), min(size, max(step - 2, step * 0.75))
    for indices, brush in ((range(full), tint), (range(full, span.total), colour("line"))):
        painter.setBrush(brush)
        for left in (rect.left() + index * step + 1 for index in indices):
            if span.look == "pips":
                inset = 0 if brush is tint else dot / 5
                painter.drawEllipse(
                    QRectF(left + inset, top + inset + (size - dot) / 2, dot - 2 * inset, dot - 2 * inset)
                )
            else:
                painter.drawRect(round(left), round(top), round(step - 2), size)
