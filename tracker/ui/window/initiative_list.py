"""The initiative list: who acts now, who has acted and what they did, ties, and who is out."""

from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QWidget

from tracker.rules.commands import OrderByRules, Reorder, due_plan
from tracker.rules.labels import wound_label
from tracker.rules.turn.initiative_rows import Line, plan_objection
from tracker.rules.turn.order import INITIATIVE
from tracker.ui.cards.card_face import side_tint
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import clear_viewport, label, plain_tip
from tracker.ui.widgets.chips import Chip, Chips
from tracker.ui.widgets.ink import Plate, fill
from tracker.ui.widgets.layouts import column
from tracker.ui.widgets.spans import Span, paint_piece
from tracker.ui.widgets.theme import em
from tracker.ui.window import order_text
from tracker.ui.window.order_rows import CROWD, DETAILED, FIGURE_WIDTH, PLAIN, Drawn, Style, draw
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_BETWEEN, _MOST_IN_VIEW = 3, 30


class LineModel(QAbstractListModel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller = controller
        self.lines: list[Line] = []
        self._moment: tuple[object, ...] = ()
        self._statuses: dict[int, str] = {}
        self._flag = ""
        self.heights = [0]
        """Of each row; or in a crowd one for them all."""
        self._drawn: dict[int, tuple[tuple[object, ...], dict[Style, Drawn]]] = {}

    def show_lines(self, lines: list[Line]) -> list[int]:
        """Returns the rows that look different now."""
        fight, old = self.controller.fight, self.lines
        moment, flag = (fight.phase, fight.status), self._objection(lines)
        everything, self._moment, self._flag = moment != self._moment, moment, flag
        said, self._statuses = self._statuses, {}
        if len(lines) != len(old):
            self.beginResetModel()
            self._drawn.clear()
            self.lines = lines
            self.endResetModel()
            return []
        self.lines = lines

        def reworded(line: Line) -> bool:
            return line.character.id in said and self.status(line) != said[line.character.id]

        return [row for row, line in enumerate(lines) if everything or line != old[row] or reworded(line)]

    def _objection(self, lines: list[Line]) -> str:
        campaign = self.controller.campaign
        active = campaign.fight.characters.get(campaign.fight.active)
        if active and (plan := due_plan(campaign.fight, active)):
            return words(plan_objection(campaign.rules, campaign.preset, campaign.fight, active, plan))
        return ""

    def flagged(self, line: Line) -> bool:
        return line.state == "active" and bool(self._flag)

    def status(self, line: Line) -> str:
        if line.character.id not in self._statuses:
            self._statuses[line.character.id] = self._word(line)
        return self._statuses[line.character.id]

    def _word(self, line: Line) -> str:
        if self.flagged(line):
            return tr("Cannot: {reason}").format(reason=self._flag)
        return order_text.status(self.controller.campaign, line)

    def figure(self, line: Line) -> str:
        if line.state == "out":
            return "—"
        return "?" if self.controller.fight.phase == INITIATIVE else number(line.figure)

    def tied(self, line: Line) -> bool:
        return line.tied and self.controller.fight.phase != INITIATIVE

    def drawn(self, line: Line, style: Style, width: int) -> Drawn:
        """Kept until the line changes."""
        campaign, figure, status = self.controller.campaign, self.figure(line), self.status(line)
        source = line, figure, status, campaign.rules, width
        known, styles = self._drawn.get(line.character.id, ((), {}))
        if known != source:
            _, styles = self._drawn[line.character.id] = source, {}
        if style not in styles:
            spent, active = line.state in ("done", "out"), line.state == "active"
            said = Span(status, "small", "harm" if self.flagged(line) else "text" if active else "")
            shown = Span(figure, "strong", "faint" if spent else "", width=FIGURE_WIDTH)
            styles[style] = draw(campaign, line, shown, said, style, width)
        return styles[style]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.SizeHintRole:
            return QSize(em(10), self.heights[min(index.row(), len(self.heights) - 1)])
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{line.character.name}: {self.status(line)}"
        if role == Qt.ItemDataRole.ToolTipRole:
            wounds = [sentence(wound_label(self.controller.rules, wound)) for wound in line.character.wounds]
            tie = [tr("A tie")] if self.tied(line) else []
            return plain_tip("\n".join([line.character.name, self.status(line), *tie, *wounds]))
        return None


class OrderHeading(QWidget):
    """Says when the order is not the usual one."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.notes = controller, Chips()
        self.setLayout(column(label(tr("Initiative"), "heading"), self.notes, spacing=0.2))

    def refresh(self) -> None:
        campaign, fight, notes = self.controller.campaign, self.controller.fight, []
        if fight.status != "ended" and (note := campaign.preset.order.ordered_by(campaign.rules, fight)):
            notes.append(Chip(words(note), "calm", tip=sentence(note)))
        if fight.status != "ended" and fight.by_hand:
            restore = partial(self.controller.run, OrderByRules())
            notes.append(Chip(tr("Own order ×"), "calm", restore, tr("Order by the rules again")))
        self.notes.show_chips(notes)
        self.notes.setVisible(bool(notes))


class InitiativeList(QListView):
    """A row is dragged with the mouse; the selected row is whom the keys act on."""

    row_selected = Signal()
    """The selection model has such a signal, but PySide would load its class at the start for that alone."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.lines = controller, LineModel(controller)
        self._dragged, self._detailed, self.row_style = 0, False, PLAIN[0]
        clear_viewport(self)
        self.setModel(self.lines)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Initiative"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def selected(self) -> int:
        """The selected character's id, or 0."""
        row = self.currentIndex().row()
        return self.lines.lines[row].character.id if 0 <= row < len(self.lines.lines) else 0

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.row_selected.emit()

    def show_lines(self, lines: list[Line], selected: int) -> None:
        for row in self.lines.show_lines(lines):
            self.update(self.lines.index(row))
        self._fit()
        row = next((row for row, line in enumerate(lines) if line.character.id == selected), 0)
        if lines and row != self.currentIndex().row():
            self.setCurrentIndex(self.lines.index(row))

    def show_condition(self, on: bool) -> None:
        """Has the rows carry wounds and counters, for when the cards are out of sight."""
        if on != self._detailed:
            self._detailed = on
            self._fit()

    def drawn(self, row: int) -> Drawn:
        return self.lines.drawn(self.lines.lines[row], self.row_style, self.viewport().width() - 2)

    def _fit(self) -> None:
        """Takes the roomiest style that shows every row. A crowd's rows are all as tall, and are drawn only in view."""
        if not self.isVisible():
            return  # Showing it gives it its size, and brings it here again.
        lines, style, heights = self.lines.lines, CROWD[self._detailed], [em(4.3 if self._detailed else 3.3)]
        width = self.viewport().width() - 2
        if 0 < len(lines) <= _MOST_IN_VIEW:
            for style in DETAILED if self._detailed else PLAIN:
                heights = [self.lines.drawn(line, style, width).height + _BETWEEN for line in lines]
                if sum(heights) <= self.viewport().height():
                    break
        if (style, heights) != (self.row_style, self.lines.heights):
            self.row_style, self.lines.heights = style, heights
            self.setUniformItemSizes(len(heights) == 1)
            self.doItemsLayout()

    def paintEvent(self, event: QPaintEvent) -> None:
        stale = event.region()
        with QPainter(self.viewport()) as painter:
            for row in range(max(self.indexAt(event.rect().topLeft()).row(), 0), len(self.lines.lines)):
                rect = self.visualRect(self.lines.index(row))
                if rect.top() > event.rect().bottom():
                    break
                if stale.intersects(rect):
                    self._paint_row(painter, row, rect.adjusted(1, 0, -1, -_BETWEEN))

    def _paint_row(self, painter: QPainter, row: int, rect: QRect) -> None:
        line, chosen = self.lines.lines[row], row == self.currentIndex().row()
        active, spent = line.state == "active", line.state in ("done", "out")
        ground = "accent_back" if active else "window" if spent else "panel"
        edge = "accent" if active else "text" if chosen else "panel"
        Plate(ground, edge, 6, dashed=chosen and not active).paint(painter, rect)
        fill(painter, QRect(rect.left() + 1, rect.top() + 4, 3, rect.height() - 8), side_tint(line.character.side))
        for span, in_the_row in self.drawn(row).spans:
            place = in_the_row.translated(rect.topLeft())
            paint_piece(painter, span, place)
            if span.width == FIGURE_WIDTH and span.text and self.lines.tied(line):
                # A tie is a ring round each of the equal figures.
                Plate("", "faint", 8).paint(painter, place.adjusted(2, 0, -2, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if all(line.character.id in self.controller.fight.characters for line in self.lines.lines):
            self._fit()

    def shift(self, by: int) -> None:
        row = self.currentIndex().row() + by
        if self.selected and 0 <= row < len(self.lines.lines):
            self.controller.run(Reorder(self.selected, row))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The focus comes and goes with every action and does not show, yet the base class would repaint each row."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        pass

    def keyboardSearch(self, search: str) -> None:
        """Letters are shortcuts here, not a search."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        on_a_row = self.indexAt(event.position().toPoint()).isValid() and event.button() == Qt.MouseButton.LeftButton
        self._dragged = self.selected if on_a_row else 0

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # The base class moves the selection with the pointer, which marks where the row will land.
        super().mouseMoveEvent(event)
        if self._dragged and self.selected != self._dragged:
            self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.viewport().unsetCursor()
        dragged, self._dragged = self._dragged, 0
        under = self.indexAt(event.position().toPoint())
        row = under.row() if under.isValid() else self.currentIndex().row()
        if dragged and self.lines.lines[row].character.id != dragged and self.controller.run(Reorder(dragged, row)):
            self.show_lines(self.lines.lines, self.controller.fight.active)
