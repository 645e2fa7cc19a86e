"""What the main window's keys and buttons do to the fight. The action dialog is made when it is first wanted."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from tracker.rules.character import Character
from tracker.rules.commands import Next
from tracker.rules.questions import TARGET, Answers
from tracker.rules.turn.order import INITIATIVE
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import shortcut
from tracker.ui.window import dialogs
from tracker.ui.window.side_column import Side

if TYPE_CHECKING:
    from tracker.ui.action.flow import Flow


class Playing(QObject):
    """`shown` is emitted when the action dialog opens, closes, or takes or leaves the letter keys."""

    shown = Signal()

    def __init__(self, controller: Controller, side: Side) -> None:
        super().__init__(controller)
        self.controller, self.side = controller, side
        controller.action_wanted.connect(self._open)
        controller.filled_action_wanted.connect(lambda actor, wanted, given: self._open(actor, wanted, wanted, given))
        controller.questions_wanted.connect(lambda request: self.flow.ask(request))
        controller.answers_given.connect(self._give)
        controller.picked.connect(self._pick)

    @cached_property
    def flow(self) -> "Flow":
        from tracker.ui.action.action_dialog import ActionDialog
        from tracker.ui.action.flow import Flow

        self.side.dialog = ActionDialog(self.controller, self.side)
        self.side.dialog.hide()
        # The menu lends its keys to an open form, but the header goes on promising this one.
        shortcut(self.side.dialog.form, "Ins", partial(dialogs.add_characters, self.controller))
        return Flow(self.side.dialog, self.shown.emit)

    @property
    def is_open(self) -> bool:
        return self.side.dialog is not None and self.flow.is_open

    @property
    def is_engaged(self) -> bool:
        return self.side.dialog is not None and self.side.dialog.engaged

    def to_selected(self, work: Callable[[Character], object]) -> Callable[[], None]:
        def run() -> None:
            if character := self.controller.fight.characters.get(self.controller.selected):
                work(character)

        return run

    def act(self, action: str = "", group: str = "") -> None:
        """For whomever the dialog is open for, or else for the selected character."""
        fight, dialog, wanted = self.controller.fight, self.side.dialog, action or group
        if dialog and dialog.engaged and wanted:
            if dialog.action:
                self.flow.act(dialog.character.id, action, group)
        elif fight.status == "ended" and not wanted:
            dialogs.new_fight(self.controller)
        elif not fight.characters:
            dialogs.add_characters(self.controller)
        else:
            self._open(self.controller.selected, action, group)

    def aim(self, key: str) -> None:
        """A character's key makes them the target: of the open action, or else of the selected one's attack."""
        for character in [one for one, own in self.controller.target_keys.items() if own == key]:
            if self.is_engaged:
                self.flow.dialog.aim_at(character)
            elif character != self.controller.selected:
                self._open(self.controller.selected, "", "attack", {TARGET: str(character)})

    def roll_initiative(self) -> None:
        if self.controller.fight.phase == INITIATIVE:
            self.controller.run_rolling(Next(), for_everyone=True)

    def follow_the_fight(self) -> None:
        if self.is_open:
            self.flow.follow_the_fight()

    def _open(self, actor: int, action: str = "", group: str = "", given: Answers | None = None) -> None:
        fight = self.controller.fight
        if fight.phase == INITIATIVE or fight.status == "ended":
            self.flow.skip()
        else:
            self.flow.act(actor, action, group, given)

    def _give(self, answers: Answers) -> None:
        if self.is_engaged:
            self.flow.dialog.give(answers)

    def _pick(self, character: int) -> None:
        aimed = self.is_engaged and self.flow.dialog.aim_at(character)
        self.controller.select(self.flow.dialog.character.id if aimed else character)
