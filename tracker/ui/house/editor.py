"""The house-rule editor."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from tracker.rules.presets import GAMES, game
from tracker.rules.words import say
from tracker.store.rule_data import rule_fields
from tracker.store.rule_data.house_rules import can_copy, copy_of, is_added, is_changed, new_entry, shipped_tree
from tracker.store.rule_data.tree import Node
from tracker.ui.controller import Controller
from tracker.ui.house import describe
from tracker.ui.house.contents import Contents, games_in_play
from tracker.ui.house.entry_dialog import EntryDialog
from tracker.ui.house.house_dialog import HouseDialog
from tracker.ui.house.sharing import export_rules, import_rules
from tracker.ui.rule_text.preview import paste_rules
from tracker.ui.widgets.builders import button, pop_up
from tracker.ui.widgets.layouts import column, prose, row
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_FEW_FIGURES = 6


def open_house_rules(controller: Controller) -> None:
    editor = Editor(controller)
    editor.present(90, 50, editor.contents.search)


class Editor(HouseDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("House rules"))
        self.contents = Contents(games_in_play(controller), editing=True)
        self.heading, self.origin = prose(role="title"), prose()
        self.reset_button = button("", lambda: self.reset(self.contents.path))
        self.sheet.tab_after = self.reset_button
        self.export_button = button(tr("Export to a file…"), partial(export_rules, self))
        top, columns = row(column(self.heading, self.origin, spacing=0), self.reset_button), self.columns()
        top.setStretch(0, 1)
        columns.addWidget(self.contents, 1)
        columns.addLayout(column(top, self.sheet, spacing=0.9), 3)
        self.head_row.addWidget(button(sentence(say("pasted.title")) + "…", self._paste))
        self.head_row.addWidget(button(tr("Import from a file…"), partial(import_rules, self)))
        self.head_row.addWidget(self.export_button)
        self.refresh()
        self.contents.chosen.connect(self._show_page)

    def _paste(self) -> None:
        paste_rules(self.controller, self).accepted.connect(self.reread)

    def refresh(self) -> None:
        super().refresh()
        self.export_button.setEnabled(bool(self.house_rules))
        self.contents.show_tree(self.tree)
        self._show_page()

    def _show_page(self) -> None:
        node = self.tree[self.contents.path]
        self.heading.setText(describe.title(node))
        self.origin.setText(" · ".join(filter(None, [*map(describe.title, node.lineage[:-1]), describe.origin(node)])))
        self.reset_button.setText(tr("Remove this rule") if is_added(node.path) else tr("● Reset all of this"))
        self.reset_button.setVisible(is_changed(node))
        self.sheet.show_nodes([node], partial(self._build_rule if node.parent else self._build_section, node))

    def _build_section(self, section: Node) -> None:
        sheet = self.sheet
        sheet.add_note(
            tr(
                "Choose a rule at the left, or search for it, to change its figures. An action's purchases are on "
                "its page. Whatever you change or add is marked ● here, and is called a house rule in play."
            )
        )
        sheet.add_heading(tr("Add something of your own"))
        tables = {table.field: table for table in section.shown}
        if section.key in GAMES and game(section.key).declared.has_wound_tags:
            tables = {table.field: table for table in self.tree["common"].shown} | tables
        for field in rule_fields.NEW_ENTRIES:
            if field in tables:
                sheet.column.addWidget(self._add_button(tables[field]), 0, Qt.AlignmentFlag.AlignLeft)

    def _build_rule(self, node: Node) -> None:
        texts = [node[key] for key in describe.PROSE if node.kind == "record" and key in node.children]
        figures = describe.figures(node)
        tables_first = describe.tables(node) and len(figures) > _FEW_FIGURES
        if can_copy(node):
            copy = self.sheet.button("copy", node, tr("Make a copy…"), partial(self._copy, node.path))
            self.sheet.column.addWidget(copy, 0, Qt.AlignmentFlag.AlignLeft)
        self.sheet.add_fields(texts if tables_first else texts + figures)
        for table in describe.tables(node):
            if table is not node:
                self.sheet.add_heading(describe.title(table))
            self._build_table(table, is_page=table is node)
        if tables_first:
            self.sheet.add_heading(tr("Figures"))
            self.sheet.add_fields(figures)

    def _build_table(self, table: Node, *, is_page: bool) -> None:
        add = self._add_button(table) if table.field in rule_fields.NEW_ENTRIES else None
        if add and is_page:
            self.sheet.column.addWidget(add, 0, Qt.AlignmentFlag.AlignLeft)
        grid = self.sheet.add_entries(table.shown, self.contents.go_to if is_page else self._change_entry)
        shipped = shipped_tree().find(table.path)
        removed = (entry for entry in (shipped.shown if shipped else ()) if entry.key not in table.children)
        for line, gone in enumerate(removed, len(table.shown) + 1):
            text = tr("{name}: removed").format(name=describe.title(gone))
            grid.addWidget(prose(text), line, 0)
            back = self.sheet.button("reset", gone, tr("● Reset"), partial(self.reset, gone.path))
            grid.addWidget(back, line, grid.columnCount() - 1)
        if add and not is_page:
            self.sheet.column.addWidget(add, 0, Qt.AlignmentFlag.AlignLeft)

    def _add_button(self, table: Node) -> QPushButton:
        text = sentence(say(f"{table.phrase}.add"))
        return self.sheet.button("add", table, f"+ {text}…", partial(self._add, table.path, text))

    def _add(self, table_path: str, title: str) -> None:
        table = self.tree[table_path]
        if table.field not in rule_fields.REFERENCES:
            path, new = new_entry(table)
            self._open_entry(path, title, new)
            return
        free = {key: words(name) for key, name in table.options.items() if key not in table.children}
        entries = ((name, partial(self._open_entry, f"{table_path}/{key}", name, {})) for key, name in free.items())
        pop_up(self, entries, self.sheet.buttons["add", table_path])

    def _copy(self, original: str) -> None:
        path, new = copy_of(self.tree[original])
        self._open_entry(path, describe.title(self.tree[original]), new)

    def _change_entry(self, path: str) -> None:
        self._open_entry(path, describe.title(self.tree[path]))

    def _open_entry(self, path: str, title: str, new: object = None) -> None:
        dialog = EntryDialog(self, path, title, new)
        dialog.accepted.connect(self.reread)
        dialog.accepted.connect(lambda: self.contents.go_to(path))
        dialog.start()
