"""The steps that have been taken: the log, undo and redo, and the storing of a correction."""

from tracker.campaign.dice import occasion, used_by
from tracker.campaign.state import Change, State
from tracker.rules.fight import Event, Fight
from tracker.rules.party.aftermath import after_the_end
from tracker.rules.party.fighters import (
    participants,
)
from tracker.rules.presets import resolve
from tracker.rules.questions import Throw
from tracker.rules.words import Label, say
from tracker.store.campaign.dice import Unused
from tracker.store.campaign.history import standing_steps
from tracker.store.campaign.ledger import SHELF
from tracker.store.campaign.records import assemble, differences, record_of
from tracker.store.campaign.steps import Entry, NewStep, Order, ScopedChanges
from tracker.store.errors import TaktError


class History(State):
    """Each fight has its own undo history; the shelf (party, library, house rules) has another, `SHELF`."""

    def fights(self, *, deleted: bool = False) -> dict[int, Fight]:
        """The fights that are not deleted, or those that are, by number and without their characters."""
        gone = set(self.shelf.deleted_fights) - {self.fight_number}
        return {key: head for key, head in self.file.fight_heads().items() if (key in gone) == deleted}

    def standing(self, last_steps: int | None = None, before: int = 0) -> list[tuple[int, Entry]]:
        """The current fight's steps, or its last ones, by number, without those that a correction has replaced."""
        return standing_steps(self.file, self.fight_number, last_steps, before)

    def log(self, last_steps: int | None = None) -> list[Event]:
        """The current fight's log, or that of its last steps."""
        return [event for _, entry in self.standing(last_steps) for event in entry.events]

    def rewrite(self, first: int, name: Label, start: Fight, steps: list[tuple[Entry, Order | None, Fight]]) -> None:
        """Stores these steps, which lead on from `start`, in place of those from `first` on. It is one undo step."""
        history, spans, shelf = self.fight_number, len(steps) + 2, self.shelf
        fight = last = steps[-1][2]
        if "ended" in (self.fight.status, fight.status):
            aftermath = after_the_end(shelf, self.fight, fight, self._next_revision)
            if aftermath.refusal or self.fight.status != fight.status:
                raise TaktError(aftermath.refusal or say("correction.needs_the_end"))
            last, shelf = aftermath.fight, aftermath.shelf
        run = [(Entry(name, rewinds_to=first, spans=spans), None, start), *steps]
        states = [self.stored_fight, start, *(state for *_, state in steps)]
        new = [
            NewStep(entry, {history: differences(before, after)}, order)
            for (entry, order, after), before in zip(run, states, strict=False)
        ]
        closing = {history: differences(fight, last), SHELF: differences(self.shelf, shelf)}
        self.file.add_steps(history, *new, NewStep(Entry(name, spans=spans), closing))
        self._become(last, shelf, Change(log_rewritten=True))

    def step_name(self, *, redo: bool = False, shelf: bool = False) -> Label | None:
        """The name of the step that undo, or redo, would take; None if there is none."""
        entry = self._entry_at_the_cursor(SHELF if shelf else self.fight_number, redo=redo)
        return entry.name if entry else None

    def undo(self, *, shelf: bool = False) -> None:
        history = SHELF if shelf else self.fight_number
        if entry := self._entry_at_the_cursor(history, redo=False):
            earlier = self.file.cursor(history) - (entry.spans or 1)
            forward = self.file.net_changes(history, earlier, self.file.cursor(history))
            backward = {scope: {key: (b, a) for key, (a, b) in found.items()} for scope, found in forward.items()}
            if not shelf:
                self._refuse_if_result_is_used(forward)
            self._replay(history, earlier, backward)

    def redo(self, *, shelf: bool = False) -> None:
        history = SHELF if shelf else self.fight_number
        if entry := self._entry_at_the_cursor(history, redo=True):
            later = self.file.cursor(history) + (entry.spans or 1)
            self._replay(history, later, self.file.net_changes(history, self.file.cursor(history), later))

    def _refuse_if_result_is_used(self, changes: ScopedChanges) -> None:
        results = {(member.id, member.revision) for _, member in changes.get(SHELF, {}).values() if member}
        for number, head in self.fights().items() if results else ():
            started = number != self.fight_number and head.status != "prepared"
            if started and any(
                (one.party_id, one.revision) in results for one in participants(self.file.fight(number))
            ):
                raise TaktError(say("undo.result_is_used", fight=head.name))

    def _replay(self, history: int, cursor: int, changes: ScopedChanges) -> None:
        # Both kinds of history write the party, so one of them may have moved on since this step.
        if any(record_of(self.shelf, key) != before for key, (before, _) in changes.get(SHELF, {}).items()):
            raise TaktError(say("undo.party_changed"))
        after = {scope: {key: record for key, (_, record) in found.items()} for scope, found in changes.items()}
        fight = assemble(self.stored_fight, after.get(self.fight_number, {}))
        shelf = assemble(self.shelf, after[SHELF]) if SHELF in after else self.shelf
        self.file.move_cursor(history, cursor, changes, self._dice_on_the_way(history, cursor, fight))
        self._become(fight, shelf, Change(log_rewritten=history != SHELF))
        if history == SHELF:
            self.muster()

    def _dice_on_the_way(self, history: int, cursor: int, arrived: Fight) -> Unused:
        """Those of the one step that is undone or redone. A correction's were in use before it too."""
        done = self.file.cursor(history)
        if history == SHELF or abs(cursor - done) != 1:
            return ()
        number = max(cursor, done)
        if dice := self.file.entries(history, number, number)[0].dice:
            return dice
        # Before format 3 a step's dice were only among the answers of its order.
        (order,) = self.file.orders(history, range(number, number + 1))
        if order is None or not any(isinstance(answer, Throw) for answer in order.answers.values()):
            return ()
        rules, before = self.rules_of(order.house_rules), arrived if cursor < done else self.stored_fight
        asked = resolve(rules, before, order.command, order.answers).questions
        return used_by(asked, occasion(rules, history, before, order.command), ())
