"""What reading a roster gives, and how it fails."""

from tracker.rules import limits
from tracker.rules.character import Character
from tracker.rules.record import Record
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.store.rosters.vocabulary import Column

MEGABYTES = 20
BYTES = MEGABYTES * 1024 * 1024


class Fault(Record, frozen=True):
    """A bad cell. `arrival` is its character's place in the roster, and `key` names it for mending."""

    reason: Label
    arrival: int
    column: Column
    text: str
    key: str


class Roster(Record, frozen=True):
    """Characters, each with how many copies, and remarks on whatever was left out or assumed.

    One with `faults` is only for showing.
    """

    arrivals: tuple[tuple[Character, int], ...] = ()
    remarks: tuple[Label, ...] = ()
    faults: tuple[Fault, ...] = ()

    @property
    def combatants(self) -> int:
        return sum(count for _, count in self.arrivals)

    @property
    def games(self) -> set[str]:
        return {game for character, _ in self.arrivals for game in character.sheets}


def check_size(size: int) -> None:
    if size > BYTES:
        raise TaktError(say("roster.too_big", most=MEGABYTES))


def check_combatants(count: int) -> None:
    if count > limits.COMBATANTS:
        raise TaktError(say("roster.too_many", most=limits.COMBATANTS))


def at(place: Label, what: Label) -> Label:
    return say("named", name=place, value=what)


def quoted(text: str) -> Label:
    """The file's own spelling, cut short if it would swamp a message."""
    return say("roster.quoted", text=text if len(text) <= 80 else text[:80] + "…")
