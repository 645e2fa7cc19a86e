"""Puts a roster into the party or the library, and says what may surprise the GM wherever it is put."""

from collections.abc import Iterator
from typing import Literal

from tracker.rules import limits
from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.naming import Names
from tracker.rules.party.shelf import Shelf, stocked
from tracker.rules.record import replace
from tracker.rules.words import Label, say, series
from tracker.store.errors import TaktError
from tracker.store.rosters.characters import games_of
from tracker.store.rosters.roster import Roster


def strangers(roster: Roster, fight: Fight) -> list[str]:
    """Those who have no sheet for this fight's games."""
    games = set(games_of(fight.preset))
    return [character.name for character, _ in roster.arrivals if not games & character.sheets.keys()]


def cautions(roster: Roster, destination: str, fight: Fight, shelf: Shelf) -> Iterator[Label]:
    """`destination` is "fight", "party" or "library"."""
    if destination == "fight" and (names := strangers(roster, fight)):
        yield say("roster.other_game", game=say(f"preset.{fight.preset}"), who=series(names))
    if destination == "library" and roster.combatants > len(roster.arrivals):
        yield say("roster.one_of_a_kind")
    present = fight.characters if destination == "fight" else getattr(shelf, destination)
    taken = {character.name for character in present.values()}
    if namesakes := [character.name for character, _ in roster.arrivals if character.name in taken]:
        yield say("roster.namesakes", who=series(namesakes))


def shelved(shelf: Shelf, rack: Literal["party", "library"], roster: Roster) -> Shelf:
    """The library keeps one of a kind. The party gets every copy, and namesakes are numbered, never replaced."""
    newcomers = _members(shelf, roster) if rack == "party" else [character for character, _ in roster.arrivals]
    if len(getattr(shelf, rack)) + len(newcomers) > limits.COMBATANTS:
        raise TaktError(say("shelf.full", most=limits.COMBATANTS))
    return stocked(shelf, rack, newcomers)


def _members(shelf: Shelf, roster: Roster) -> list[Character]:
    members: list[Character] = []
    names = Names(member.name for member in shelf.party.values())
    for character, count in roster.arrivals:
        members += (replace(character, name=name) for name in names.give(character.name, count))
    return members
