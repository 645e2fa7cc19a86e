"""Lucide's icons, in the theme's colours."""

from functools import cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFont, QIcon, QPainter, QPixmap

from tracker.resources_folder import RESOURCES, read_toml
from tracker.ui.widgets.theme import colour, family_in, themed

_SIDE, _GAP = 60, 13
"""In pixels, which is enough for any scaling. The gap stands between the icon and the words after it."""


@cache
def _letters() -> dict[str, str]:
    return {name: chr(code) for name, code in read_toml(RESOURCES / "fonts" / "icons.toml").items()}


@themed()
def icon_of(name: str, tint: str) -> QIcon:
    picture, glyphs = QPixmap(_SIDE + _GAP, _SIDE), QFont(family_in("lucide.ttf"))
    picture.fill(Qt.GlobalColor.transparent)
    glyphs.setPixelSize(_SIDE)
    with QPainter(picture) as painter:
        painter.setFont(glyphs)
        painter.setPen(colour(tint))
        painter.drawText(QRect(0, 0, _SIDE, _SIDE), Qt.AlignmentFlag.AlignCenter, _letters()[name])
    return QIcon(picture)
