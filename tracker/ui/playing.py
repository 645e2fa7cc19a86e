"""What the main window's keys and buttons do to the fight."""

from collections.abc import Callable

from tracker.rules.character import Character
from tracker.rules.commands import Act, Next, due_plan
from tracker.rules.order import INITIATIVE
from tracker.rules.words import say
from tracker.ui.desk import Desk
from tracker.ui.parts import open_part
from tracker.ui.wording import sentence


class Playing:
    def __init__(self, desk: Desk, selected: Callable[[], int]) -> None:
        self.desk, self._selected = desk, selected

    def to_selected(self, work: Callable[[Character], object]) -> Callable[[], None]:
        def run() -> None:
            if character := self.desk.fight.characters.get(self._selected()):
                work(character)

        return run

    def act(self, group: str = "") -> None:
        fight = self.desk.fight
        if fight.status == "ended" and not group:
            open_part("prepare.fights:new_fight", self.desk)
        elif not fight.characters:
            open_part("prepare.adding:add_characters", self.desk)
        elif fight.phase == INITIATIVE or fight.status == "ended":
            self.next()
        else:
            open_part("action.action_dialog:open_action", self.desk, self._selected(), group)

    def next(self) -> None:
        """Carries out the declaration that is due, if there is one; else the active character passes."""
        desk, fight = self.desk, self.desk.fight
        active = fight.characters.get(fight.active)
        if active and (plan := due_plan(fight, active)):
            command = Act(active.id, plan.action)
            if desk.campaign.preview(command, plan.answers).ready:
                desk.run(command, plan.answers)
            else:
                open_part("action.action_dialog:open_action", desk, active.id)
        elif active and desk.campaign.preset.order.has_paid_to_act(fight, active):
            open_part("action.action_dialog:open_action", desk, active.id)
        elif desk.campaign.preview(Next()).question:
            desk.ask(Next(), sentence(say("phase.initiative")))
        else:
            desk.run(Next())

    def roll_initiative(self) -> None:
        if self.desk.fight.phase == INITIATIVE:
            self.desk.run_rolling(Next())
