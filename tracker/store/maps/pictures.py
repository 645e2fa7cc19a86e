"""Turns a PNG, JPEG or WebP into the picture that a campaign stores: upright, and no larger than it needs."""

from PySide6.QtCore import QBuffer, QIODevice, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter

from tracker.rules.record import Record
from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.store.maps.progress import Progress

MOST_MEGAPIXELS = 270
STORED_SIDE = 4096
PORTRAIT_SIDE = 192
_KEPT_AS_IT_IS_BYTES = 4_000_000
_FORMATS = "png", "jpeg", "webp"
_QUALITY = 88
_DECODING_FROM, _DECODING_TO = 0.3, 0.85
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class StoredPicture(Record, frozen=True):
    data: bytes
    width: int
    height: int


class _Source(QIODevice):
    """Hands bytes to Qt's decoder, which is how a decode reports its progress and can be stopped."""

    def __init__(self, data: bytes, progress: Progress) -> None:
        super().__init__()
        self._data, self._progress, self.ran_dry = data, progress, False
        self.open(QIODevice.OpenModeFlag.ReadOnly | QIODevice.OpenModeFlag.Unbuffered)

    def size(self) -> int:
        return len(self._data)

    def readData(self, most: int) -> bytes:
        start = self.pos()
        self._progress.share = _DECODING_FROM + (_DECODING_TO - _DECODING_FROM) * start / max(len(self._data), 1)
        piece = b"" if self._progress.cancelled else self._data[start : start + most]
        self.ran_dry |= bool(most) and not piece
        return piece


def is_picture(data: bytes) -> bool:
    source = _Source(data, Progress())
    return QImageReader.imageFormat(source).toStdString() in _FORMATS


def map_picture(data: bytes, progress: Progress) -> StoredPicture:
    image, untouched = _decoded(data, STORED_SIDE, progress)
    if untouched and len(data) <= _KEPT_AS_IT_IS_BYTES:
        return StoredPicture(data, image.width(), image.height())
    return _encoded(image)


def pasted_picture(image: QImage) -> StoredPicture:
    _check_size(image.size())
    return _encoded(image.scaled(_within(image.size(), STORED_SIDE), mode=_SMOOTH))


def portrait(data: bytes, progress: Progress) -> StoredPicture:
    """A square from the middle of a wide picture, or from near the top of a tall one, where a face is."""
    image, _ = _decoded(data, PORTRAIT_SIDE * 4, progress)
    side = min(image.width(), image.height())
    square = image.copy(QRect((image.width() - side) // 2, (image.height() - side) // 5, side, side))
    return _encoded(square.scaled(_within(square.size(), PORTRAIT_SIDE), mode=_SMOOTH))


def _decoded(data: bytes, longest_side: int, progress: Progress) -> tuple[QImage, bool]:
    """The picture, and whether it needed neither turning nor shrinking."""
    if not is_picture(data):
        raise TaktError(say("map_file.not_a_picture"))
    source = _Source(data, progress)
    reader = QImageReader(source)
    size, is_jpeg = reader.size(), reader.format().toStdString() == "jpeg"
    _check_size(size)
    # Qt's own limit is in megabytes, and lower than ours. A deep PNG takes 8 bytes a pixel.
    QImageReader.setAllocationLimit(MOST_MEGAPIXELS * 8)
    reader.setAutoTransform(True)
    wanted = _within(size, longest_side)
    if wanted != size:
        reader.setScaledSize(wanted)
    upright = reader.transformation() == QImageIOHandler.Transformation.TransformationNone
    source.ran_dry = False
    image = reader.read()
    progress.reach(_DECODING_TO)
    # Qt fills the rest of a cut JPEG with grey, and calls that a success.
    if image.isNull() or (is_jpeg and source.ran_dry):
        raise TaktError(say("map_file.broken_picture"))
    return image, upright and wanted == size


def _check_size(size: QSize) -> None:
    if size.isEmpty():
        raise TaktError(say("map_file.broken_picture"))
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        width, height = str(size.width()), str(size.height())
        raise TaktError(say("map_file.too_many_pixels", width=width, height=height, most=MOST_MEGAPIXELS))


def _within(size: QSize, longest_side: int) -> QSize:
    shrink = min(longest_side / max(size.width(), size.height()), 1)
    return (size * shrink).expandedTo(QSize(1, 1))


def _encoded(image: QImage) -> StoredPicture:
    """JPEG is several times quicker to write and to show, but has no transparency."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"webp" if _is_see_through(image) else b"jpeg")
    writer.setQuality(_QUALITY)
    if not writer.write(image):
        raise TaktError(say("map_file.broken_picture"))
    return StoredPicture(bytes(buffer.data().data()), image.width(), image.height())


def _is_see_through(image: QImage) -> bool:
    if not image.hasAlphaChannel():
        return False
    opacity = image.scaled(64, 64).convertToFormat(QImage.Format.Format_Alpha8)
    return min(bytes(opacity.constBits())) < 255
