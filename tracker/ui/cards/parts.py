"""The parts of a card: the emblem, a counter, a track of boxes, and a thing in hand with its rounds."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QAbstractButton, QFrame, QLabel, QWidget

from tracker.rules.character import OPPONENTS, PLAYERS
from tracker.rules.items import Item
from tracker.rules.labels import carried_label
from tracker.ui.cards.card_face import side_tint
from tracker.ui.cards.gauges import Gauge
from tracker.ui.widgets.builders import label, plain_tip, restyle
from tracker.ui.widgets.layouts import column, row
from tracker.ui.widgets.text import PressButton, ShortButton, ShortLabel, initials
from tracker.ui.widgets.theme import SMALL, colour, em, font
from tracker.wording import words
from tracker.wording.i18n import tr

_MOST_PIPS, _PIP, _BOX = 8, 0.85, 1.45
_BOX_COLOURS = {
    "": ("window", "line", "harm"),
    "/": ("panel", "harm", "harm"),
    "X": ("harm_back", "harm_back", "harm"),
    "*": ("harm", "harm", "on_accent"),
}
"""By its sign: a box's ground, edge and ink."""
_CENTRE = Qt.AlignmentFlag.AlignCenter


def side_shape(side: str, box: QRectF) -> QPainterPath:
    """A disc for the players, a square for their opponents, and a diamond for anyone else."""
    shape, centre = QPainterPath(), box.center()
    if side == PLAYERS:
        shape.addEllipse(box)
    elif side == OPPONENTS:
        shape.addRoundedRect(box, box.width() / 6, box.width() / 6)
    else:
        x, y = centre.x(), centre.y()
        shape.addPolygon(
            [QPointF(x, box.top()), QPointF(box.right(), y), QPointF(x, box.bottom()), QPointF(box.left(), y)]
        )
        shape.closeSubpath()
    return shape


def plain_button(scale: float, role: str = "bare", *, bold: bool = False) -> ShortButton:
    widget = ShortButton(role)
    widget.setFont(font(scale, bold=bold))
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    return widget


def sign_button(sign: str, scale: float, press: Callable[[], object] | None = None) -> PressButton:
    widget = PressButton("step", press)
    widget.setText(sign)
    widget.setFont(font(scale))
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    return widget


def _step_buttons(scale: float, step: Callable[[int], object]) -> list[PressButton]:
    pair = [sign_button(sign, scale * 1.15, partial(step, by)) for sign, by in (("−", -1), ("+", 1))]
    for widget in pair:
        widget.setFixedSize(em(1.7 * scale), em(1.5 * scale))
    return pair


def _name_steps(less: QWidget, more: QWidget, name: str) -> None:
    for widget, text in ((less, tr("{counter}: one less")), (more, tr("{counter}: one more"))):
        widget.setAccessibleName(text.format(counter=name))
        widget.setToolTip(plain_tip(widget.accessibleName()))


class Emblem(QAbstractButton):
    """The portrait or the initials, in the shape and the colour of the side."""

    def __init__(self, scale: float) -> None:
        super().__init__()
        self.portrait: QPixmap | None = None
        self._shown = "", "", False, 0
        self.setFont(font(SMALL * scale, bold=True))
        self.setFixedSize(em(2.3 * scale), em(2.3 * scale))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_person(self, name: str, side: str, out: bool, portrait: QPixmap | None) -> None:
        shown = name, side, out, portrait.cacheKey() if portrait else 0
        if shown != self._shown:
            self._shown, self.portrait = shown, portrait
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        name, side, out, _ = self._shown
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(0.6 if out else 1)
            painter.fillPath(side_shape(side, box), colour(side_tint(side)))
            if self.portrait and not out:
                painter.setClipPath(side_shape(side, box.adjusted(2, 2, -2, -2)))
                painter.drawPixmap(self.rect(), self.portrait)
            else:
                painter.setPen(colour("on_accent"))
                painter.drawText(box, _CENTRE, "×" if out else initials(name))


class CounterBox(QFrame):
    """The name above a figure between − and +; or, if `slim`, all on one line. `stepped` has the trait and the step."""

    stepped = Signal(str, int)

    def __init__(self, scale: float, *, slim: bool, live: bool) -> None:
        super().__init__()
        self.gauge: Gauge | None = None
        self.setProperty("role", "well")
        self.caption, self.figure = ShortLabel(role="muted", scale=SMALL * scale), QLabel()
        self.figure.setFont(font(scale * (1.05 if slim else 1.45), bold=True))
        self.figure.setAlignment(_CENTRE)
        self.figure.setFixedHeight(max(em(1.5 * scale), self.figure.fontMetrics().ascent()))
        self._steps = _step_buttons(scale, self._step) if live else []
        figures = row(*self._steps[:1], self.figure, *self._steps[1:], spacing=0)
        figures.setStretchFactor(self.figure, 1)
        if slim:
            self.figure.setMinimumWidth(em(2.9 * scale))
            whole = row(self.caption, None, figures)
            whole.setContentsMargins(em(0.6), 0, 3, 0)
            self.setLayout(whole)
        else:
            self.caption.setAlignment(_CENTRE)
            stacked = column(self.caption, figures, spacing=0)
            stacked.setContentsMargins(3, 1, 3, 2)
            self.setLayout(stacked)

    def _step(self, by: int) -> None:
        if self.gauge:
            self.stepped.emit(self.gauge.trait, by)

    def show_gauge(self, gauge: Gauge) -> None:
        if gauge == self.gauge:
            return
        if self._steps and (self.gauge is None or gauge.name != self.gauge.name):
            _name_steps(self._steps[0], self._steps[1], gauge.name)
        self.gauge = gauge
        self.caption.say(gauge.name)
        self.figure.setText(str(gauge.value))
        self.figure.setToolTip(plain_tip(gauge.tip))
        restyle(self.figure, tint=gauge.tint if gauge.value else "faint")


class Track(QWidget):
    """Boxes that hold a sign each, as on a paper sheet. `pressed` has the index of a box.

    They are painted, since as widgets they were a quarter of the time that a Vampire fight took to open.
    """

    pressed = Signal(int)

    def __init__(self, scale: float) -> None:
        super().__init__()
        self.gauge = Gauge("", "", 0, 0)
        self.setFont(font(scale, bold=True))
        self.setFixedHeight(em(_BOX * scale))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def show_gauge(self, gauge: Gauge) -> None:
        if gauge != self.gauge:
            self.gauge = gauge
            self.setAccessibleName(gauge.tip)
            self.update()

    def boxes(self) -> list[QRectF]:
        """They grow narrower to leave the note its room."""
        gap, room = em(0.15), self.width() - self.fontMetrics().horizontalAdvance(self.gauge.note)
        pitch = min(self.height() + gap, room // max(self.gauge.most, 1))
        return [QRectF(index * pitch, 0, pitch - gap, self.height()) for index in range(self.gauge.most)]

    def _index_at(self, event: QMouseEvent) -> int | None:
        return next((index for index, box in enumerate(self.boxes()) if box.contains(event.position())), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event)
        self.setToolTip("" if index is None else plain_tip("".join(self.gauge.boxes[index : index + 1])))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (index := self._index_at(event)) is not None:
            self.pressed.emit(index)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, box in enumerate(self.boxes()):
                sign = (self.gauge.signs or "")[index : index + 1]
                ground, edge, ink = _BOX_COLOURS.get(sign, _BOX_COLOURS["*"])
                painter.setBrush(colour(ground))
                painter.setPen(colour(edge))
                painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)
                if sign:
                    painter.setPen(colour(ink))
                    painter.drawText(box, _CENTRE, sign)
            painter.setPen(colour("harm"))
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, self.gauge.note)


class Pips(QWidget):
    """A click on a round takes one away, and a click on an empty place puts one in."""

    stepped = Signal(int)

    def __init__(self, scale: float) -> None:
        super().__init__()
        self.left = self.most = 0
        self.pitch = em(_PIP * scale)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rounds(self, left: int, most: int) -> None:
        if (left, most) != (self.left, self.most):
            self.left, self.most = left, most
            self.setFixedSize(QSize(self.pitch * most, round(self.pitch * 1.6)))
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.stepped.emit(-1 if event.position().x() < self.pitch * self.left else 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("text"))
            for index in range(self.most):
                painter.setBrush(colour("text") if index < self.left else Qt.BrushStyle.NoBrush)
                centre = QPointF((index + 0.5) * self.pitch, self.height() / 2)
                painter.drawEllipse(centre, self.pitch * 0.27, self.pitch * 0.27)


class Hand(QWidget):
    """A thing in hand. Its rounds are pips while they can be counted at a glance, and else a figure."""

    pressed = Signal(object)
    stepped = Signal(object, int)

    def __init__(self, scale: float, *, live: bool) -> None:
        super().__init__()
        self.item: Item | None = None
        self.name, self.pips = plain_button(SMALL * scale), Pips(scale)
        self.count: QLabel | None = None
        self._scale, self._live, self._counting = scale, live, list[QWidget]()
        self.name.press = lambda: self.pressed.emit(self.item)
        self.pips.stepped.connect(self._step)
        if live:
            self.pips.setToolTip(tr("Click a round to spend one, or an empty place to load one"))
        self._row = row(self.name, None, self.pips, spacing=0.1)
        self.setLayout(self._row)

    def _add_count(self) -> QLabel:
        count, steps = label(), _step_buttons(self._scale * 0.8, self._step) if self._live else []
        count.setFont(font(SMALL * self._scale))
        if steps:
            _name_steps(steps[0], steps[1], tr("Rounds"))
        self._counting = [*steps[:1], count, *steps[1:]]
        for widget in self._counting:
            self._row.addWidget(widget)
        return count

    def _step(self, by: int) -> None:
        self.stepped.emit(self.item, by)

    def show_item(self, item: Item) -> None:
        if item == self.item:
            return
        self.item, weapon = item, item.weapon
        left, most = (weapon.rounds, weapon.capacity) if weapon else (0, 0)
        state = f" · {tr('open')}" if weapon and weapon.open else ""
        self.name.say(words(item.name) + state, words(carried_label(item)))
        self.pips.show_rounds(left, min(most, _MOST_PIPS))
        self.pips.setVisible(0 < most <= _MOST_PIPS)
        if most > _MOST_PIPS:
            self.count = self.count or self._add_count()
            self.count.setText(f"{left}/{most}")
        for widget in self._counting:
            widget.setVisible(most > _MOST_PIPS)
