"""The initiative list: who acts now, who has acted and what they did, ties, and who is out."""

from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QWidget

from tracker.rules.commands import OrderByRules, Reorder, due_plan
from tracker.rules.turn.initiative_rows import Line, plan_objection
from tracker.rules.turn.order import INITIATIVE
from tracker.rules.words import is_phrase
from tracker.ui.cards.card_popup import CardPopup
from tracker.ui.cards.game_panel import panel_of
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import give_viewport, label, plain_tip
from tracker.ui.widgets.chips import Chip, Chips
from tracker.ui.widgets.layouts import column
from tracker.ui.widgets.theme import em
from tracker.ui.window import order_text
from tracker.ui.window.order_rows import Row, RowDelegate, states_of
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_MOST_MEASURED = 30


class LineModel(QAbstractListModel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller = controller
        self.lines: list[Line] = []
        self._flag = ""
        self.with_states = False
        """Whether rows say what the cards would, for when those are out of sight."""
        self._rows: dict[int, Row] = {}

    def show_lines(self, lines: list[Line]) -> None:
        self._flag, self._rows = self._objection(lines), {}
        if len(lines) == len(self.lines):
            self.lines = lines
        else:
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()

    def _objection(self, lines: list[Line]) -> str:
        campaign = self.controller.campaign
        active = campaign.fight.characters.get(campaign.fight.active)
        if active and (plan := due_plan(campaign.fight, active)):
            reason = plan_objection(campaign.rules, campaign.preset, campaign.fight, active, plan)
            if is_phrase(reason, "because_of"):
                return sentence(reason)  # It already begins with "prevented by".
            return tr("Cannot: {reason}").format(reason=words(reason)) if reason else ""
        return ""

    def flagged(self, line: Line) -> bool:
        return line.state == "active" and bool(self._flag)

    def status(self, line: Line) -> str:
        return self._flag if self.flagged(line) else order_text.status(self.controller.campaign, line)

    def figure(self, line: Line) -> str:
        if line.state == "out":
            return "—"
        return "?" if self.controller.fight.phase == INITIATIVE else number(line.figure)

    def tied(self, line: Line) -> bool:
        return line.tied and self.controller.fight.phase != INITIATIVE

    def row(self, index: int) -> Row:
        if index not in self._rows:
            line, campaign = self.lines[index], self.controller.campaign
            character, games = line.character, campaign.preset.games
            spent = [] if line.state == "out" else [panel_of(game).spent(campaign.rules, character) for game in games]
            states = states_of(self.controller, character) if self.with_states and line.state != "out" else ()
            status = self.status(line)
            self._rows[index] = Row(
                character.name,
                character.side,
                line.state,
                self.figure(line),
                self.tied(line),
                "" if states and status in (tr("Has not acted"), tr("Acts now")) else status,
                self.flagged(line),
                tuple(bar for bars in spent for bar in bars),
                states,
            )
        return self._rows[index]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{line.character.name}: {self.status(line)}"
        if role == Qt.ItemDataRole.ToolTipRole:
            row, tie = self.row(index.row()), [tr("A tie")] if self.tied(line) else []
            states = (text for text, _ in states_of(self.controller, line.character))
            return plain_tip("\n".join([row.name, self.status(line), *tie, *(bar.tip for bar in row.spent), *states]))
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
    """A row is dragged with the mouse; the selected row is whom the keys act on. Its states open its card."""

    row_selected = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.lines = controller, LineModel(controller)
        self._dragged, self.rows = 0, RowDelegate(self, self.lines.row)
        self._sizes: object = None
        self._painted: list[Row] = []
        give_viewport(self)
        self.setItemDelegate(self.rows)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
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
        self.lines.show_lines(lines)
        self._fit()
        row = next((row for row, line in enumerate(lines) if line.character.id == selected), 0)
        if lines and row != self.currentIndex().row():
            self.setCurrentIndex(self.lines.index(row))

    def show_condition(self, on: bool) -> None:
        """Has the rows carry wounds and counters, for when the cards are out of sight."""
        if on != self.lines.with_states:
            self.lines.with_states = on
            self.show_lines(self.lines.lines, self.selected)

    def _fit(self) -> None:
        """A status takes a second line while every row is in view even so. A crowd's rows are all as tall."""
        if not self.isVisible():
            return  # Showing it gives it its size, and brings it here again.
        # Not by the viewport as it is now: the rows' heights would then bring the scroll bar and take it away for ever.
        count, rows, room = len(self.lines.lines), self.rows, self.maximumViewportSize()
        rows.width, rows.wraps = room.width(), count <= _MOST_MEASURED
        rows.common_height = 0 if rows.wraps else em(7.4 if self.lines.with_states else 4.2)
        measured = range(count if rows.wraps else 0)
        heights = list(map(rows.height_of, measured))
        if sum(heights) > room.height():
            rows.wraps = False
            heights = list(map(rows.height_of, measured))
        if rows.common_height or sum(heights) > room.height():
            rows.width -= self.verticalScrollBar().sizeHint().width()
            heights = list(map(rows.height_of, measured))
        sizes = rows.common_height, rows.wraps, heights
        if sizes != self._sizes:
            self._sizes = sizes
            self.setUniformItemSizes(bool(rows.common_height))
            self.doItemsLayout()
        painted, self._painted = self._painted, list(map(self.lines.row, measured))
        if len(painted) != count or not measured:
            self.viewport().update()
        for index, (old, new) in enumerate(zip(painted, self._painted, strict=False)):
            if old != new:
                self.update(self.lines.index(index))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if all(line.character.id in self.controller.fight.characters for line in self.lines.lines):
            self._fit()

    def shift(self, by: int) -> None:
        row = self.currentIndex().row() + by
        if self.selected and 0 <= row < len(self.lines.lines):
            self.controller.run(Reorder(self.selected, row))

    def focusInEvent(self, event: QFocusEvent) -> None:
        """The focus comes and goes with every action. It changes no row, so they are not all painted again."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        pass

    def keyboardSearch(self, search: str) -> None:
        """Letters are shortcuts here, not a search."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = self.indexAt(at := event.position().toPoint())
        on_a_row = under.isValid() and event.button() == Qt.MouseButton.LeftButton
        if on_a_row and self.rows.is_on_states(under, at):
            # As on a card, a click on a state neither selects nor picks a target.
            popup = CardPopup(self.controller, self.lines.lines[under.row()].character.id)
            popup.present(self.mapToGlobal(self.visualRect(under).topRight()))
            return
        super().mousePressEvent(event)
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
