"""The one way to change anything: apply a command, undo, redo, and tell the listeners."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Self

import msgspec

from tracker.campaign.dice import occasion, used_by
from tracker.rules import limits
from tracker.rules.commands import Act, Command, Next
from tracker.rules.commands.edits import Add
from tracker.rules.commands.ending import End
from tracker.rules.commands.restocking import Restock, changed_gear, restocked_shelf
from tracker.rules.commands.who_decides import gm_may_decide
from tracker.rules.fight import Event, Fight
from tracker.rules.naming import name_refusal
from tracker.rules.party.aftermath import after_the_end, enlisted
from tracker.rules.party.fighters import (
    UpdateFromParty,
    changed_meanwhile,
    participants,
    with_party_edits,
    written_back,
)
from tracker.rules.party.shelf import Shelf, renumbered, revised
from tracker.rules.presets import DEFAULT, preset, resolve, sections
from tracker.rules.questions import Answers
from tracker.rules.record import Record, replace
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Label, say
from tracker.store.campaign.file import CampaignFile
from tracker.store.campaign.history import net_changes, standing_steps
from tracker.store.campaign.ledger import SHELF
from tracker.store.campaign.records import assemble, differences, record_of
from tracker.store.campaign.steps import Entry, NewStep, Order, ScopedChanges
from tracker.store.disk import free_path
from tracker.store.errors import ReplacedError, TaktError
from tracker.store.rule_data.loading import load_rules
from tracker.store.samples import sample
from tracker.wording import words


class Change(Record, frozen=True):
    """What listeners hear after a commit: new log lines, or that the log must be read again."""

    events: tuple[Event, ...] = ()
    log_rewritten: bool = False


class Campaign:
    """An open campaign, which always has a current fight. Its state changes only after the file's has.

    Each fight has its own undo history; the shelf (party, library, house rules) has another, `SHELF`.

    `fight` is `stored_fight` with what Takt has done by itself on top: a map that is only being looked at, or party
    members brought up to date. Those steps are stored with the GM's next one, so that they never cost the GM Redo.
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

    @classmethod
    def open(cls, path: Path) -> Self:
        file = CampaignFile.open(path)
        try:
            return cls(file)
        except TaktError:
            file.close()
            raise

    @classmethod
    def in_memory(cls, fight_name: str, preset_name: str = DEFAULT, name: str = "") -> Self:
        """A new campaign with one empty fight. `move_to` gives it a file."""
        file = CampaignFile.in_memory()
        file.begin_history(SHELF, differences(None, Shelf(name)))
        file.begin_history(1, differences(None, _empty_fight(fight_name, preset_name)))
        file.make_current(1)
        return cls(file)

    @classmethod
    def sample(cls, preset_name: str, language: str) -> Self:
        """A campaign in memory, with a sample fight in progress."""
        campaign = cls.in_memory(getattr(sample(preset_name).name, language), preset_name)
        campaign.play_sample(language)
        return campaign

    def play_sample(self, language: str) -> None:
        """Fills the current fight, which is empty, with the sample of its preset."""
        from tracker.store.sample_maps import sample_map

        script = sample(self.fight.preset)
        cast = ((one.character(self.rules, self.fight.preset, language), one.count) for one in script.characters)
        self.apply(Add(tuple(cast)))
        self.apply(sample_map(self.rules, self.fight.preset, language, list(self.fight.characters)))
        for play in script.plays:
            command = Act(self.fight.active, play.action) if play.action else Next()
            self.apply(command, play.answers_for(list(self.fight.characters)))

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def preset(self) -> Preset:
        return preset(self.fight.preset)

    def close(self) -> None:
        try:
            if self.file.database.spare and isinstance(self.file.obstacle(), ReplacedError):
                self.file.copy_to(self.path_for_own_version())
        finally:
            self.file.close()

    def path_for_own_version(self) -> Path:
        """Where this run's version goes when another program has replaced the file: beside it."""
        assert self.path
        return free_path(self.path.with_stem(words(say("file.kept_name", name=self.path.stem))))

    def move_to(self, path: Path) -> None:
        """Carries on in a copy at `path`, history and all. The old file stays as it is."""
        self.file.copy_to(path)
        old, self.file = self.file, CampaignFile.open(path)
        self.file.database.back_up, self.file.dice = old.database.back_up, old.dice
        old.dice = old.ledger.dice
        old.close()
        self._tell(Change())

    def preview(self, command: Command, answers: Answers | None = None, *, waive: bool = False) -> Outcome:
        """The last outcome is kept, since a dialog applies just what it has previewed."""
        asked = self.rules, self.fight, command, dict(answers or {}), waive
        if self._previewed is None or self._previewed[0] != asked:
            self._previewed = asked, resolve(self.rules, self.fight, command, answers, waive=waive)
        return self._previewed[1]

    def apply(self, command: Command, answers: Answers | None = None, *, waive: bool = False) -> Outcome:
        """Stores a finished command as one undo step, or raises TaktError with the reason."""
        outcome = finished(self.preview(command, answers, waive=waive))
        order = Order(command, dict(answers or {}), waive)
        dice = used_by(outcome.questions, occasion(self.rules, self.fight_number, self.fight, command), self.file.dice)
        self.record(Entry(outcome.name, outcome.events, dice=dice), outcome.fight, order)
        return outcome

    def look_at(self, command: Command | None) -> None:
        """Shows the map that a command lays out, and stores it only with the GM's next step. None looks away."""
        if command != self._looked_at:
            self._looked_at = command
            self._become(self.stored_fight, self.shelf, Change())

    def record(self, entry: Entry, fight: Fight, order: Order | None = None) -> None:
        """Stores a new state of the current fight as one undo step. What changes after its end reaches the party."""
        shelf = self.shelf
        if self.fight.status == "ended":
            aftermath = after_the_end(shelf, self.fight, fight, self._next_revision)
            if aftermath.refusal:
                raise TaktError(aftermath.refusal)
            fight, shelf = aftermath.fight, aftermath.shelf
            entry = replace(entry, events=entry.events + aftermath.events)
        self._add_step(self.fight_number, entry, fight, shelf, order)
        self.update_from_party()

    def end_fight(self, keep_party_version: Collection[int] = (), joining: Collection[int] = ()) -> None:
        """Ends the fight and writes its party back, but for `keep_party_version`. Those `joining` become members."""
        outcome = finished(self.preview(End()))
        shelf, fight = self.shelf, with_party_edits(self.shelf, outcome.fight)
        if joining:
            shelf, fight = enlisted(shelf, fight, set(joining), max(self._linked_members(), default=0))
            if len(shelf.party) > limits.COMBATANTS:
                raise TaktError(say("shelf.full", most=limits.COMBATANTS))
        kept = set(keep_party_version)
        shelf = written_back(shelf, (fighter for fighter in participants(fight) if fighter.id not in kept))
        self._add_step(self.fight_number, Entry(outcome.name, outcome.events), fight, shelf, Order(End()))

    def edit_shelf(self, shelf: Shelf, name: Label) -> None:
        """Stores a changed party, library or house rules as one step of the shelf's history."""
        if newcomers := shelf.party.keys() - self.shelf.party.keys():
            # Undo frees a member's id, but fighters copied from that member must not pass for a newcomer's.
            linked = self._linked_members()
            shelf = renumbered(shelf, newcomers, max(linked)) if newcomers & linked else shelf
        rules = self.rules
        self._add_step(SHELF, Entry(name), self.fight, shelf)
        self._restock_fights(rules)
        self.update_from_party()

    def _restock_fights(self, before: Rulebook) -> None:
        """After a change of house rules, unedited copies of gear follow their lines in every fight not yet ended."""
        changes = changed_gear(before, self.rules, sections())
        for number, head in self.file.fight_heads().items() if changes else ():
            fight = self.file.fight(number)
            outcome = resolve(self.rules, fight, Restock(changes))
            if head.status == "ended" or not outcome.events:
                continue
            if number == self.fight_number:
                self.apply(Restock(changes))
            else:
                changed = {number: differences(fight, outcome.fight)}
                step = NewStep(Entry(outcome.name, outcome.events), changed, Order(Restock(changes)))
                self.file.add_steps(number, self._with_house_rules(step))

    def _linked_members(self) -> set[int]:
        fights = map(self.file.fight, self.file.ledger.fights)
        return {fighter.party_id for fight in fights for fighter in participants(fight)}

    @property
    def _next_revision(self) -> int:
        """Undo does not turn the count of commits back, so two states of a member never share a revision."""
        return max([self.file.ledger.commits, *(member.revision for member in self.shelf.party.values())]) + 1

    def keep_picture(self, picture: bytes) -> str:
        """Stores a picture once, and returns the key that records name it by."""
        return self.file.put_blob(picture)

    def picture(self, key: str) -> bytes | None:
        return self.file.blob(key)

    def fights(self, *, deleted: bool = False) -> dict[int, Fight]:
        """The fights that are not deleted, or those that are, by number and without their characters."""
        gone = set(self.shelf.deleted_fights) - {self.fight_number}
        return {key: head for key, head in self.file.fight_heads().items() if (key in gone) == deleted}

    def purge(self) -> None:
        """Removes the deleted fights for good, and frees their space."""
        self.file.purge(self.fights(deleted=True))
        self._tell(Change())

    @property
    def untouched(self) -> bool:
        """Whether nothing was ever done in the current fight."""
        return not self.fight.characters and self.step_name() is None and self.step_name(redo=True) is None

    @property
    def gm_decides(self) -> bool:
        """Whether the GM decided attacks in the latest fight that could be played so. A new fight starts the same."""
        fights = [self.fight, *reversed(self.fights().values())]
        return next((fight.gm_decides for fight in fights if gm_may_decide(preset(fight.preset))), False)

    def new_fight(self, name: str, preset_name: str, gm_decides: bool | None = None) -> None:
        """Makes an empty fight and switches to it. It takes the place of an untouched one."""
        if refusal := name_refusal(name):
            raise TaktError(refusal)
        by_the_gm = gm_may_decide(preset(preset_name)) and (self.gm_decides if gm_decides is None else gm_decides)
        fight = replace(_empty_fight(name.strip(), preset_name), gm_decides=by_the_gm)
        number, records = self.fight_number, differences(None, fight)
        if self.untouched and number not in self.shelf.deleted_fights:
            self.file.move_cursor(number, 0, {number: records})
        else:
            number = max([self.file.ledger.last_fight, *self.shelf.deleted_fights]) + 1
            self.file.begin_history(number, records)
        self.switch_to(number)

    def switch_to(self, number: int) -> None:
        fight = self.file.fight(number)
        self.file.make_current(number)
        self.fight_number, self._looked_at = number, None
        self._become(fight, self.shelf, Change(log_rewritten=True))
        self.update_from_party()

    def update_from_party(self) -> None:
        """Stores the party as it is now in a fight that has not started, unless that would drop Redo."""
        if self._unstored and not self._looked_at and self.step_name(redo=True) is None:
            self._store(self.fight_number, [], self.fight, self.shelf)

    def standing(self, last_steps: int | None = None) -> list[tuple[int, Entry]]:
        """The current fight's steps, or its last ones, by number, without those that a correction has replaced."""
        return standing_steps(self.file, self.fight_number, last_steps)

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

    def _entry_at_the_cursor(self, history: int, *, redo: bool) -> Entry | None:
        number = self.file.cursor(history) + redo
        return next(iter(self.file.entries(history, number, number)), None)

    def undo(self, *, shelf: bool = False) -> None:
        history = SHELF if shelf else self.fight_number
        if entry := self._entry_at_the_cursor(history, redo=False):
            earlier = self.file.cursor(history) - (entry.spans or 1)
            forward = net_changes(self.file, history, earlier, self.file.cursor(history))
            backward = {scope: {key: (b, a) for key, (a, b) in found.items()} for scope, found in forward.items()}
            if not shelf:
                self._refuse_if_result_is_used(forward)
            self._replay(history, earlier, backward)

    def redo(self, *, shelf: bool = False) -> None:
        history = SHELF if shelf else self.fight_number
        if entry := self._entry_at_the_cursor(history, redo=True):
            later = self.file.cursor(history) + (entry.spans or 1)
            self._replay(history, later, net_changes(self.file, history, self.file.cursor(history), later))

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
        self.file.move_cursor(history, cursor, changes)
        rules = self.rules
        self._become(fight, shelf, Change(log_rewritten=history != SHELF))
        if history == SHELF:
            self._restock_fights(rules)
            self.update_from_party()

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
        self._become(self.stored_fight if history == SHELF else fight, shelf, Change(events))

    def _with_house_rules(self, step: NewStep) -> NewStep:
        if not (step.order and self.shelf.house_rules):
            return step
        key = self.file.put_blob(msgspec.json.encode(self.shelf.house_rules))
        return replace(step, order=replace(step.order, house_rules=key))

    def _become(self, fight: Fight, shelf: Shelf, change: Change) -> None:
        if shelf.house_rules != self.shelf.house_rules:
            self.rules = load_rules(shelf.house_rules)
        self.shelf = shelf
        self._show(fight)
        self._tell(change)

    def _show(self, stored: Fight) -> None:
        self.fight: Fight = stored
        self.stored_fight = stored
        self._unstored: list[NewStep] = []
        stale = changed_meanwhile(self.shelf, stored) if stored.status == "prepared" else []
        update = UpdateFromParty(tuple(self.shelf.party[fighter.party_id] for fighter in stale)) if stale else None
        # Redo may bring back a map of the fight's own, which a look at open ground must not cover.
        for command in (update, None if stored.map else self._looked_at):
            if command is not None and (outcome := self.preview(command)).ready:
                changes = {self.fight_number: differences(self.fight, outcome.fight)}
                self._unstored.append(NewStep(Entry(outcome.name, outcome.events), changes, Order(command)))
                self.fight = outcome.fight

    def _tell(self, change: Change) -> None:
        for listener in list(self.listeners):
            listener(change)


def _empty_fight(name: str, preset_name: str) -> Fight:
    fight = Fight(name, preset_name)
    return replace(fight, phase=preset(preset_name).order.phases(load_rules(), fight)[0])


def finished(outcome: Outcome) -> Outcome:
    if outcome.refusals:
        raise TaktError(outcome.refusals[0].reason)
    if outcome.question:
        raise TaktError(say("unanswered", what=outcome.question.label))
    return outcome
