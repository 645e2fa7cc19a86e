"""What is kept from one painting to the next never shows."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from tracker.ui.widgets.ink import Plate, briefly, cut_text, text_width, write
from tracker.ui.widgets.theme import apply_theme, colour

PLACE = QRect(0, 0, 200, 30)


@pytest.fixture(autouse=True)
def dark(qapp):
    apply_theme(qapp, "dark")
    yield
    apply_theme(qapp, "dark")


def painted(paint, sharpness=1):
    image = QImage(PLACE.size() * sharpness, QImage.Format.Format_ARGB32)
    image.setDevicePixelRatio(sharpness)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter)
    return image


def inked_columns(text, place=PLACE, **style):
    image = painted(lambda painter: write(painter, place, text, "text", **style))
    return [x for x in range(image.width()) if any(image.pixel(x, y) for y in range(image.height()))]


def test_shapes_and_text_follow_the_theme_and_the_size_of_text(qapp):
    def look():
        plate = painted(lambda painter: Plate("panel", "line", 6).paint(painter, PLACE))
        assert plate.pixelColor(PLACE.center()) == colour("panel")
        return inked_columns("Sheriff")[-1], text_width("Sheriff")

    usual = look()
    apply_theme(qapp, "light", 200)
    assert look() == pytest.approx([2 * width for width in usual], rel=0.15)


def test_a_shape_is_as_sharp_as_the_screen():
    for sharpness in (1, 2):
        image = painted(lambda painter: Plate("panel", "accent", 6).paint(painter, PLACE), sharpness)
        edge = [image.pixelColor(100, y) for y in range(sharpness + 1)]
        assert edge == [colour("accent")] * sharpness + [colour("panel")]


def test_markup_is_written_as_it_stands():
    assert inked_columns("<b>Sam</b>")[-1] == pytest.approx(text_width("<b>Sam</b>"), abs=4)


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_a_long_line_keeps_to_its_place(align):
    columns = inked_columns("A name that goes on and on", QRect(50, 0, 80, 30), align=align)
    assert columns[0] >= 49 and columns[-1] <= 131


def test_a_long_reason_keeps_the_clauses_that_fit():
    reason = "costs 1 Nice!: the takt is spent (run)"
    fitted = [briefly(reason, 1, text_width(part)) for part in (reason, reason[:-1], "costs 1 Nice!: the", "costs")]
    assert fitted == [reason, "costs 1 Nice!: the takt is spent", "costs 1 Nice!", ""]


def test_a_name_that_is_cut_short_keeps_its_number():
    assert cut_text("Hired gunslinger 2", 1, False, 90).endswith("… 2")
