"""The rules reference: the campaign's effective rules, a page for each."""

from PySide6.QtWidgets import QTextBrowser, QWidget

from tracker.rules.commands import due_plan
from tracker.rules.rulebook import Rule
from tracker.store.rule_data.tree import RuleTree
from tracker.ui.controller import Controller
from tracker.ui.house.contents import Contents, games_in_play
from tracker.ui.house.page import page
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.theme import em
from tracker.wording.i18n import tr


def open_reference(controller: Controller, rule: Rule | None = None, parent: QWidget | None = None) -> None:
    """Opens at a rule, or else at the active character's declared or suggested action."""
    reference = Reference(controller, parent or controller.window)
    reference.present(82, 48, reference.contents.search)
    reference.contents.go_to(reference.path_of(rule or _in_hand(controller)))


def _in_hand(controller: Controller) -> Rule | None:
    fight, preset = controller.fight, controller.campaign.preset
    if (active := fight.characters.get(fight.active)) is None:
        return None
    plan = due_plan(fight, active) or next(iter(active.turn.plans), None)
    action = preset.action(
        controller.rules, plan.action if plan else preset.order.suggest(controller.rules, fight, active)
    )
    return action.rule if action else None


class Reference(Framed):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent, tr("Rules reference"))
        self.tree = RuleTree.of(controller.rules)
        self.contents, self.page = Contents(games_in_play(controller), editing=False), QTextBrowser()
        self.page.setAccessibleName(tr("The rule"))
        self.page.setOpenLinks(False)
        self.page.document().setDocumentMargin(em(1))
        columns = self.columns()
        columns.addWidget(self.contents, 2)
        columns.addWidget(self.page, 5)
        self.tell(tr("★ marks a reading of an unclear text; Campaign → Readings of the rules changes it."))
        self.contents.show_tree(self.tree)
        self.contents.chosen.connect(lambda path: self.page.setHtml(page(self.tree[path])))
        self.page.anchorClicked.connect(lambda link: self.contents.go_to(link.toString()))

    def path_of(self, rule: Rule | None) -> str:
        """Where a rule is; for none, the game in play."""
        nodes = (self.tree[path] for path in self.contents.items)
        alike = (node for node in nodes if node.kind == "record" and node.shape.cls is type(rule))
        return next((node.path for node in alike if node.typed == rule), self.contents.first[0])
