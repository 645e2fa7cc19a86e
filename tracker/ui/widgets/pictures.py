"""The pictures that a campaign stores, ready to be drawn."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QPixmapCache

from tracker.store.errors import TaktError
from tracker.ui.controller import Controller

_CACHE_KILOBYTES = 80_000
"""Room for one map of the largest size, and the portraits."""


def stored_pixmap(controller: Controller, key: str, width: int = 0) -> QPixmap | None:
    """A key names the same bytes in any campaign. A picture that cannot be read is left out, and the fight goes on."""
    if not key:
        return None
    pixmap, name = QPixmap(), f"{key} {width}"
    if not QPixmapCache.find(name, pixmap):
        try:
            data = controller.campaign.picture(key)
        except TaktError:
            return None
        if not (data and pixmap.loadFromData(data)):
            return None
        pixmap = pixmap.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation) if width else pixmap
        QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
        QPixmapCache.insert(name, pixmap)
    return pixmap
