from PySide6.QtCore import QRect

from tracker.ui.widgets.spans import GAP, Span, lay_out, width_of


def widths(name, status, room):
    placed, _ = lay_out([(name, GAP, status)], QRect(0, 0, room, 0))
    assert placed[-1][1].right() < room
    return [place.width() for _, place in placed]


def test_a_long_state_does_not_crowd_out_the_name(qapp):
    name, status = Span("Придворный дуэлянт князя", "strong"), Span("Окончательная смерть", "small")
    room = width_of([status]) + 10
    assert min(widths(name, status, room)) > room / 3


def test_a_short_state_stays_whole(qapp):
    name, status = Span("Придворный дуэлянт князя", "strong"), Span("смерть", "small")
    assert widths(name, status, width_of([name]))[1] == width_of([status])
