"""Puts a roster into the party or the library."""

from typing import Literal

from msgspec.structs import replace

from tracker.rules import limits
from tracker.rules.character import Character
from tracker.rules.naming import unique_names
from tracker.rules.shelf import Shelf, stocked
from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.store.rosters.roster import Roster


def shelved(shelf: Shelf, rack: Literal["party", "library"], roster: Roster) -> Shelf:
    """The library keeps one of a kind. The party gets every copy, and namesakes are numbered, never replaced."""
    newcomers = _members(shelf, roster) if rack == "party" else [character for character, _ in roster.arrivals]
    if len(getattr(shelf, rack)) + len(newcomers) > limits.COMBATANTS:
        raise TaktError(say("shelf.full", most=limits.COMBATANTS))
    return stocked(shelf, rack, newcomers)


def _members(shelf: Shelf, roster: Roster) -> list[Character]:
    members: list[Character] = []
    taken = {member.name for member in shelf.party.values()}
    for character, count in roster.arrivals:
        names = unique_names(character.name, count, taken)
        taken.update(names)
        members += (replace(character, name=name) for name in names)
    return members
