"""What every panel and dialog works through: the open campaign, the dice, and the reporting of failures."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tracker.campaign import Campaign, Change
from tracker.rules.character import Character
from tracker.rules.commands import Command
from tracker.rules.commands.edits import Edit
from tracker.rules.fight import Fight
from tracker.rules.questions import Answers, Roll, Throw
from tracker.rules.rulebook import Rulebook
from tracker.store.errors import TaktError


class Controller(QObject):
    """`changed` carries a `Change` after each commit; `failed` carries a `TaktError` for the GM to read.

    The `..._wanted` signals ask the main window for a dialog, so that a card need not know the dialogs that show cards.
    """

    changed = Signal(object)
    failed = Signal(object)
    left = Signal()
    action_wanted = Signal(int)
    sheet_wanted = Signal(int)
    item_wanted = Signal(int, int)
    questions_wanted = Signal(object, str)

    def __init__(self, campaign: Campaign, window: QWidget) -> None:
        super().__init__(window)
        self.campaign, self.window = campaign, window
        self.dice = random.Random()
        campaign.listeners.append(self._relay)

    def leave(self) -> None:
        if self._relay in self.campaign.listeners:
            self.campaign.listeners.remove(self._relay)
            self.left.emit()

    def _relay(self, change: Change) -> None:
        self.changed.emit(change)

    @property
    def fight(self) -> Fight:
        return self.campaign.fight

    @property
    def rules(self) -> Rulebook:
        return self.campaign.rules

    def attempt(self, work: Callable[[], object]) -> bool:
        """Does something to the campaign; if that is refused, the GM is told why."""
        try:
            work()
        except TaktError as error:
            self.failed.emit(error)
            return False
        return True

    def run(self, command: Command, answers: Answers | None = None, *, waive: bool = False) -> bool:
        return self.attempt(lambda: self.campaign.apply(command, answers, waive=waive))

    def run_rolling(self, command: Command, answers: Answers | None = None) -> bool:
        """Runs a command, rolling whatever dice it asks for."""
        answers = dict(answers or {})
        while pending := [one for one in self.campaign.preview(command, answers).questions if one.unanswered]:
            rolls = [question for question in pending if isinstance(question, Roll) and question.id not in answers]
            if not rolls:
                break
            answers |= {roll.id: self.throw(roll) for roll in rolls}
        return self.run(command, answers)

    def ask(self, command: Command, title: str) -> None:
        """Opens a dialog with a command's questions."""
        self.questions_wanted.emit(command, title)

    def edit(self, character: Character) -> bool:
        return self.run(Edit(character))

    def throw(self, roll: Roll) -> Throw:
        return Throw(tuple(self.dice.randint(1, roll.sides) for _ in range(roll.count)))
