"""The current fight and the shelf as they stand, and the storing of a step."""

from collections.abc import Callable

import msgspec

from tracker.rules.commands import Command
from tracker.rules.commands.restocking import Restock, changed_gear, restocked_shelf
from tracker.rules.fight import Event, Fight
from tracker.rules.party.fighters import (
    UpdateFromParty,
    changed_meanwhile,
)
from tracker.rules.party.shelf import HouseRules, Shelf, revised
from tracker.rules.presets import resolve, sections
from tracker.rules.questions import Answers
from tracker.rules.record import Record, replace
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.rulebook import Rulebook
from tracker.store.campaign.file import CampaignFile
from tracker.store.campaign.history import standing_steps
from tracker.store.campaign.ledger import SHELF
from tracker.store.campaign.records import VERSION, differences
from tracker.store.campaign.steps import Entry, NewStep, Order
from tracker.store.rule_data.loading import load_rules
from tracker.store.upgrades.format_2_rules import rules_of_an_order

_LOOK_BACK = 8
"""How many steps are searched for an order. Only those of format 1, and those struck out, have none."""


class Change(Record, frozen=True):
    """What listeners hear after a commit: new log lines, or that the log must be read again."""

    events: tuple[Event, ...] = ()
    log_rewritten: bool = False


class State:
    """It changes only after the file has.

    `fight` is `stored_fight` with what Takt has done by itself on top: gear that follows the house rules, party members
    brought up to date, a map that is only being looked at. Those steps are stored with the GM's next one, so that they
    never cost the GM Redo.
    """

    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self.listeners: list[Callable[[Change], None]] = []
        self._previewed: tuple[object, Outcome] | None = None
        self.shelf = file.shelf()
        self.rules = load_rules(self.shelf.house_rules)
        self.fight_number = file.current_fight()
        self._looked_at: Command | None = None
        self._show(file.fight(self.fight_number))

    def rules_of(self, house_rules_key: str) -> Rulebook:
        """The rules that were in force when an order was given."""
        stored = self.file.blob(house_rules_key) if house_rules_key else None
        house_rules: HouseRules = rules_of_an_order(msgspec.json.decode(stored)) if stored else {}
        return self.rules if house_rules == self.shelf.house_rules else load_rules(house_rules)

    def preview(self, command: Command, answers: Answers | None = None, *, waive: bool = False) -> Outcome:
        """The last outcome is kept, since a dialog applies just what it has previewed."""
        asked = self.rules, self.fight, command, dict(answers or {}), waive
        if self._previewed is None or self._previewed[0] != asked:
            self._previewed = asked, resolve(self.rules, self.fight, command, answers, waive=waive)
        return self._previewed[1]

    def look_at(self, command: Command | None) -> None:
        """Shows the map that a command lays out, and stores it only with the GM's next step. None looks away."""
        if command != self._looked_at:
            self._looked_at = command
            self._become(self.stored_fight, self.shelf, Change())

    def muster(self) -> None:
        """Stores what the party and the gear tables have brought to the fight, unless that would drop Redo."""
        if self._unstored and not self._looked_at and self._entry_at_the_cursor(self.fight_number, redo=True) is None:
            self._store(self.fight_number, [], self.fight, self.shelf)

    def _entry_at_the_cursor(self, history: int, *, redo: bool) -> Entry | None:
        number = self.file.cursor(history) + redo
        return next(iter(self.file.entries(history, number, number)), None)

    @property
    def _next_revision(self) -> int:
        """Undo does not turn the count of commits back, so two states of a member never share a revision."""
        return max([self.file.ledger.commits, *(member.revision for member in self.shelf.party.values())]) + 1

    def _add_step(self, history: int, entry: Entry, fight: Fight, shelf: Shelf, order: Order | None = None) -> None:
        if shelf is not self.shelf:
            shelf = revised(self.shelf, shelf, self._next_revision)
        if shelf.house_rules != self.shelf.house_rules:
            # Members keep their revisions, since their copies in the fights are restocked alike.
            shelf = restocked_shelf(shelf, changed_gear(self.rules, load_rules(shelf.house_rules), sections()))
        changes = {self.fight_number: differences(self.fight, fight), SHELF: differences(self.shelf, shelf)}
        changes = {scope: found for scope, found in changes.items() if found}
        if changes or entry.events:
            self._store(history, [NewStep(entry, changes, order)], fight, shelf)

    def _store(self, history: int, steps: list[NewStep], fight: Fight, shelf: Shelf) -> None:
        if history != SHELF:
            steps = [*self._unstored, *steps]
        self.file.add_steps(history, *map(self._with_house_rules, steps))
        if history != SHELF:
            self._looked_at = None
        events = tuple(event for step in steps for event in step.entry.events)
        self._become(self.stored_fight if history == SHELF else fight, shelf, Change(events), stocked=history != SHELF)

    def _with_house_rules(self, step: NewStep) -> NewStep:
        if not (step.order and self.shelf.house_rules):
            return step
        key = self.file.put_blob(msgspec.json.encode((VERSION, self.shelf.house_rules)))
        return replace(step, order=replace(step.order, house_rules=key))

    def _become(self, fight: Fight, shelf: Shelf, change: Change, *, stocked: bool = False) -> None:
        if shelf.house_rules != self.shelf.house_rules:
            self.rules = load_rules(shelf.house_rules)
        self.shelf = shelf
        self._show(fight, stocked=stocked)
        self._tell(change)

    def _show(self, stored: Fight, *, stocked: bool = False) -> None:
        """A fight is known to be `stocked` by the present gear tables if a step has just been taken in it."""
        self.fight: Fight = stored
        self.stored_fight = stored
        self._unstored: list[NewStep] = []
        stale = changed_meanwhile(self.shelf, stored) if stored.status == "prepared" else []
        update = UpdateFromParty(tuple(self.shelf.party[fighter.party_id] for fighter in stale)) if stale else None
        restock = None if stocked or stored.status == "ended" else self._restock()
        # Redo may bring back a map of the fight's own, which a look at open ground must not cover.
        for command in (restock, update, None if stored.map else self._looked_at):
            if (
                command is not None
                and (outcome := self.preview(command)).ready
                and (outcome.events or command is not restock)
            ):
                changes = {self.fight_number: differences(self.fight, outcome.fight)}
                self._unstored.append(NewStep(Entry(outcome.name, outcome.events), changes, Order(command)))
                self.fight = outcome.fight

    def _restock(self) -> Restock | None:
        """What has changed in the gear tables since the fight's latest order, which names the rules of its time."""
        file, history = self.file, self.fight_number
        numbers = (number for number, _ in reversed(standing_steps(file, history, _LOOK_BACK)))
        order = next(
            (one for number in numbers for one in file.orders(history, range(number, number + 1)) if one), None
        )
        then = self.rules_of(order.house_rules if order else "")
        changes = () if then is self.rules else changed_gear(then, self.rules, sections())  # It loads every game.
        return Restock(changes) if changes else None

    def _tell(self, change: Change) -> None:
        for listener in list(self.listeners):
            listener(change)
