"""The rules reference: the campaign's effective rules, a page for each."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QTextBrowser, QWidget

from tracker.rules.commands import due_plan
from tracker.rules.rulebook import Rule
from tracker.store.rule_tree import RuleTree
from tracker.ui.desk import Desk
from tracker.ui.house.contents import Contents
from tracker.ui.house.frame import games_in_play, lay_out
from tracker.ui.house.page import page
from tracker.ui.i18n import tr
from tracker.ui.theme import em
from tracker.ui.widgets import button, label, open_dialog


def open_reference(desk: Desk, rule: Rule | None = None, parent: QWidget | None = None) -> None:
    """Opens at a rule, or else at the active character's declared or suggested action."""
    reference = Reference(desk, parent or desk.window)
    open_dialog(reference, 82, 48)
    reference.contents.go_to(reference.path_of(rule or _in_hand(desk)))
    reference.contents.search.setFocus()


def _in_hand(desk: Desk) -> Rule | None:
    fight, preset = desk.fight, desk.campaign.preset
    if (active := fight.characters.get(fight.active)) is None:
        return None
    plan = due_plan(fight, active) or next(iter(active.turn.plans), None)
    action = preset.action(desk.rules, plan.action if plan else preset.order.suggest(desk.rules, fight, active))
    return action.rule if action else None


class Reference(QDialog):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self.tree = RuleTree.of(desk.rules)
        self.contents, self.page = Contents(games_in_play(desk), editing=False), QTextBrowser()
        self.page.setAccessibleName(tr("The rule"))
        self.page.setOpenLinks(False)
        self.page.document().setDocumentMargin(em(1))
        body = QHBoxLayout()
        body.addWidget(self.contents, 2)
        body.addWidget(self.page, 5)
        legend = label(
            tr("★ marks a reading of an unclear text; Campaign → Readings of the rules changes it."), "muted"
        )
        lay_out(self, tr("Rules reference"), body, legend, button(tr("Close · Esc"), self.reject))
        self.contents.show_tree(self.tree)
        self.contents.chosen.connect(lambda path: self.page.setHtml(page(self.tree[path])))
        self.page.anchorClicked.connect(lambda link: self.contents.go_to(link.toString()))

    def path_of(self, rule: Rule | None) -> str:
        """Where a rule is; for none, the game in play."""
        nodes = (self.tree[path] for path in self.contents.items)
        alike = (node for node in nodes if node.kind == "record" and node.shape.cls is type(rule))
        return next((node.path for node in alike if node.typed == rule), self.contents.first[0])
