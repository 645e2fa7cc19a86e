"""The action dialog of every game, in the side column: who acts, which action, and its questions."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from tracker.play import beginning
from tracker.play.draft import Draft
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Act, Command, due_plan
from tracker.rules.fight import Fight
from tracker.rules.map.path_answer import PATH
from tracker.rules.questions import TARGET, Answers, Choice
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Action
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn.order import DECLARE
from tracker.rules.words import say
from tracker.ui import keys
from tracker.ui.action.action_choice import ActionChoice
from tracker.ui.action.command_panel import CommandPanel
from tracker.ui.action.fields.field import FormButton, caption
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import shortcut
from tracker.ui.widgets.theme import font
from tracker.wording import PHRASES, sentence, words
from tracker.wording.i18n import tr


class ActionDialog(CommandPanel):
    play_on_wanted = Signal()
    skip_wanted = Signal()
    engaging = Signal()

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(controller, parent)
        self.setAccessibleName(tr("Action dialog"))
        self.title, self.note = caption(self.head, "title"), caption(self.head)
        self.title.setFont(font(1.23, bold=True))
        self.action_button = FormButton(self.head, self._offer_actions, role="strong")
        self.play_on_button = FormButton(self.foot, self.play_on_wanted.emit)
        about = tr("Play the opponents' actions until someone is needed")
        self.play_on_button.wear(tr("Play them on"), keys.PLAY_ON, about)
        self.drop_button = FormButton(self.foot, self.skip_wanted.emit)
        self.remedy_button = FormButton(self.foot, self._take_the_remedy)
        self.choice = ActionChoice(controller.rules, controller.fight, Character(""))
        self._given: Answers = {}
        self._is_pending = False
        shortcut(self.form, "F1", self._explain)

    @property
    def command(self) -> Command:
        return self.draft.command

    @property
    def character(self) -> Character:
        return self.choice.character

    @property
    def action(self) -> str:
        """The id of the chosen action, if any."""
        return self.command.action if self.engaged and isinstance(self.command, Act) else ""

    @property
    def _chosen(self) -> Action | None:
        return self.choice.by_id.get(self.action)

    def begin(self, draft: Draft) -> None:
        self._given = {}
        self._show_draft(draft, frozenset())

    def start(self, character: Character, action: str, group: str, given: Answers) -> None:
        """Opens at an action, or at the likeliest of a group, or of all. `given` outlasts a change of action."""
        self._meet(self.controller.rules, self.controller.fight, character)
        has_a_goal = group == "move" and PATH in given
        chosen = self.choice.by_id.get(action) or (
            self.choice.gait_for(given) if has_a_goal else self.choice.usual(group)
        )
        self._given = given
        self._show_draft(beginning.picked(self.controller.table, character, chosen.id, given), frozenset())

    def choose(self, action: str) -> None:
        """Changes to another action of the same character. The target stays."""
        if action == self.action:
            self.pointer.start(self.draft)
        elif self.action:
            kept = self._given | {key: self.answers[key] for key in (TARGET,) if key in self.answers}
            if self.draft.request.then:
                request = replace(
                    self.draft.request, command=Act(self.character.id, action), answers=kept, waived=False
                )
                draft = Draft(self.controller.table, request)
                draft.drop_stale()
            else:
                draft = beginning.picked(self.controller.table, self.character, action, kept)
            self._show_draft(draft, self.shown.followers)

    def open_group(self, group: str) -> None:
        """At the group's likeliest action; if the group is open already, at its next."""
        members = [action.id for action in self.choice.of_group(group)]
        if self.action in members:
            self.choose(members[(members.index(self.action) + 1) % len(members)])
        elif members:
            self.choose(self.choice.usual(group).id)

    def give(self, answers: Answers) -> None:
        self._given = self._given | answers
        for question, answer in answers.items():
            self.draft.give(question, answer)
        self.refresh()
        self.pointer.move_on(self.draft)

    def follow_the_fight(self) -> None:
        """After an edit that leaves the turn where it was."""
        self.draft.update()
        self._show_draft(self.draft, self.shown.followers, focus=False)

    def heading(self) -> Sequence[QWidget]:
        self.title.say(self.draft.request.title or self.character.name)
        if (action := self._chosen) is None:
            return [self.title]
        self.action_button.wear(f"{sentence(action.rule.name)} ▾", tip=self.choice.about(action))
        self.note.say("" if self.form.lead else words(self.outcome.note))
        return [self.title, self.action_button, *([self.note] if self.note.whole else [])]

    def occasion(self) -> str:
        plan = due_plan(self.draft.fight, self.character) if self.action and not self.draft.request.then else None
        return sentence(plan.summary) if plan and plan.trigger else ""

    def deed(self) -> str:
        action, draft = self._chosen, self.draft
        if action is None or draft.request.then:
            return sentence(self.outcome.deed) or tr("Done")
        if draft.fight.phase == DECLARE and not action.in_passing:
            return tr("Declare")
        if self.outcome.deed:
            return sentence(self.outcome.deed)
        wounds = "wound.part" in self.form.fields
        verbs = (f"deed.{name}" for name in ("wound" if wounds else "", action.id, f"any_{action.group}"))
        ways = (one for one in self.outcome.questions if isinstance(one, Choice) and one.id == "variant")
        name = next((way.label for one in ways for way in one.options if way.id == one.value), action.rule.name)
        return sentence(next((say(verb) for verb in verbs if verb in PHRASES), name))

    def stops_above(self) -> Sequence[QWidget]:
        return [self.action_button] if self.action else []

    def ways_out(self) -> Sequence[QWidget]:
        buttons = []
        if self.action and (remedy := self.choice.remedy(self.outcome)):
            self.remedy_button.wear(self.choice.name_of_remedy(remedy), self.keymap.of_action(remedy.id))
            buttons.append(self.remedy_button)
        if self._is_pending:
            self.drop_button.wear(self._way_to_drop(), "Shift+" + tr("Space"))
            buttons.append(self.drop_button)
            if self.character.side != PLAYERS and not self.draft.wanted():
                buttons.append(self.play_on_button)
        return buttons

    def _way_to_drop(self) -> str:
        """Shooting that stops in the first takt is offered again in the second."""
        fight = self.draft.fight
        if due_plan(fight, self.character):
            return tr("Drop it")
        last = self.choice.preset.order.phases(self.draft.rules, fight)[-1]
        return tr("Cease fire") if fight.phase == last else tr("Wait for takt 2")

    def turn(self, by: int) -> None:
        listed = [one.id for one in self.choice.listed]
        if self.action in listed and self.action_button.hasFocus():
            self.choose(listed[(listed.index(self.action) + by) % len(listed)])
            self.action_button.setFocus()
        else:
            super().turn(by)

    def _take_the_remedy(self) -> None:
        if remedy := self.choice.remedy(self.outcome):
            self.choose(remedy.id)

    def _offer_actions(self) -> None:
        if action := self._chosen:
            self.choice.offer(self.action_button, self.choose, action.group)

    def _show_draft(self, draft: Draft, followers: frozenset[int], *, focus: bool = True) -> None:
        self.engage(draft, followers)
        self._meet(draft.rules, draft.fight, character := draft.actor or Character(""))
        is_live = bool(self.action) and not draft.request.then and character.id == draft.fight.active
        self._is_pending = is_live and self.action == self.controller.referee.pending_action
        self.setWindowTitle(draft.request.title or character.name)
        self.engaging.emit()
        self.refresh()
        if focus:
            self.pointer.start(draft)

    def _meet(self, rules: Rulebook, fight: Fight, character: Character) -> None:
        if (rules, fight, character) != (self.choice.rules, self.choice.fight, self.character):
            self.choice = ActionChoice(rules, fight, character)

    def _explain(self) -> None:
        from tracker.ui.house.reference import open_reference

        open_reference(self.controller, self._chosen.rule if self._chosen else None)
