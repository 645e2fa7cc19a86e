"""The initiative list: who acts now, who has acted and what they did, ties, and who is out."""

from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from tracker.rules.commands import Reorder, due_plan
from tracker.rules.engine.initiative_rows import Line, plan_objection
from tracker.rules.engine.order import DECLARE, INITIATIVE
from tracker.rules.words import say, series
from tracker.ui.cards.card import side_tint
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import clear_viewport, plain_tip
from tracker.ui.widgets.spans import fill
from tracker.ui.widgets.theme import colour, em, font, metrics
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class LineModel(QAbstractListModel):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller = controller
        self.lines: list[Line] = []
        self._moment: tuple[object, ...] = ()
        self._flag = ""

    def show_lines(self, lines: list[Line]) -> list[int]:
        """Returns the rows that look different now."""
        fight, old = self.controller.fight, self.lines
        moment, flag = (fight.phase, fight.status), self._objection(lines)
        everything, self._moment, self._flag = moment != self._moment, moment, flag
        if len(lines) != len(old):
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()
            return []
        self.lines = lines
        return [row for row, line in enumerate(lines) if everything or line.state == "active" or line != old[row]]

    def _objection(self, lines: list[Line]) -> str:
        campaign = self.controller.campaign
        active = campaign.fight.characters.get(campaign.fight.active)
        if active and (plan := due_plan(campaign.fight, active)):
            return words(plan_objection(campaign.rules, campaign.preset, campaign.fight, active, plan))
        return ""

    def flagged(self, line: Line) -> bool:
        return line.state == "active" and bool(self._flag)

    def status(self, line: Line) -> str:
        campaign, turn = self.controller.campaign, line.character.turn
        fight = campaign.fight
        done = [taken.summary for taken in turn.taken if taken.slot.phase == fight.phase and taken.summary]
        if self.flagged(line):
            return tr("Cannot: {reason}").format(reason=self._flag)
        if line.state == "out":
            return sentence(say("out_short"))
        if fight.status == "ended":
            return sentence(say("out_short" if line.character.out else "summary.standing"))
        if line.character.out and not turn.plans:
            return tr("Falling, but still acts")
        special = campaign.preset.order.status(campaign.rules, fight, line.character)
        if turn.plans:
            return f"{sentence(special)} → {sentence(series(plan.summary for plan in turn.plans))}".lstrip()
        if special:
            return sentence(series([*done, special]))
        if line.state == "active":
            now = tr("Declares now") if fight.phase == DECLARE else tr("Acts now")
            return tr("Again ({done})").format(done=words(done[-1])) if done else now
        if done:
            return sentence(series(done))
        if fight.phase == INITIATIVE:
            return tr("Not rolled yet")
        return tr("Waits") if line.state == "waiting" else tr("Does nothing")

    def figure(self, line: Line) -> str:
        if line.state == "out":
            return "—"
        return (
            "?"
            if self.controller.fight.phase == INITIATIVE
            else number((line.upcoming or line.slot).speed) + "=" * line.tied
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        line = self.lines[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{line.character.name}: {self.status(line)}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return plain_tip("\n".join([line.character.name, self.status(line), *[tr("A tie")] * line.tied]))
        return None


def status_lines(status: str, room: int) -> list[str]:
    """One line, or two, so that a long action does not hide its target."""
    measure, first = metrics(0.9), status
    while " " in first and measure.horizontalAdvance(first) > room:
        first = first.rpartition(" ")[0]
    lines = filter(None, (first, status.removeprefix(first).strip()))
    return [measure.elidedText(line, Qt.TextElideMode.ElideMiddle, room) for line in lines] or [""]


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, model: LineModel, view: QListView) -> None:
        super().__init__(view)
        self.model, self.view = model, view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(10), em(4.1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line = self.model.lines[index.row()]
        rect = self.view.visualRect(index).adjusted(1, 1, -1, -3)
        active, spent = line.state == "active", line.state in ("done", "out")
        chosen = index.row() == self.view.currentIndex().row()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = colour("accent" if active else "text" if chosen else "panel")
        painter.setPen(QPen(edge, 1, Qt.PenStyle.DashLine if chosen and not active else Qt.PenStyle.SolidLine))
        painter.setBrush(colour("accent_back" if active else "window" if spent else "panel"))
        painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
        fill(painter, QRect(rect.left() + 1, rect.top() + 5, 3, rect.height() - 10), side_tint(line.character.side))
        painter.setPen(colour("faint" if spent else "text"))
        painter.setFont(font(1.25, bold=True))
        speed = self.model.figure(line)
        painter.drawText(QRect(rect.left() + 5, rect.top(), em(3), rect.height()), Qt.AlignmentFlag.AlignCenter, speed)
        left = rect.left() + em(3.6)
        room = rect.right() - left - 4
        name = QFont(font(1.05, bold=True))
        name.setStrikeOut(line.state == "out")
        painter.setFont(name)
        shown = metrics(1.05, bold=True).elidedText(line.character.name, Qt.TextElideMode.ElideMiddle, room)
        status = status_lines(self.model.status(line), room)
        baselines = (1.3, 2.4, 3.4) if status[1:] else (1.7, 3)
        painter.drawText(left, rect.top() + em(baselines[0]), shown)
        painter.setFont(font(0.9))
        painter.setPen(colour("harm" if self.model.flagged(line) else "text" if active else "muted"))
        for baseline, text in zip(baselines[1:], status, strict=True):
            painter.drawText(left, rect.top() + em(baseline), text)


class InitiativeList(QListView):
    """A row is dragged with the mouse; the selected row is whom the keys act on."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self.lines = controller, LineModel(controller)
        self._dragged = 0
        clear_viewport(self)
        self.setModel(self.lines)
        self.setItemDelegate(_LineDelegate(self.lines, self))
        self.setUniformItemSizes(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("Initiative"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def selected(self) -> int:
        """The selected character's id, or 0."""
        row = self.currentIndex().row()
        return self.lines.lines[row].character.id if 0 <= row < len(self.lines.lines) else 0

    def show_lines(self, lines: list[Line], selected: int) -> None:
        for row in self.lines.show_lines(lines):
            self.update(self.lines.index(row))
        row = next((row for row, line in enumerate(lines) if line.character.id == selected), 0)
        if lines and row != self.currentIndex().row():
            self.setCurrentIndex(self.lines.index(row))

    def shift(self, by: int) -> None:
        row = self.currentIndex().row() + by
        if self.selected and 0 <= row < len(self.lines.lines):
            self.controller.run(Reorder(self.selected, row))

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
