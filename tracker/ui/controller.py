"""What every panel and dialog works through: the open campaign, the dice, and the reporting of failures."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from tracker.campaign import Campaign, Change
from tracker.play.draft import Request
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.character import Character
from tracker.rules.commands import Command
from tracker.rules.commands.edits import Edit
from tracker.rules.fight import Fight
from tracker.rules.questions import Answers
from tracker.rules.record import Record
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.ui.keys import with_target_keys


class Pending(Record, frozen=True):
    """What the open dialog has come to. `actor` is 0 for a command that is nobody's action."""

    command: Command
    actor: int
    answers: Answers
    outcome: Outcome


class Remembering(Protocol):
    """The GM's choices, by name. The program's own outlast the run."""

    def text(self, key: str) -> str: ...

    def put(self, key: str, value: str) -> None: ...


class _ForThisWindow(dict[str, str]):
    def text(self, key: str) -> str:
        return self.get(key, "")

    def put(self, key: str, value: str) -> None:
        self[key] = value


class Controller(QObject):
    """`changed` carries a `Change` after each commit; `failed` carries a `TaktError` for the GM to read.

    The `..._wanted` signals ask the main window for a dialog, so that a card need not know the dialogs that show cards.
    `pending_changed` carries `pending` after each answer in the action dialog, and None when it has no command.
    """

    changed = Signal(object)
    failed = Signal(object)
    left = Signal()
    action_wanted = Signal(int, str, object)
    sheet_wanted = Signal(int)
    item_wanted = Signal(int, int)
    questions_wanted = Signal(object)
    answers_given = Signal(object)
    pending_changed = Signal(object)
    map_pasted = Signal()
    picked = Signal(int)
    selection_changed = Signal(int)

    def __init__(self, campaign: Campaign, window: QWidget) -> None:
        super().__init__(window)
        self.campaign, self.window = campaign, window
        self.table = Table(campaign, random.Random(), self.failed.emit)
        self.referee = Referee(self.table)
        self.pending: Pending | None = None
        self.preferences: Remembering = _ForThisWindow()
        self.selected = 0
        self._untold: list[Change] | None = None
        self.target_keys = with_target_keys({}, campaign.fight)
        self._fight_number = campaign.fight_number
        campaign.listeners.append(self._relay)

    def leave(self) -> None:
        if self._relay in self.campaign.listeners:
            self.campaign.listeners.remove(self._relay)
            self.left.emit()

    @contextmanager
    def drawing_once(self) -> Iterator[None]:
        """All the steps taken inside are told as one change, so that the window is drawn once for a whole turn."""
        untold = self._untold = list[Change]()
        try:
            yield
        finally:
            self._untold = None
            if untold:
                events = tuple(event for change in untold for event in change.events)
                self._relay(untold[0] if len(untold) == 1 else Change(events, log_rewritten=True))

    def _relay(self, change: Change) -> None:
        if self._untold is not None:
            self._untold.append(change)
            return
        before, self._fight_number = self._fight_number, self.campaign.fight_number
        self.target_keys = with_target_keys(self.target_keys if before == self._fight_number else {}, self.fight)
        self.changed.emit(change)

    @property
    def fight(self) -> Fight:
        return self.campaign.fight

    @property
    def rules(self) -> Rulebook:
        return self.campaign.rules

    @property
    def games(self) -> list[GameRules]:
        """The rule data of the games that this fight is played by."""
        return [self.rules[game] for game in self.campaign.preset.games]

    def attempt(self, work: Callable[[], object]) -> bool:
        """Does something to the campaign; if that is refused, the GM is told why."""
        return self.table.attempt(work)

    def run(self, command: Command, answers: Answers | None = None, *, waive: bool = False) -> bool:
        return self.table.run(command, answers, waive=waive)

    def run_rolling(self, command: Command, *, for_everyone: bool = False) -> bool:
        """Runs a command that asks only for initiative. If someone's die is to be typed, the dialog asks for it."""
        draft = self.referee.rolling(command)
        if for_everyone:
            draft.roll_all()
        if not draft.wanted():
            return draft.commit()
        for covering in self.window.findChildren(QDialog):
            if covering.isModal():
                covering.close()
        self.request(draft.request)
        return True

    def ask(self, command: Command, title: str) -> None:
        """Opens a dialog with a command's questions."""
        self.request(Request(command, title))

    def request(self, request: Request) -> None:
        self.questions_wanted.emit(request)

    def open_action(self, actor: int, action: str = "", answers: Answers | None = None) -> None:
        """Opens the dialog at an action or at a group of them. The answers hold if the GM picks another action."""
        self.action_wanted.emit(actor, action, answers or {})

    def give(self, answers: Answers) -> None:
        """Puts answers into the open dialog."""
        self.answers_given.emit(answers)

    def pick(self, character: int) -> None:
        """A click on a card, a row or a token: the target of the open dialog if it asks for one, else a selection."""
        self.picked.emit(character)

    def select(self, character: int) -> None:
        """Makes a character the one whom the keys act on."""
        if character != self.selected:
            self.selected = character
            self.selection_changed.emit(character)

    def show_pending(self, pending: Pending | None) -> None:
        if pending or self.pending:
            self.pending = pending
            self.pending_changed.emit(pending)

    def edit(self, character: Character) -> bool:
        """An edit that needs a die, as bringing someone back may, opens a dialog for it."""
        if self.campaign.preview(Edit(character)).question:
            self.ask(Edit(character), character.name)
            return False
        return self.run(Edit(character))
