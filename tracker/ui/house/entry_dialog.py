"""A dialog for a new entry of a table, or for all the fields of one. Nothing is stored until it is confirmed."""

from tracker.rules.words import say
from tracker.store.rule_data import house_rules
from tracker.store.rule_data.tree import RuleTree
from tracker.ui.house.house_dialog import HouseDialog
from tracker.ui.house.rule_form import Sheet
from tracker.ui.widgets.frame import Framed
from tracker.wording.i18n import tr


class EntryDialog(Framed):
    def __init__(self, owner: HouseDialog, path: str, title: str, new: object = None) -> None:
        """`new` is what an entry that does not exist yet starts as."""
        super().__init__(owner, title, tr("Save · Enter") if new is None else tr("Add · Enter"))
        self.owner, self.path, self.is_new = owner, path, new is not None
        self.draft = house_rules.patched(owner.house_rules, path, new) if self.is_new else owner.house_rules
        self.sheet = Sheet(self)
        self.body.addWidget(self.sheet)
        self.refresh()

    def start(self) -> None:
        self.present(60, min(15 + 2.7 * len(self.sheet.controls), 48), self.sheet.first_control)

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
        self.accept_after(self._store, self.owner.controller)

    def _store(self) -> None:
        # Checked first, because an entry that is not sound may have no name to call the step by.
        house_rules.checked(self.draft)
        step = "house.step.add" if self.is_new else "house.step.change"
        self.owner.store(self.draft, say(step, what=self.tree[self.path].label))
