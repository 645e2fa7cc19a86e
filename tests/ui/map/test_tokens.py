from PySide6.QtGui import QTransform

from tracker.ui.map.board import Face, Token
from tracker.ui.map.tokens import TokenPainter


def test_a_painter_that_has_too_many_pictures_keeps_only_those_on_show(on_map):
    on_map()  # For the theme, which a window sets.
    painter = TokenPainter(lambda _: None, 1, 1)
    crowd = [Token(number, (200 * number, 0), Face("disc", letters=str(number)), f"N{number}") for number in range(310)]

    def pictures(tokens):
        return [(one.body.cacheKey(), one.caption.cacheKey()) for one in painter.lay_out(tokens, QTransform())]

    first = pictures(crowd)
    assert pictures(crowd[:5]) == first[:5]
    assert not set(pictures(crowd[5:10])) & set(first)
