"""The pictures that a campaign stores, ready to be drawn."""

from threading import Thread

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageReader, QPixmap, QPixmapCache

from tracker.store.errors import TaktError
from tracker.ui.controller import Controller

_CACHE_KILOBYTES = 80_000
"""Room for one map of the largest size, and the portraits."""
_SMALL_BYTES = 50_000
_decoding: dict[str, tuple[Thread, list[QImage]]] = {}


def stored_pixmap(controller: Controller, key: str, width: int = 0) -> QPixmap | None:
    """A key names the same bytes in any campaign. A picture that cannot be read is left out, and the fight goes on."""
    pixmap = QPixmap()
    if key and not QPixmapCache.find(f"{key} {width}", pixmap) and pixmap.loadFromData(_stored(controller, key)):
        pixmap = pixmap.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation) if width else pixmap
        _keep(key, width, pixmap)
    return None if pixmap.isNull() else pixmap


def is_decoded(controller: Controller, key: str) -> bool:
    """Whether `stored_pixmap` would answer at once. If not, the picture is decoded in the background: ask again."""
    if key not in _decoding:
        if QPixmapCache.find(f"{key} 0", QPixmap()) or len(data := _stored(controller, key)) < _SMALL_BYTES:
            return True
        for given_up in [other for other, (thread, _) in _decoding.items() if not thread.is_alive()]:
            del _decoding[given_up]
        found: list[QImage] = []
        _decoding[key] = Thread(target=lambda: found.append(_decode(data))), found
        _decoding[key][0].start()
    if _decoding[key][0].is_alive():
        return False
    for image in _decoding.pop(key)[1]:
        _keep(key, 0, QPixmap.fromImage(image))
    return True


def _decode(data: bytes) -> QImage:
    buffer = QBuffer()
    buffer.setData(data)
    return QImageReader(buffer).read()


def _stored(controller: Controller, key: str) -> bytes:
    try:
        return controller.campaign.picture(key) or b""
    except TaktError:
        return b""


def _keep(key: str, width: int, pixmap: QPixmap) -> None:
    QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
    QPixmapCache.insert(f"{key} {width}", pixmap)
