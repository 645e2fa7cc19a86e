"""What the main window's keys and buttons do to the fight."""

from collections.abc import Callable

from tracker.rules.character import Character
from tracker.rules.commands import Act, Next, due_plan
from tracker.rules.engine.order import INITIATIVE
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.window import dialogs
from tracker.wording import sentence


class Playing:
    def __init__(self, controller: Controller, selected: Callable[[], int]) -> None:
        self.controller, self._selected = controller, selected

    def to_selected(self, work: Callable[[Character], object]) -> Callable[[], None]:
        def run() -> None:
            if character := self.controller.fight.characters.get(self._selected()):
                work(character)

        return run

    def act(self, group: str = "") -> None:
        fight = self.controller.fight
        if fight.status == "ended" and not group:
            dialogs.new_fight(self.controller)
        elif not fight.characters:
            dialogs.add_characters(self.controller)
        elif fight.phase == INITIATIVE or fight.status == "ended":
            self.next()
        else:
            dialogs.open_action(self.controller, self._selected(), group)

    def next(self) -> None:
        """Carries out the declaration that is due, if there is one; else the active character passes."""
        controller, fight = self.controller, self.controller.fight
        active = fight.characters.get(fight.active)
        if active and (plan := due_plan(fight, active)):
            command = Act(active.id, plan.action)
            if controller.campaign.preview(command, plan.answers).ready:
                controller.run(command, plan.answers)
            else:
                dialogs.open_action(controller, active.id)
        elif active and controller.campaign.preset.order.has_paid_to_act(fight, active):
            dialogs.open_action(controller, active.id)
        elif controller.campaign.preview(Next()).question:
            controller.ask(Next(), sentence(say("phase.initiative")))
        else:
            controller.run(Next())

    def roll_initiative(self) -> None:
        if self.controller.fight.phase == INITIATIVE:
            self.controller.run_rolling(Next())
