"""A searchable list of two-line cards."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from tracker.ui.widgets.builders import plain_tip
from tracker.ui.widgets.chips import Chip
from tracker.ui.widgets.search import folded
from tracker.ui.widgets.text import elided
from tracker.ui.widgets.theme import SMALL, colour, em, font, metrics

_LEFT, _RIGHT = (
    side | Qt.AlignmentFlag.AlignVCenter for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


class Entry(NamedTuple):
    """`about` is the second line, `marks` stand at the end of the first, and `more` is only searched and in the tip."""

    value: Any
    name: str
    about: str = ""
    marks: Sequence[Chip] = ()
    more: str = ""
    dimmed: bool = False

    @property
    def text(self) -> str:
        return "\n".join(filter(None, (self.name, *(mark.text for mark in self.marks), self.about, self.more)))


class _Cards(QStyledItemDelegate):
    def __init__(self, view: "Listing") -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(em(10), em(3.9))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        rect, chosen = self.view.visualRect(index).adjusted(1, 1, -2, -3), index.row() == self.view.currentRow()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(colour("accent" if chosen else "raised"), 2 if chosen and self.view.hasFocus() else 1))
        painter.setBrush(colour("accent_back" if chosen and self.view.hasFocus() else "panel"))
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        entry, height = self.view.entries[index.row()], metrics().height()
        line = QRect(rect.left() + em(0.7), rect.center().y() - height, rect.width() - em(1.3), height)
        painter.setFont(font(SMALL))
        painter.setPen(colour("muted"))
        painter.drawText(line.translated(0, height), _LEFT, elided(entry.about, metrics(SMALL), line.width()))
        for mark in reversed(entry.marks):
            painter.setPen(colour(mark.tint or "muted"))
            painter.drawText(line, _RIGHT, mark.text)
            line.setRight(line.right() - metrics(SMALL).horizontalAdvance(mark.text) - em(0.7))
        painter.setFont(font(bold=True))
        painter.setPen(colour("faint" if entry.dimmed else "text"))
        painter.drawText(line, _LEFT, elided(entry.name, metrics(bold=True), line.width()))


class Listing(QListWidget):
    """`empty` is what it says while it has no entries."""

    def __init__(self, name: str, empty: str = "") -> None:
        super().__init__()
        self.empty, self._search = empty, ""
        self.entries: list[Entry] = []
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Cards(self))

    @property
    def chosen(self) -> Any:
        return self.entries[self.currentRow()].value if self.currentRow() >= 0 else None

    def choose(self, value: object) -> None:
        self.setCurrentRow(next((row for row, entry in enumerate(self.entries) if entry.value == value), 0))

    def show_entries(self, entries: Iterable[Entry], search: str = "") -> None:
        """Shows those with every word of the search, matches by name first. The row stays till the search changes."""
        row, wanted = max(self.currentRow(), 0) if search == self._search else 0, folded(search).split()
        self._search = search
        found = [entry for entry in entries if all(word in folded(entry.text) for word in wanted)]
        found.sort(key=lambda entry: not all(word in folded(entry.name) for word in wanted))
        self.blockSignals(True)
        self.clear()
        self.entries = found
        for entry in found:
            QListWidgetItem(entry.name, self).setToolTip(plain_tip(entry.text))
        self.setCurrentRow(min(row, len(found) - 1))
        self.blockSignals(False)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour("muted"))
                room = self.viewport().rect().adjusted(em(1), 0, -em(1), 0)
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap, self.empty)
