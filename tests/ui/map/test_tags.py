from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from tracker.ui.map.marks import Tag, paint_tags
from tracker.ui.widgets.theme import em


def test_a_tag_stands_clear_of_a_crowd_of_tokens(on_map):
    on_map()
    image = QImage(em(40), em(40), QImage.Format.Format_ARGB32)
    image.fill(0)
    crowd = QRectF(0, em(13), em(40), em(14))
    empty = image.copy()
    with QPainter(image) as painter:
        paint_tags(painter, [Tag((em(20), em(20)), "12 m")], QTransform(), QRectF(image.rect()), [crowd], 1)
    assert image != empty and image.copy(crowd.toRect()) == empty.copy(crowd.toRect())
