"""Finds text that a window cuts off."""

from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLabel

from tracker.ui.widgets.text import ShortButton, ShortLabel


def clipped(top):
    """The labels and buttons that are too small for their text, or reach outside what holds them.

    A text that is shortened with an ellipsis, and whole in its tooltip, is not clipped; nor is what is scrolled away.
    """
    widgets = (*top.findChildren(QLabel), *top.findChildren(QAbstractButton))
    return [one.text() for one in widgets if one.isVisible() and one.text() and (_is_cut(one) or _sticks_out(one, top))]


def shortened(top):
    widgets = (*top.findChildren(ShortLabel), *top.findChildren(ShortButton))
    return [one.whole for one in widgets if one.isVisible() and one.text().replace("&&", "&") != one.whole]


def _is_cut(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    measure = widget.fontMetrics()
    if isinstance(widget, ShortButton | ShortLabel) or len(widget.text()) <= 2:
        return (
            measure.horizontalAdvance(widget.text().replace("&&", "&")) > widget.width()
            or measure.ascent() > widget.height()
        )
    return widget.sizeHint().width() > widget.width() or measure.height() > widget.height()


def _sticks_out(widget, top):
    holder = widget
    while holder is not top:
        holder = holder.parentWidget()
        place = widget.rect().translated(widget.mapTo(holder, widget.rect().topLeft()))
        if isinstance(holder.parentWidget(), QAbstractScrollArea):
            return place.left() < 0 or place.right() >= holder.width()
        if not holder.rect().contains(place):
            return True
    return False
