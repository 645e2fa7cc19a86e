"""The form for a rule: a row for each of its fields, and its tables with a row for each entry."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import Protocol

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.house_rules import is_added, is_changed, shipped_tree
from tracker.store.rule_data.tree import Node, RuleTree
from tracker.ui.house import describe
from tracker.ui.house.controls import Control, NumberBox, TickBox, control_for
from tracker.ui.widgets.builders import button, label, plain_tip, reserve_scroll_bar
from tracker.ui.widgets.layouts import prose
from tracker.ui.widgets.theme import em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_PORTION, _PAUSE_MS = 14, 60


class Hands(Protocol):
    """What a form needs from its dialog."""

    tree: RuleTree

    def put(self, path: str, value: object) -> None: ...

    def reset(self, path: str) -> None: ...


class Sheet(QScrollArea):
    """Its widgets are kept while the same fields are shown, so that a change disturbs neither focus nor a click.

    If it is built `in_portions`, a new page has its first rows at once, and those further down a moment later.
    """

    def __init__(self, hands: Hands, *, in_portions: bool = False) -> None:
        super().__init__()
        self.hands, self._in_portions = hands, in_portions
        self._rows_to_come: list[Callable[[], None]] = []
        self._later = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._later.timeout.connect(partial(self._add_rows, _PORTION))
        self.tab_after: QWidget | None = None
        self.controls: dict[str, Control] = {}
        self.buttons: dict[tuple[str, str], QPushButton] = {}
        self._updates: list[tuple[str, Callable[[Node], object]]] = []
        self._shown: list[str] = []
        self.setProperty("role", "bare")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        reserve_scroll_bar(self)

    def show_nodes(self, nodes: list[Node], build: Callable[[], None]) -> None:
        """Brings the sheet up to date; `build` adds the rows if these are not the nodes that it shows."""
        paths = [one.path for node in nodes for one in (node.walk() if node.parent else [node])]
        if paths != self._shown:
            same_page, self._shown = paths[:1] == self._shown[:1], paths
            self._rebuild(build, same_page)
        else:
            self._update()

    @property
    def is_whole(self) -> bool:
        return not self._rows_to_come

    def _update(self, first: int = 0) -> None:
        for path, update in self._updates[first:]:
            update(self.hands.tree[path])

    def _rebuild(self, build: Callable[[], None], same_page: bool) -> None:
        focused, scrolled = QApplication.focusWidget(), self.verticalScrollBar().value()
        had_focus = next((path for path, control in self.controls.items() if control is focused), "")
        self.controls, self.buttons, self._updates, self._rows_to_come = {}, {}, [], []
        if old := self.takeWidget():
            old.deleteLater()
        body = QWidget(self.viewport())  # Where it will stay, since Qt styles every control again when it moves.
        self.column = QVBoxLayout(body)
        self.column.setContentsMargins(0, 0, em(0.3), 0)
        self.column.setSpacing(em(0.6))
        build()
        self.column.addStretch()
        self._update()
        # Before it is shown, so that it is laid out once.
        self._add_rows(_PORTION if self._in_portions and not same_page else len(self._rows_to_come))
        self.setWidget(body)
        self.verticalScrollBar().setValue(scrolled if same_page else 0)
        if had_focus in self.controls:
            self.controls[had_focus].setFocus()

    def _add_rows(self, count: int) -> None:
        rows, self._rows_to_come, followed = self._rows_to_come[:count], self._rows_to_come[count:], len(self._updates)
        for add in rows:
            add()
        self._update(followed)
        self._order_tabs()
        if self._rows_to_come:
            self._later.start()

    def _order_tabs(self) -> None:
        """Qt would put the new controls after the dialog's buttons."""
        ours = {*self.controls.values(), *self.buttons.values()}
        if self.tab_after:
            for first, second in pairwise([self.tab_after, *(one for one in _widgets_in(self.column) if one in ours)]):
                self.setTabOrder(first, second)

    @property
    def first_control(self) -> QWidget:
        return next(iter(self.controls.values()))

    def finish_typing(self) -> None:
        if (focused := QApplication.focusWidget()) and self.isAncestorOf(focused):
            focused.clearFocus()
            focused.setFocus()

    def add_heading(self, text: str) -> None:
        self.column.addSpacing(em(0.4))
        self.column.addWidget(label(text, "heading"))

    def add_note(self, text: str) -> None:
        self.column.addWidget(prose(text))

    def add_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(em(0.6))
        grid.setVerticalSpacing(em(0.4))
        self.column.addLayout(grid)
        return grid

    def add_fields(self, fields: list[Node], *, resettable: bool = True) -> None:
        grid = self.add_grid()
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 5)
        grid.setColumnMinimumWidth(2, em(5.5) if resettable else 0)
        self._rows_to_come += (partial(self._add_field, grid, *one, resettable) for one in _indented(fields, 0))

    def _add_field(self, grid: QGridLayout, node: Node, indent: float, resettable: bool) -> None:
        row, is_group = grid.rowCount(), node.kind == "record"
        name = prose(sentence(node.label), "strong" if is_group else "")
        name.setIndent(em(indent))
        grid.addWidget(name, row, 0)
        if not node.editable:
            grid.addWidget(prose(describe.value_words(node)), row, 1)
        elif node.optional or not is_group:
            control = self.control(node, sentence(node.label))
            narrow = isinstance(control, NumberBox | TickBox)
            grid.addWidget(control, row, 1, Qt.AlignmentFlag.AlignLeft if narrow else Qt.AlignmentFlag(0))
            if resettable and not is_added(node.path):
                grid.addWidget(self.reset_button(node), row, 2)

    def control(self, node: Node, name: str) -> Control:
        self.controls[node.path] = control = control_for(node, partial(self.hands.put, node.path))
        control.setAccessibleName(name)
        self.follow(node, control.show_node)
        return control

    def follow(self, node: Node, update: Callable[[Node], object]) -> None:
        self._updates.append((node.path, update))

    def button(self, verb: str, node: Node, text: str, press: Callable[[], object]) -> QPushButton:
        self.buttons[verb, node.path] = widget = button(text, press, "small")
        widget.setAccessibleName(f"{text.rstrip('…')}: {describe.title(node)}")
        return widget

    def reset_button(self, node: Node) -> QPushButton:
        """It shows while the value is not the shipped one, and so is also the mark of a change."""
        widget = self.button("reset", node, tr("● Reset"), partial(self.hands.reset, node.path))
        shipped = shipped_tree()[node.path]
        was = describe.value_words(shipped) if shipped.kind != "table" else ""
        widget.setToolTip(plain_tip(tr("Originally: {value}").format(value=was) if was else ""))
        self.follow(node, lambda now: widget.setVisible(is_changed(now)))
        return widget

    def add_entries(self, entries: list[Node], open_entry: Callable[[str], object] | None = None) -> QGridLayout:
        """Rows that each have a name, a few figures to change in place and, with `open_entry`, a way to the rest."""
        grid = self.add_grid()
        heads = {one.key: sentence(one.label) for entry in entries for one in describe.columns(entry)}
        grid.setColumnStretch(0, 1)
        for column in range(len(heads)):
            grid.setColumnMinimumWidth(column + 1, em(6.3))
        grid.setColumnMinimumWidth(len(heads) + 3, em(5.5))
        for column, head in enumerate(heads.values() if list(heads) != ["value"] else (), 1):
            grid.addWidget(heading := prose(head), 0, column, Qt.AlignmentFlag.AlignBottom)
            heading.setFixedWidth(em(6.3))

        def add_row(row: int, entry: Node) -> None:
            grid.addWidget(self._entry_name(entry), row, 0)
            for one in describe.columns(entry):
                name = f"{describe.title(entry)}: {words(one.label)}"
                grid.addWidget(self.control(one, name), row, list(heads).index(one.key) + 1)
            if open_entry:
                more = self.button("open", entry, tr("Change…"), partial(open_entry, entry.path))
                grid.addWidget(more, row, len(heads) + 1)
            if is_added(entry.path) or entry.lineage[-2].field in rule_fields.LISTS:
                remove = self.button("remove", entry, tr("Remove"), partial(self.hands.put, entry.path, None))
                grid.addWidget(remove, row, len(heads) + 2)
            mark = label(tr("● added"), "muted") if is_added(entry.path) else self.reset_button(entry)
            grid.addWidget(mark, row, len(heads) + 3)

        self._rows_to_come += (partial(add_row, row, entry) for row, entry in enumerate(entries, 1))
        return grid

    def _entry_name(self, entry: Node) -> QWidget:
        name, note = prose(role=""), prose()

        def update(now: Node) -> None:
            house = describe.origin(now) if now.get("origin") == "house" else ""
            name.setText(describe.title(now))
            note.setText(
                " · ".join(filter(None, (describe.about(now), describe.details(now, describe.columns(now)), house)))
            )
            note.setVisible(bool(note.text()))

        self.follow(entry, update)
        # In a bare layout, wrapped text gets less height from the grid than it asks for.
        holder = QWidget()
        lines = QVBoxLayout(holder)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(0)
        lines.addWidget(name)
        lines.addWidget(note)
        return holder


def _indented(fields: list[Node], indent: float) -> Iterator[tuple[Node, float]]:
    for field in fields:
        yield field, indent
        yield from _indented(field.shown, indent + 1.2)


def _widgets_in(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        yield from _widgets_in(inner) if (inner := item.layout()) else filter(None, [item.widget()])
