"""The action dialog of every game: a list of actions beside the chosen one's questions."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton

from tracker.rules.commands import Act, Next, due_plan
from tracker.rules.engine.labels import wound_label
from tracker.rules.engine.order import DECLARE
from tracker.rules.engine.resolution import Action
from tracker.rules.questions import Answers, Number, Question
from tracker.rules.words import say, series
from tracker.ui.action.action_list import ACTION_KEYS, ActionList, Entry
from tracker.ui.action.command_dialog import CommandDialog
from tracker.ui.controller import Controller
from tracker.ui.group_keys import GROUP_KEYS
from tracker.ui.widgets.builders import button, open_dialog, small_button
from tracker.ui.widgets.spans import GAP, Row, Span
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def open_action(controller: Controller, actor: int, group: str = "") -> None:
    ActionDialog(controller, actor).open_at(group)


def _declarations(controller: Controller) -> list[Row]:
    """What has been declared so far. The dialog covers the initiative list, and whoever declares later may know it."""
    rows: list[Row] = [
        [Span(words(say("does", who=one.who, what=series(plan.summary for plan in one.turn.plans))), "prose", "text")]
        for one in controller.fight.characters.values()
        if one.turn.plans
    ]
    return [[Span(tr("Declared so far").upper(), "small", "accent")], *rows] if rows else []


class ActionDialog(CommandDialog):
    """Digits pick an action while the list has the focus and shows them. After that they are only ever figures."""

    command: Act

    def __init__(self, controller: Controller, actor: int) -> None:
        self.character = character = controller.fight.characters[actor]
        super().__init__(controller, Act(actor, ""), character.name)
        self.actions_by_id = {action.id: action for action in controller.campaign.preset.actions(controller.rules)}
        chips = [Span(words(wound_label(controller.rules, wound)), "chip", "harm") for wound in character.wounds[-2:]]
        if earlier := character.wounds[:-2]:
            tip = words(series(wound_label(controller.rules, wound) for wound in earlier))
            chips.append(Span(f"+{len(earlier)}", "chip", "harm", tip=tip))
        self.title.show_rows([[Span(character.name, "title"), *chips, GAP]])
        self.list = ActionList()
        self.columns.insertWidget(0, self.column(tr("Action"), self.list))
        self.tabs: dict[str, QPushButton] = {}
        for group, (key, _) in GROUP_KEYS.items():
            if any(action.group == group for action in self.actions_by_id.values()):
                tab = button(f"{sentence(say(f'group.{group}'))} · {key}", partial(self.show_group, group))
                tab.setCheckable(True)
                tab.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                self.head_row.addWidget(tab)
                self.tabs[group] = tab
                QShortcut(QKeySequence(key), self, partial(self.show_group, group))
        picks = {key: partial(self.pick, row) for row, key in enumerate(ACTION_KEYS)}
        turns = {"Left": partial(self._next_group, -1), "Right": partial(self._next_group, 1)}
        for key, press in (picks | turns).items():
            QShortcut(QKeySequence(key), self.list, press).setContext(Qt.ShortcutContext.WidgetShortcut)
        if actor == controller.fight.active and due_plan(controller.fight, character):
            self._offer_to_drop()
        if controller.fight.phase == DECLARE:
            self.preview.afterword = _declarations(controller)
        QShortcut(QKeySequence("F1"), self, self._explain)
        self.list.currentRowChanged.connect(self._row_changed)
        self.list.itemClicked.connect(lambda: self.pick(self.list.currentRow()))
        self.list.itemDoubleClicked.connect(self.confirm)

    def _offer_to_drop(self) -> None:
        def drop() -> None:
            if self.controller.run_rolling(Next()):
                self.accept()

        self.foot_row.insertWidget(0, small_button(tr("Drop it · Shift+Space"), drop))
        QShortcut(QKeySequence("Shift+Space"), self, drop)

    def open_at(self, group: str) -> None:
        """Opens at the declared action, or the one in hand, unless a group is asked for that does not hold it."""
        controller, character = self.controller, self.character
        plan = due_plan(controller.fight, character)
        wanted = (
            plan.action
            if plan
            else controller.campaign.preset.order.suggest(controller.rules, controller.fight, character)
        )
        action = self.actions_by_id.get(wanted)
        if action and group in ("", action.group):
            self.show_group(action.group, action.id)
        else:
            self.show_group(group if group in self.tabs else self._first_open_group())
        open_dialog(self, 93, 52)
        self.list.setFocus()
        if (plan and plan.action == self.command.action) or self.list.count() == 1:
            self.pick(self.list.currentRow())

    def _first_open_group(self) -> str:
        allowed = (action.group for action in self.actions_by_id.values() if not self._entry(action).refusal)
        return next(allowed, next(iter(self.tabs)))

    def prompt(self, question: Question) -> str:
        """While digits still pick actions, asking for a number outright would have it typed into the list."""
        if isinstance(question, Number) and self.focusWidget() is self.list:
            return tr("First pick the action, by its digit or a click. Then: {question}").format(
                question=words(question.label)
            )
        return super().prompt(question)

    def confirm_text(self) -> str:
        return tr("Declare · Enter") if self.controller.fight.phase == DECLARE else super().confirm_text()

    def show_group(self, group: str, chosen: str = "") -> None:
        for key, tab in self.tabs.items():
            tab.setChecked(key == group)
        if self.list.entries and self.list.entries[0].action.group == group:
            self.list.setFocus()
            return
        entries = [self._entry(action) for action in self.actions_by_id.values() if action.group == group]
        self.list.show_entries(entries)
        rows = sorted(
            range(len(entries)), key=lambda row: (entries[row].action.id != chosen, bool(entries[row].refusal))
        )
        self.list.setFocus()
        self.list.setCurrentRow(rows[0])
        if len(entries) == 1 and self.isVisible():
            self.pick(0)

    def pick(self, row: int) -> None:
        if row < self.list.count():
            self.list.setCurrentRow(row)
            self.setFocus()
            self.move_on()
            if isinstance(self.outcome.question, Number):
                self.refresh()

    def _entry(self, action: Action) -> Entry:
        outcome = self.controller.campaign.preview(Act(self.character.id, action.id))
        refusal = next((objection.reason for objection in outcome.objections if objection.bars), "")
        return Entry(action, words(outcome.note), words(refusal))

    def _row_changed(self, row: int) -> None:
        if row < 0:
            return
        action, plan = self.list.entries[row].action, due_plan(self.controller.fight, self.character)
        declared: Answers = plan.answers if plan and plan.action == action.id else {}
        former = self.actions_by_id.get(self.command.action)
        if former and former.group == action.group == "attack" and not declared:
            declared = {key: answer for key, answer in self.answers.items() if key in ("target", "range")}
        self.command, self.answers, self.waived = Act(self.character.id, action.id), dict(declared), False
        self.form.clear()
        self.refresh()

    def _next_group(self, by: int) -> None:
        groups = list(self.tabs)
        self.show_group(groups[(groups.index(self.list.entries[0].action.group) + by) % len(groups)])

    def _explain(self) -> None:
        from tracker.ui.house.reference import open_reference

        open_reference(self.controller, self.actions_by_id[self.command.action].rule, self)
