"""The one way to change anything: apply a command, undo, redo, and tell the listeners."""

from collections.abc import Collection
from pathlib import Path
from typing import Self

from tracker.campaign.dice import occasion, used_by
from tracker.campaign.history import History
from tracker.campaign.state import Change
from tracker.rules import limits
from tracker.rules.commands import Act, Command, Next
from tracker.rules.commands.edits import Add
from tracker.rules.commands.ending import End
from tracker.rules.commands.who_decides import gm_may_decide
from tracker.rules.fight import Fight
from tracker.rules.naming import name_refusal
from tracker.rules.party.aftermath import after_the_end, enlisted
from tracker.rules.party.fighters import (
    participants,
    with_party_edits,
    written_back,
)
from tracker.rules.party.shelf import Shelf, renumbered
from tracker.rules.presets import DEFAULT, preset
from tracker.rules.questions import Answers
from tracker.rules.record import replace
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.resolving.resolution import Preset
from tracker.rules.words import Label, say
from tracker.store.campaign.file import CampaignFile
from tracker.store.campaign.ledger import SHELF
from tracker.store.campaign.records import differences
from tracker.store.campaign.steps import Entry, Order
from tracker.store.disk import free_path
from tracker.store.errors import ReplacedError, TaktError
from tracker.store.rule_data.loading import load_rules
from tracker.store.samples import sample
from tracker.wording import words

__all__ = ["Campaign", "Change", "finished"]


class Campaign(History):
    """An open campaign, which always has a current fight."""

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

    def apply(self, command: Command, answers: Answers | None = None, *, waive: bool = False) -> Outcome:
        """Stores a finished command as one undo step, or raises TaktError with the reason."""
        outcome = finished(self.preview(command, answers, waive=waive))
        order = Order(command, dict(answers or {}), waive)
        dice = used_by(outcome.questions, occasion(self.rules, self.fight_number, self.fight, command), self.file.dice)
        self.record(Entry(outcome.name, outcome.events, dice=dice), outcome.fight, order)
        return outcome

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
        self.muster()

    def end_fight(self, keep_party_version: Collection[int] = (), joining: Collection[int] = ()) -> None:
        """Ends the fight and writes its party back, but for `keep_party_version`. Those `joining` become members."""
        outcome = finished(self.preview(End()))
        shelf, fight = self.shelf, with_party_edits(self.shelf, outcome.fight)
        if joining:
            shelf, fight = enlisted(shelf, fight, set(joining), max(self.file.linked_members(), default=0))
            if len(shelf.party) > limits.COMBATANTS:
                raise TaktError(say("shelf.full", most=limits.COMBATANTS))
        kept = set(keep_party_version)
        shelf = written_back(shelf, (fighter for fighter in participants(fight) if fighter.id not in kept))
        self._add_step(self.fight_number, Entry(outcome.name, outcome.events), fight, shelf, Order(End()))

    def edit_shelf(self, shelf: Shelf, name: Label) -> None:
        """Stores a changed party, library or house rules as one step of the shelf's history."""
        if newcomers := shelf.party.keys() - self.shelf.party.keys():
            # Undo frees a member's id, but fighters copied from that member must not pass for a newcomer's.
            linked = self.file.linked_members()
            shelf = renumbered(shelf, newcomers, max(linked)) if newcomers & linked else shelf
        self._add_step(SHELF, Entry(name), self.fight, shelf)
        self.muster()

    def keep_picture(self, picture: bytes) -> str:
        """Stores a picture once, and returns the key that records name it by."""
        return self.file.put_blob(picture)

    def picture(self, key: str) -> bytes | None:
        return self.file.blob(key)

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
        self.muster()


def _empty_fight(name: str, preset_name: str) -> Fight:
    fight = Fight(name, preset_name)
    return replace(fight, phase=preset(preset_name).order.phases(load_rules(), fight)[0])


def finished(outcome: Outcome) -> Outcome:
    if outcome.refusals:
        raise TaktError(outcome.refusals[0].reason)
    if outcome.question:
        raise TaktError(say("unanswered", what=outcome.question.label))
    return outcome
