"""A dialog for a new entry of a table, or for all the fields of one. Nothing is stored until it is confirmed."""

from PySide6.QtWidgets import QDialog, QVBoxLayout

from tracker.rules.words import say
from tracker.store import house_rules
from tracker.store.errors import TaktError
from tracker.store.rule_tree import RuleTree
from tracker.ui.house.frame import lay_out
from tracker.ui.house.house_dialog import HouseDialog
from tracker.ui.house.sheet import Sheet
from tracker.ui.i18n import tr
from tracker.ui.widgets import button, label, open_dialog
from tracker.ui.wording import sentence


class EntryDialog(QDialog):
    def __init__(self, owner: HouseDialog, path: str, title: str, new: object = None) -> None:
        """`new` is what an entry that does not exist yet starts as."""
        super().__init__(owner)
        self.owner, self.path, self.is_new = owner, path, new is not None
        self.draft = house_rules.patched(owner.house_rules, path, new) if self.is_new else owner.house_rules
        self.sheet, self.problem = Sheet(self), label(role="harm")
        confirm = button(tr("Add · Enter") if self.is_new else tr("Save · Enter"), self.confirm, "primary")
        confirm.setDefault(True)
        body = QVBoxLayout()
        body.addWidget(self.sheet)
        lay_out(self, title, body, self.problem, button(tr("Cancel · Esc"), self.reject), confirm)
        self.refresh()

    def present(self) -> None:
        open_dialog(self, 60, min(15 + 2.7 * len(self.sheet.controls), 48))
        self.sheet.focus_first()

    def refresh(self) -> None:
        self.tree = RuleTree.unchecked(self.draft)
        entry = self.tree[self.path]
        fields = sorted(
            (field for field in entry.shown if field.kind != "table"),
            key=lambda field: (field.key != "name", field.key not in ("effect", "amount"), field.key == "about"),
        )
        self.sheet.show_nodes([entry], lambda: self.sheet.add_fields(fields, resettable=False))

    def put(self, path: str, value: object) -> None:
        self.draft = house_rules.patched(self.draft, path, value)
        self.refresh()

    def reset(self, path: str) -> None:
        self.draft = house_rules.reset(self.draft, path)
        self.refresh()

    def confirm(self) -> None:
        self.sheet.finish_typing()
        try:
            house_rules.checked(self.draft)
            step = "house.step.add" if self.is_new else "house.step.change"
            self.owner.store(self.draft, say(step, what=self.tree[self.path].label))
        except TaktError as error:
            self.problem.setText(sentence(error.reason))
        else:
            self.accept()
