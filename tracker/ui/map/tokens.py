"""Tokens and their captions. They keep their size at any zoom, so each is painted once and then only copied."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPixmap, QRegion, QTransform

from tracker.rules.map.records import Point
from tracker.ui.map.board import Face, Shape, Token
from tracker.ui.map.marks import polygon, see_through
from tracker.ui.widgets.text import elided
from tracker.ui.widgets.theme import colour, em, font, metrics

TINTS: dict[Shape, str] = {"disc": "calm", "square": "harm", "diamond": "muted", "horse": "wood", "item": "accent"}
_MOST_KEPT = 600
_AROUND = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)


class Placed(NamedTuple):
    """A token on the screen. Its caption is left out where there is no room for it."""

    token: Token
    centre: QPoint
    body: QPixmap
    caption: QPixmap | None = None
    caption_at: QPoint = QPoint()


class TokenPainter:
    def __init__(self, portrait: Callable[[str], QPixmap | None], size: float, ratio: float) -> None:
        self._portrait, self.size, self.ratio = portrait, size, ratio
        self.radius = em(0.92 * size)
        self._bodies: dict[Face, QPixmap] = {}
        self._captions: dict[tuple[str, tuple[str, ...], bool], QPixmap] = {}

    def lay_out(self, tokens: Sequence[Token], to_screen: QTransform) -> list[Placed]:
        """Characters get their captions first, each on a side where nothing else lies."""
        if len(self._bodies) + len(self._captions) > _MOST_KEPT:
            self._forget_all_but(tokens)
        placed, heaps, taken = [], Counter[Point](), QRegion()
        centres = self._apart(tokens, to_screen)
        for token in tokens:
            centre = centres[token.id]
            if token.face.shape == "item":
                # What is dropped lies at its owner's feet, where their token would cover it.
                centre += QPoint(round(-self.radius * (1.4 + 0.8 * heaps[token.at])), round(self.radius * 0.8))
                heaps[token.at] += 1
            placed.append(Placed(token, centre, self._body(token.face)))
            reach = self._reach(token)
            taken += QRect(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)
        for index, one in reversed(list(enumerate(placed))):
            if one.token.name:
                caption = self._caption(one.token)
                sides = self._sides(one, caption)
                needed = sides[0] if one.token.face.active or one.token.remarks else None
                if place := next((side for side in sides if not taken.intersects(side)), needed):
                    placed[index] = one._replace(caption=caption, caption_at=place.topLeft())
                    taken += place
        return placed

    def _forget_all_but(self, tokens: Sequence[Token]) -> None:
        faces, wordings = {token.face for token in tokens}, {(token.name, token.remarks) for token in tokens}
        self._bodies = {face: body for face, body in self._bodies.items() if face in faces}
        self._captions = {key: caption for key, caption in self._captions.items() if key[:2] in wordings}

    def _apart(self, tokens: Sequence[Token], to_screen: QTransform) -> dict[int, QPoint]:
        """Those who stand on one point are drawn round it, so that each can be seen and clicked.

        A ridden horse, which has no name on the map, stays under its rider.
        """
        centres = {token.id: to_screen.map(QPointF(*token.at)).toPoint() for token in tokens}
        near, taken = QPoint(self.radius * 2 // 3, self.radius * 2 // 3), QRegion()
        ring = [QPoint(), *(QPoint(x, y) * (self.radius * 3 // 2) for x, y in _AROUND)]
        standing = [token for token in tokens if token.face.shape != "item" and token.name]
        for token in sorted(standing, key=lambda one: (one.is_character, one.id)):
            spots = (centres[token.id] + step for step in ring)
            centres[token.id] = centre = next((spot for spot in spots if not taken.contains(spot)), centres[token.id])
            taken += QRect(centre - near, centre + near)
        return centres | _side_by_side({token.id: centres[token.id] for token in standing}, 2 * self.radius)

    def paint(self, painter: QPainter, placed: list[Placed]) -> None:
        corner = QPoint(2 * self.radius, 2 * self.radius)
        for one in placed:
            painter.drawPixmap(one.centre - corner, one.body)
        for one in placed:
            if one.caption:
                painter.drawPixmap(one.caption_at, one.caption)

    def covered(self, placed: list[Placed]) -> list[QRectF]:
        half = QPoint(self.radius, self.radius)
        bodies = [QRectF(one.centre - half, one.centre + half) for one in placed]
        return bodies + [QRectF(one.caption_at, one.caption.deviceIndependentSize()) for one in placed if one.caption]

    def under(self, placed: list[Placed], point: QPointF) -> Token | None:
        """The nearest within reach; of equals, the one on top."""
        gaps = [
            (math.hypot(one.centre.x() - point.x(), one.centre.y() - point.y()), one.token) for one in reversed(placed)
        ]
        near = [(gap, token) for gap, token in gaps if gap <= self._reach(token) + 3]
        return min(near, key=lambda found: found[0])[1] if near else None

    def _reach(self, token: Token) -> int:
        return self.radius // 2 if token.face.shape == "item" else self.radius

    def _sides(self, one: Placed, caption: QPixmap) -> list[QRect]:
        size, gap = caption.deviceIndependentSize().toSize(), self._reach(one.token) + 3
        width, height = size.width(), size.height()
        below, above = (-width // 2, gap), (-width // 2, -gap - height)
        right, left = (gap + 3, -height // 2), (-gap - 3 - width, -height // 2)
        faces_down = one.token.is_character and 45 < one.token.face.facing < 135
        offsets = (above, right, left, below) if faces_down else (below, right, left, above)
        return [QRect(one.centre + QPoint(*offset), size) for offset in offsets]

    def _blank(self, width: int, height: int) -> QPixmap:
        pixmap = QPixmap(math.ceil(width * self.ratio), math.ceil(height * self.ratio))
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        return pixmap

    def _caption(self, token: Token) -> QPixmap:
        dim = token.face.out or not token.is_character
        key = token.name, token.remarks, dim
        if key not in self._captions:
            scale = 0.85 * self.size
            measure = metrics(scale)
            name = elided(token.name, measure, em(10 * self.size))
            lines = [(name, "muted" if dim else "text"), *((remark, "accent") for remark in token.remarks)]
            width, height = max(measure.horizontalAdvance(text) for text, _ in lines) + 6, measure.height()
            self._captions[key] = self._blank(width, height * len(lines))
            with QPainter(self._captions[key]) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(see_through("ground", 0.88))
                painter.drawRoundedRect(QRectF(0, 0, width, height * len(lines)), 4, 4)
                painter.setFont(font(scale))
                for row, (text, tint) in enumerate(lines):
                    painter.setPen(colour(tint))
                    painter.drawText(QRect(0, row * height, width, height), Qt.AlignmentFlag.AlignCenter, text)
        return self._captions[key]

    def _body(self, face: Face) -> QPixmap:
        if face not in self._bodies:
            self._bodies[face] = self._blank(4 * self.radius, 4 * self.radius)
            with QPainter(self._bodies[face]) as painter:
                painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
                painter.translate(2 * self.radius, 2 * self.radius)
                painter.setPen(QPen(colour("window"), 1.5))
                painter.setBrush(colour("faint" if face.out else TINTS[face.shape]))
                if face.shape == "horse":
                    self._paint_horse(painter, face)
                elif face.shape == "item":
                    painter.drawPath(_outline("diamond", self.radius * 0.42))
                else:
                    self._paint_character(painter, face)
        return self._bodies[face]

    def _paint_horse(self, painter: QPainter, face: Face) -> None:
        unit = self.radius
        painter.setPen(QPen(colour("wood_edge"), 1.5))
        painter.rotate(face.facing)
        painter.drawEllipse(QPointF(-0.25 * unit, 0), 1.4 * unit, 0.68 * unit)
        painter.drawEllipse(QPointF(1.35 * unit, 0), 0.58 * unit, 0.32 * unit)

    def _paint_character(self, painter: QPainter, face: Face) -> None:
        unit, outline = self.radius, _outline(face.shape, self.radius)
        square = QRectF(-unit, -unit, 2 * unit, 2 * unit)
        self._paint_ring(painter, face)
        painter.setOpacity(0.6 if face.hidden else 1)
        if not face.out:
            tip = unit * (1.9 if face.active or face.hidden else 1.65)
            nose = polygon(((0.8 * unit, -0.5 * unit), (tip, 0), (0.8 * unit, 0.5 * unit)))
            painter.drawPolygon(QTransform().rotate(face.facing).map(nose))
        painter.drawPath(outline)
        if portrait := self._portrait(face.portrait):
            painter.setClipPath(_outline(face.shape, unit - 2.5))
            side = round(2 * unit * self.ratio)
            small = portrait.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)
            painter.drawPixmap(square, small, small.rect())
            painter.setClipping(False)
        else:
            painter.setPen(colour("on_accent"))
            painter.setFont(font((1, 1, 0.8, 0.65)[min(len(face.letters), 3)] * self.size, bold=True))
            painter.drawText(square, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, face.letters)
        painter.setOpacity(1)
        if face.out:
            painter.setPen(QPen(colour("text"), 2 * self.size))
            painter.drawLine(square.topLeft(), square.bottomRight())
            painter.drawLine(square.topRight(), square.bottomLeft())

    def _paint_ring(self, painter: QPainter, face: Face) -> None:
        if face.active or face.hidden:
            pen = QPen(colour("accent"), 2.5 * self.size) if face.active else QPen(colour("text"), 1.5 * self.size)
            pen.setStyle(Qt.PenStyle.DotLine if face.hidden else Qt.PenStyle.SolidLine)
            ring = _outline(face.shape, self.radius + 3 * self.size)
            painter.strokePath(ring, QPen(colour("window"), 5 * self.size))
            painter.strokePath(ring, pen)


def _side_by_side(centres: dict[int, QPoint], width: int) -> dict[int, QPoint]:
    """Tokens that overlap, as in melee, each give way by half, so that both sets of initials can be read."""
    moved = dict(centres)
    across = sorted((centre.x(), centre.y(), key) for key, centre in centres.items())
    for index, (x, y, key) in enumerate(across):
        for other_x, other_y, other in across[index + 1 :]:
            if other_x - x >= width:
                break
            if 0 < (gap := math.hypot(other_x - x, other_y - y)) < width:
                step = QPoint(other_x - x, other_y - y) * ((width - gap) / gap / 2)
                moved[key], moved[other] = moved[key] - step, moved[other] + step
    return moved


def _outline(shape: Shape, radius: float) -> QPainterPath:
    path = QPainterPath()
    if shape == "disc":
        path.addEllipse(QPointF(), radius, radius)
        return path
    half = radius * 0.92
    path.addRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), radius / 4, radius / 4)
    return QTransform().rotate(45).map(path) if shape == "diamond" else path
