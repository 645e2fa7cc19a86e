"""Leads the GM through a correction: the step itself, each later one that no longer fits, and what will differ."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from tracker.campaign.correcting import Correction, StuckStep
from tracker.play.draft import Request
from tracker.rules.commands import Act, Command, Next, due_plan
from tracker.rules.questions import Answers
from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.ui.controller import Controller
from tracker.ui.correction.differences import DifferencesDialog
from tracker.ui.widgets.builders import MenuEntry, button, shortened
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, panel, prose, row
from tracker.wording import sentence
from tracker.wording.i18n import tr


def correct(controller: Controller, number: int, *, strike_out: bool = False) -> None:
    def begin() -> None:
        guide = Guide(controller, Correction(controller.campaign, number))
        if strike_out:
            guide.settle(guide.correction.drop)
        else:
            guide.answer(cancelled=None)

    controller.attempt(begin)


class Guide:
    def __init__(self, controller: Controller, correction: Correction) -> None:
        self.controller, self.correction = controller, correction

    def answer(self, cancelled: Callable[[], object] | None) -> None:
        """Opens the stuck step's own dialog, with the answers and the dice that it had."""
        stuck = self.correction.stuck
        assert stuck
        if stuck.order is None:
            raise TaktError(say("no_longer_there", what=stuck.step.entry.name))
        title = tr("Correction: {step}").format(step=sentence(stuck.step.entry.name))
        then = partial(self._give, self.correction.answer)
        order, stage = stuck.order, self.correction.stage
        self.controller.request(Request(order.command, title, order.answers, order.waive, then, cancelled, stage))

    def let_act(self, actor: int) -> None:
        rules, fight = stage = self.correction.stage
        character, preset = fight.characters[actor], self.controller.campaign.preset
        plan = due_plan(fight, character)
        action = plan.action if plan else preset.order.suggest(rules, fight, character)
        command = Act(actor, action or next(iter(preset.actions(rules))).id)
        title, then = tr("Correction: {step}").format(step=character.name), partial(self._give, self.correction.insert)
        self.controller.request(Request(command, title, plan.answers if plan else {}, False, then, self.go_on, stage))

    def let_pass(self) -> None:
        self.settle(partial(self.correction.insert, Next(), {}))

    def settle(self, decision: Callable[[], object]) -> None:
        self.controller.attempt(decision)
        self._soon()

    def _give(self, take: Callable[[Command, Answers, bool], None], *given: *tuple[Command, Answers, bool]) -> bool:
        if taken := self.controller.attempt(lambda: take(*given)):
            self._soon()
        return taken

    def _soon(self) -> None:
        """After the dialog that is open now has closed."""
        QTimer.singleShot(0, self.controller, lambda: self.go_on())

    def go_on(self) -> None:
        if not self.controller.attempt(self.correction.check_in_time):
            return
        if stuck := self.correction.stuck:
            StuckStepDialog(self, stuck)
        else:
            DifferencesDialog(self.controller, self.correction)


class StuckStepDialog(Framed):
    """The first way on that is offered has the focus."""

    def __init__(self, guide: Guide, stuck: StuckStep) -> None:
        super().__init__(guide.controller.window, tr("A later step no longer fits"))
        ways: list[MenuEntry] = []
        if waiting := stuck.waiting:
            name = shortened(waiting.name, 12)
            ways.append((tr("{name} acts…").format(name=name), partial(guide.let_act, waiting.id)))
            ways.append((tr("{name} does nothing").format(name=name), guide.let_pass))
        if stuck.answerable:
            ways.append((tr("Answer it again…"), partial(guide.answer, guide.go_on)))
        ways.append((tr("Strike it out"), partial(guide.settle, guide.correction.drop)))
        ways.append((tr("Keep its result"), partial(guide.settle, guide.correction.keep)))
        buttons = [
            button(text, partial(self._take, way), "" if at else "primary") for at, (text, way) in enumerate(ways)
        ]
        lines = (prose(sentence(event.text)) for event in stuck.step.entry.events[:4])
        self.body.addWidget(panel(column(prose(sentence(stuck.step.entry.name), "strong"), *lines, spacing=0.2)))
        self.body.addLayout(column(prose(sentence(stuck.reason), "harm"), None, row(*buttons, None)))
        self.cancel_button.setText(tr("Give up the correction · Esc"))
        self.present(58, 22, buttons[0])

    def _take(self, way: Callable[[], object]) -> None:
        self.accept()
        way()
