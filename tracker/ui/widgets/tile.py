"""A painted button that shows its key. It costs far less to change and to draw than a styled one."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from tracker.ui.widgets.builders import plain_tip
from tracker.ui.widgets.ink import Plate, briefly, text_width, write
from tracker.ui.widgets.theme import colour, em
from tracker.wording.i18n import tr

LINE = 1.85
"""The height of a tile of one line, in ems."""
SMALL = 0.85


class Face(NamedTuple):
    """What a tile shows. A `card` has its aside and its key on a second line; a `tick` has a box to tick."""

    text: str
    key: str = ""
    aside: str = ""
    chosen: bool = False
    dimmed: bool = False
    shape: Literal["button", "card", "tab", "tick", "primary"] = "button"
    tip: str = ""
    name: str = ""


def _room(small_text: str, *, bold: bool) -> int:
    return text_width(small_text, SMALL, bold=bold) + em(0.4) if small_text else 0


def _scale(face: Face) -> float:
    return 0.94 if face.shape in ("card", "tab") else 1


def _padding(face: Face) -> int:
    return em(0.2 if face.shape in ("tab", "tick") else 0.35 if len(face.text) == 1 else 0.5)


def width_for(face: Face) -> int:
    small = _room(face.key, bold=True) + _room(face.aside, bold=False)
    text = text_width(face.text, _scale(face), bold=face.shape in ("primary", "tab"))
    inside = max(text, small) if face.shape == "card" else text + small
    return inside + 2 * _padding(face) + (em(1.35) if face.shape == "tick" else 0)


class Tile(QAbstractButton):
    """A click leaves the focus where the GM types; the arrows can bring it here."""

    def __init__(self, parent: QWidget | None, press: Callable[[], object], face: Face | None = None) -> None:
        super().__init__(parent)
        self.face = Face("")
        self.wanted_width = 0
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(lambda: press())
        if face:
            self.wear(face)

    def wear(self, face: Face) -> None:
        if face == self.face:
            return
        self.face = face
        self.setAccessibleName(face.name or face.text)
        self.setAccessibleDescription(face.aside)
        self.setToolTip(plain_tip(face.tip))
        self.wanted_width = width_for(face)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.wanted_width, em(2.6 if self.face.shape == "card" else LINE))

    @property
    def key_gives_way(self) -> bool:
        """Whether a card's key goes up beside the name, to leave a long aside its whole line."""
        face = self.face
        room = self.width() - 2 * _padding(face) - _room(face.key, bold=True)
        return text_width(face.text, _scale(face)) <= room < text_width(face.aside, SMALL)

    @property
    def shown_aside(self) -> str:
        """A card that is too narrow for a reason shows its first clause, or that there is one."""
        face = self.face
        if face.shape != "card" or not face.dimmed:
            return face.aside
        key = 0 if self.key_gives_way else _room(face.key, bold=True)
        return briefly(face.aside, SMALL, self.width() - 2 * _padding(face) - key) or tr("why?")

    @property
    def aside_is_cut(self) -> bool:
        return self.shown_aside != self.face.aside

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_ground(painter)
            self._paint_words(painter, self.rect().adjusted(_padding(self.face), 0, -_padding(self.face), 0))

    def outline(self, painter: QPainter, ground: str, edge: str) -> None:
        if self.hasFocus():
            Plate(ground, "text", 6, thickness=2, dashed=self.face.shape == "button" and not self.face.chosen).paint(
                painter, self.rect()
            )
        else:
            Plate(ground, edge or ("muted" if self.underMouse() else ground), 6).paint(painter, self.rect())

    def _paint_ground(self, painter: QPainter) -> None:
        face = self.face
        if face.shape == "primary":
            self.outline(painter, "accent_back" if face.dimmed else "accent", "")
        elif face.shape in ("tab", "tick"):
            self.outline(painter, "", "")
        elif face.chosen:
            self.outline(painter, "accent_back", "accent")
        else:
            self.outline(painter, "" if face.dimmed else "raised", "line" if face.dimmed else "")
        if face.shape == "tab" and face.chosen:
            painter.setPen(QPen(colour("accent"), 2))
            painter.drawLine(
                _padding(self.face), self.height() - 1, self.width() - _padding(self.face), self.height() - 1
            )
        elif face.shape == "tick":
            box = QRect(_padding(self.face), (self.height() - em(1)) // 2, em(1), em(1))
            (Plate("accent", "accent", 3) if face.chosen else Plate("window", "faint", 3)).paint(painter, box)
            write(painter, box.adjusted(1, 0, em(1), 0), "✓" * face.chosen, "on_accent", SMALL, bold=True)

    def _paint_words(self, painter: QPainter, area: QRect) -> None:
        face, tint, key_tint = self.face, "faint" if self.face.dimmed else "text", "accent"
        if face.shape == "primary":
            tint = key_tint = "muted" if face.dimmed else "on_accent"
        elif face.shape == "tab":
            tint, key_tint = "accent" if face.chosen else "muted", "faint"
        area = area.adjusted(em(1.35) if face.shape == "tick" else 0, 0, 0, 0)
        key, bold = _room(face.key, bold=True), face.shape in ("primary", "tab")
        if face.shape == "card":
            upper = area.adjusted(0, 2, 0, -area.height() // 2 + 1)
            write(painter, upper, face.text, tint, _scale(face))
            area = aside = area.adjusted(0, area.height() // 2, 0, -2)
            if self.key_gives_way:
                area, key = upper, 0
        else:
            write(painter, area.adjusted(0, 0, -key, 0), face.text, tint, _scale(face), bold=bold)
            aside = area.adjusted(text_width(face.text, _scale(face), bold=bold) + em(0.4), 0, 0, 0)
        write(painter, aside.adjusted(0, 0, -key, 0), self.shown_aside, "muted", SMALL)
        write(painter, area, face.key, key_tint, SMALL, bold=True, align="right")
