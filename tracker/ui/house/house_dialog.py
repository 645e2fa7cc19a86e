"""A dialog that changes the house rules. Each change is checked, and stored at once as one undo step."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from tracker.rules.party.shelf import HouseRules
from tracker.rules.record import replace
from tracker.rules.words import Label, Phrase, say
from tracker.store.errors import TaktError
from tracker.store.rule_data import house_rules
from tracker.store.rule_data.tree import RuleTree
from tracker.ui.controller import Controller
from tracker.ui.house.rule_form import Sheet
from tracker.ui.widgets.builders import button, plain_tip
from tracker.ui.widgets.frame import Framed
from tracker.wording import sentence
from tracker.wording.i18n import tr


class HouseDialog(Framed):
    def __init__(self, controller: Controller, title: str) -> None:
        super().__init__(controller.window, title)
        self.controller, self.tree = controller, RuleTree.of(controller.rules)
        self.sheet = Sheet(self, in_portions=True)
        self.undo_button = button(tr("Undo"), partial(self._step, redo=False))
        self.redo_button = button(tr("Redo"), partial(self._step, redo=True))
        self.foot_row.addWidget(self.undo_button)
        self.foot_row.addWidget(self.redo_button)
        for keys, control in (
            ("Ctrl+Z", self.undo_button),
            ("Ctrl+Y", self.redo_button),
            ("Ctrl+Shift+Z", self.redo_button),
        ):
            QShortcut(QKeySequence(keys), self, control.click)
        self.tell(tr("Each change takes effect, and is saved, at once."))

    @property
    def house_rules(self) -> HouseRules:
        return self.controller.campaign.shelf.house_rules

    @property
    def is_whole(self) -> bool:
        return self.sheet.is_whole

    def refresh(self) -> None:
        # The party shares this history, and is not to be changed from here unseen.
        for widget, redo in ((self.undo_button, False), (self.redo_button, True)):
            step = self.controller.campaign.step_name(redo=redo, shelf=True)
            widget.setEnabled(isinstance(step, Phrase) and step.id.startswith("house.step."))
            widget.setToolTip(plain_tip(sentence(step) if step and widget.isEnabled() else ""))

    def put(self, path: str, value: object) -> None:
        is_removal = value is None and not self.tree[path].field
        step = say("house.step.remove" if is_removal else "house.step.change", what=self.name_at(path))
        self.change(lambda: self.store(house_rules.patched(self.house_rules, path, value), step))

    def reset(self, path: str) -> None:
        step = say("house.step.remove" if house_rules.is_added(path) else "house.step.reset", what=self.name_at(path))
        self.change(lambda: self.store(house_rules.reset(self.house_rules, path), step))

    def name_at(self, path: str) -> Label:
        """The name of the innermost rule on a path."""
        node = self.tree.find(path) or house_rules.shipped_tree()[path]
        return next(above.label for above in reversed(node.lineage) if not above.field)

    def store(self, changed: HouseRules, step: Label, *, imported: bool = False) -> None:
        """Raises TaktError, and stores nothing, if the rules are not sound."""
        campaign = self.controller.campaign
        sound = house_rules.checked(changed, None if imported else self.house_rules)
        campaign.edit_shelf(replace(campaign.shelf, house_rules=sound), step)
        self.tell("✓ " + sentence(step))

    def change(self, work: Callable[[], object]) -> None:
        try:
            work()
        except TaktError as error:
            self.tell(tr("Not changed. {reason}").format(reason=sentence(error.reason)), wrong=True)
        self.reread()

    def reread(self) -> None:
        self.tree = RuleTree.of(self.controller.rules)
        self.refresh()

    def _step(self, *, redo: bool) -> None:
        campaign = self.controller.campaign
        step = sentence(campaign.step_name(redo=redo, shelf=True) or "")
        self.tell("✓ " + step if redo else tr("Undone. {step}").format(step=step))
        self.change(partial(campaign.redo if redo else campaign.undo, shelf=True))

    def done(self, result: int) -> None:
        """A figure that is still being typed is stored; if it is refused, the dialog stays to say why."""
        said = self.note.text()
        self.sheet.finish_typing()
        if self.note.text() == said or not self.note.property("wrong"):
            super().done(result)
