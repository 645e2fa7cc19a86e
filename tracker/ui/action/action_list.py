"""The list of actions in the action dialog, each with its key and its distance, time or reason."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from tracker.rules.engine.resolution import Action
from tracker.rules.words import say
from tracker.ui.widgets.builders import clear_viewport, plain_tip
from tracker.ui.widgets.spans import GAP, Span, lay_out, paint_piece
from tracker.ui.widgets.theme import colour, em, metrics
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

ACTION_KEYS = (*"1234567890", *(f"Alt+{digit}" for digit in "1234567890"))
_ASIDE_WIDTH = 13


class Entry(NamedTuple):
    action: Action
    note: str
    refusal: str

    @property
    def aside(self) -> str:
        return self.refusal or (words(say("origin.house")) if self.action.rule.origin == "house" else "")


class ActionList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self._view = clear_viewport(self)
        self.setItemDelegate(_EntryDelegate(self))
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Actions"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(em(17.5))

    def show_entries(self, entries: list[Entry]) -> None:
        self.clear()
        self.entries = entries
        for entry in entries:
            item = QListWidgetItem(sentence(entry.action.rule.name), self)
            about = words(entry.action.rule.about or "")
            item.setToolTip(plain_tip("\n".join(filter(None, (item.text(), entry.aside, about)))))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._view.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._view.update()

    def keyboardSearch(self, search: str) -> None:
        """Letters are shortcuts here, not a search."""


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, view: ActionList) -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        aside = self.view.entries[index.row()].aside
        height = metrics(0.9).boundingRect(0, 0, em(_ASIDE_WIDTH), 0, Qt.TextFlag.TextWordWrap, aside).height()
        return QSize(em(10), em(2.2) + height if aside else em(2.7))

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        row, rect = index.row(), self.view.visualRect(index).adjusted(0, 0, -1, -3)
        entry, chosen = self.view.entries[row], row == self.view.currentRow()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(colour("accent" if chosen else "panel"))
        focused = chosen and self.view.hasFocus()
        painter.setBrush(colour("accent_back" if focused else "window" if entry.refusal else "panel"))
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        key = Span(ACTION_KEYS[row] if row < len(ACTION_KEYS) else "", "strong", "accent")
        name = Span(sentence(entry.action.rule.name), tint="faint" if entry.refusal else "")
        area = rect.adjusted(em(0.6), em(0.05 if entry.aside else 0.35), -em(0.5), 0)
        placed, height = lay_out([[key, name, GAP, Span(entry.note, "small")]], area)
        for span, place in placed if self.view.window().focusWidget() is self.view else placed[1:]:
            paint_piece(painter, span, place)
        left = min(placed[1][1].left(), rect.right() - em(_ASIDE_WIDTH))
        below = QRect(left, area.top() + height - 3, em(_ASIDE_WIDTH), rect.height())
        paint_piece(painter, Span(entry.aside, "prose"), below)
