"""The searchable contents of the rulebook, at the left of the editor and of the reference."""

import re

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.house_rules import is_changed
from tracker.store.rule_data.tree import Node, RuleTree
from tracker.ui.controller import Controller
from tracker.ui.house import describe
from tracker.ui.widgets.builders import label, plain_tip
from tracker.ui.widgets.controls import tick
from tracker.ui.widgets.layouts import column, row
from tracker.ui.widgets.search import Search, folded
from tracker.ui.widgets.theme import colour, em, font
from tracker.wording.i18n import tr

_ENDING = re.compile(r"(?<=\w{3})(?:[аяы]ми|[аяое]м|[ая]х|ов|ей|[ыи]й|[аеиоуыьюя]{1,2}|s)$")


def games_in_play(controller: Controller) -> list[str]:
    return [game.folder for game in controller.campaign.preset.games]


def _stems(typed: str) -> list[str]:
    """A word is found in any of its forms: «ранения» finds «ранение», and "tokens" finds "token"."""
    return [_ENDING.sub("", word.replace("фишек", "фишки")) for word in folded(typed).split()]


class _Line(QTreeWidgetItem):
    """It is put into words only when it is drawn, since most of the book stays folded."""

    node: Node

    def data(self, column: int, role: int) -> object:
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return ("● " if is_changed(self.node) else "") + describe.title(self.node)
            case Qt.ItemDataRole.ToolTipRole:
                return plain_tip(describe.title(self.node))
            case Qt.ItemDataRole.ForegroundRole:
                return colour("accent" if is_changed(self.node) else "text")
            case Qt.ItemDataRole.FontRole:
                return font(bold=self.node.parent is None)
        return None


class Contents(QWidget):
    """Sections, their tables and their rules. `chosen` carries the path of the one to show."""

    chosen = Signal(str)

    def __init__(self, first: list[str], *, editing: bool) -> None:
        """`first` names the sections that lead the list. Empty tables are listed only for `editing`."""
        super().__init__()
        self.first, self.editing = first, editing
        self.items: dict[str, _Line] = {}
        self._words: dict[str, str] = {}
        self.list = QTreeWidget()
        self.search = Search(self.list, tr("Search the rules · Ctrl+F"))
        self.only_changed = tick(tr("● Only changed"), False)
        self.nothing = label(tr("Nothing matches."), "muted")
        self.list.setAccessibleName(tr("Contents"))
        self.list.setHeaderHidden(True)
        self.list.setUniformRowHeights(True)
        self.list.setIndentation(em(1.1))
        self.list.setStyleSheet(f"QTreeView::item {{ height: {em(1.75)}px; }}")
        self.setLayout(column(self.search, self.nothing, self.list, row(self.only_changed, None)))
        QShortcut(QKeySequence("Ctrl+F"), self, self.search.begin)
        self.search.textChanged.connect(self._find)
        self.only_changed.toggled.connect(self._find)
        self.list.currentItemChanged.connect(lambda: self.chosen.emit(self.path))
        self.list.itemClicked.connect(lambda item: item.setExpanded(True))

    @property
    def path(self) -> str:
        item = self.list.currentItem()
        return item.node.path if isinstance(item, _Line) else self.first[0]

    def show_tree(self, tree: RuleTree) -> None:
        nodes = self._listed(tree)
        if [node.path for node in nodes] != list(self.items):
            self._rebuild(nodes)
        for node in nodes:
            line = self.items[node.path]
            if line.node.value != node.value:
                self._words.pop(node.path, None)
            line.node = node
        self.list.viewport().update()
        self._filter()

    def _listed(self, tree: RuleTree) -> list[Node]:
        nodes = []
        for folder in dict.fromkeys([*self.first, "common", *tree.sections]):
            nodes.append(tree[folder])
            for chapter in describe.chapters(tree[folder]):
                if chapter.value or (self.editing and chapter.field in rule_fields.NEW_ENTRIES):
                    nodes += [chapter, *(chapter.shown if chapter.kind == "table" else ())]
        return nodes

    def _rebuild(self, nodes: list[Node]) -> None:
        path, opened = self.path, {key for key, item in self.items.items() if item.isExpanded()} or set(self.first)
        self.list.blockSignals(True)
        self.list.clear()
        self.items, self._words = {}, {}
        for node in nodes:
            self.items[node.path] = line = _Line()
            line.node = node
            (self.items[node.parent.path] if node.parent else self.list.invisibleRootItem()).addChild(line)
        for key in opened & self.items.keys():
            self.items[key].setExpanded(True)
        self.list.setCurrentItem(self._nearest(path))
        self.list.blockSignals(False)

    def _nearest(self, path: str) -> QTreeWidgetItem:
        return self.items.get(path) or self._nearest(path.rpartition("/")[0])

    def go_to(self, path: str) -> None:
        """Chooses the page that holds a path."""
        item = self._nearest(path)
        if item.isHidden():
            self.search.clear()
            self.only_changed.setChecked(False)
        self.list.blockSignals(True)
        self.list.setCurrentItem(item)
        self.list.blockSignals(False)
        self.list.scrollToItem(item)
        self.chosen.emit(self.path)

    def _filter(self) -> list[str]:
        """Hides what does not match, and returns the pages that do."""
        wanted, only_changed = _stems(self.search.text()), self.only_changed.isChecked()
        found = []
        for path, item in reversed(self.items.items()):
            node = item.node
            is_page = node.parent is not None and node.kind != "table"
            if is_page and (not only_changed or is_changed(node)) and all(word in self._all(node) for word in wanted):
                found.append(path)
            holds = any(not item.child(index).isHidden() for index in range(item.childCount()))
            item.setHidden(bool(wanted or only_changed) and not holds and found[-1:] != [path])
        self.nothing.setVisible(not found)
        return found[::-1]

    def _all(self, node: Node) -> str:
        if node.path not in self._words:
            self._words[node.path] = folded(" ".join([*map(describe.title, node.lineage), describe.searchable(node)]))
        return self._words[node.path]

    def _find(self) -> None:
        found, typed = self._filter(), folded(self.search.text()).strip()
        if typed or self.only_changed.isChecked():
            self.list.expandAll()
            tables = [path.rpartition("/")[0] for path in found] if typed else []
            names = {path: folded(describe.title(self.items[path].node)).lstrip("★# ") for path in (*found, *tables)}
            stems = _stems(typed)

            def distance(path: str) -> tuple[bool, ...]:
                name = names[path]
                return not name.startswith(typed), typed not in name, not all(stem in name for stem in stems)

            if found:
                self.go_to(min(names, key=distance))
        else:
            self.list.collapseAll()
            self.go_to(self.path)
