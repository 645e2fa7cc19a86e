"""What a campaign keeps between fights: the party, the library and the house rules."""

import zlib
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

import msgspec

from tracker.rules.character import PLAYERS, Character, TurnState
from tracker.rules.commands import Command
from tracker.rules.commands.edits import admit
from tracker.rules.engine import limits
from tracker.rules.engine.naming import name_refusal
from tracker.rules.engine.resolution import Resolution
from tracker.rules.fight import Fight
from tracker.rules.items import Item
from tracker.rules.map.records import SavedMap
from tracker.rules.record import Record, replace, with_fields
from tracker.rules.words import Label, say

Rack: TypeAlias = Literal["party", "library", "gear"]
HouseRules: TypeAlias = dict[str, Any]
"""Differences from the shipped rule data, by path: `{"west/moves/run/nice/farther/price": 2}`."""


class Shelf(Record, frozen=True):
    """A deleted fight is only listed in `deleted_fights`, so that undo can bring it back."""

    name: str = ""
    party: dict[int, Character] = {}
    library: dict[int, Character] = {}
    gear: dict[int, Item] = {}
    house_rules: HouseRules = {}
    typed_dice: tuple[str, ...] = (PLAYERS,)
    """The sides whose real dice the GM types. Takt rolls for the others."""
    deleted_fights: tuple[int, ...] = ()
    serial: int = 0
    maps: dict[int, SavedMap] = {}


def stocked(shelf: Shelf, rack: Rack, entries: Iterable[Character | Item]) -> Shelf:
    """With each entry in place of the one that has its id; one with the id 0 is added."""
    held, serial = dict(getattr(shelf, rack)), shelf.serial
    for entry in entries:
        serial += not entry.id
        held[entry.id or serial] = replace(entry, id=entry.id or serial)
    return with_fields(shelf, {"serial": serial, rack: held})


def without(shelf: Shelf, rack: Rack, entry: int) -> Shelf:
    return with_fields(shelf, {rack: {key: kept for key, kept in getattr(shelf, rack).items() if key != entry}})


def stock_refusal(shelf: Shelf, rack: Rack, entry: Character | Item) -> Label:
    """Why this entry cannot go on the shelf, if there is a reason. Only the party's names must differ."""
    held = getattr(shelf, rack)
    if entry.id not in held and len(held) >= limits.COMBATANTS:
        return say("shelf.full", most=limits.COMBATANTS)
    if rack == "party" and any(other.name == entry.name and other.id != entry.id for other in held.values()):
        return say("shelf.name_taken", name=entry.name)
    return name_refusal(entry.name) if isinstance(entry.name, str) else ""


def renumbered(shelf: Shelf, members: set[int], above: int) -> Shelf:
    """With new ids, all higher than `above`, for these members of the party."""
    others = {key: member for key, member in shelf.party.items() if key not in members}
    moved = (replace(shelf.party[key], id=0) for key in sorted(members))
    return stocked(replace(shelf, party=others, serial=max(shelf.serial, above)), "party", moved)


def absent(shelf: Shelf, fight: Fight) -> list[Character]:
    """The members of the party who are not in this fight."""
    present = {fighter.party_id for fighter in fight.characters.values()}
    return [member for member in shelf.party.values() if member.id not in present]


def recruits(shelf: Shelf, fight: Fight) -> list[Character]:
    """The fighters on the players' side who are not in the party."""
    return [one for one in fight.characters.values() if one.side == PLAYERS and one.party_id not in shelf.party]


def place_in_party(shelf: Shelf, fight: Fight, fighter: Character) -> int:
    """The member that a fighter is saved over: their own, or an absent namesake. 0 if there is none."""
    if fighter.party_id in shelf.party:
        return fighter.party_id
    return next((member.id for member in absent(shelf, fight) if member.name == fighter.name), 0)


def fingerprint(member: Character) -> str:
    return f"{zlib.crc32(msgspec.json.encode(member, order='sorted')):08x}"


def as_fighter(member: Character) -> Character:
    """A party member's copy for a fight, which remembers what it was copied from."""
    return replace(member, party_id=member.id, party_print=fingerprint(member))


def as_member(fighter: Character, member: int) -> Character:
    """A fighter as they leave a fight: wounds, counters and ammunition stay, the rest of the moment does not."""
    rested = replace(fighter, turn=TurnState(), posture="standing", cover="none", out=False, rounds_spent=0)
    markers = tuple(marker for marker in fighter.markers if marker.kind not in ("reaction", "prepared", "fright"))
    return replace(rested, markers=markers, hidden=False, party_id=0, party_print="", id=member)


def changed_meanwhile(shelf: Shelf, fight: Fight) -> list[Character]:
    """The fighters whose party member is no longer as they were copied."""
    return [
        fighter
        for fighter in fight.characters.values()
        if fighter.party_id in shelf.party and fingerprint(shelf.party[fighter.party_id]) != fighter.party_print
    ]


def written_back(shelf: Shelf, fighters: Iterable[Character]) -> Shelf:
    """The party as these fighters leave the fight. A number that told a fighter from a namesake stays behind."""
    party = dict(shelf.party)
    for fighter in fighters:
        if member := party.get(fighter.party_id):
            stem, _, number = fighter.name.rpartition(" ")
            keeps_name = (stem == member.name and number.isdigit()) or fighter.name in _names(party)
            party[member.id] = replace(as_member(fighter, member.id), name=member.name if keeps_name else fighter.name)
    return replace(shelf, party=party)


def _names(characters: dict[int, Character]) -> set[str]:
    return {character.name for character in characters.values()}


class Link(Command, frozen=True):
    """Makes a fighter this party member's copy, so that the fight's end is written back."""

    fighter: int
    member: Character

    def apply(self, act: Resolution) -> None:
        act.put(replace(act[self.fighter], party_id=self.member.id, party_print=fingerprint(self.member)))
        act.name = say("shelf.linked", name=act[self.fighter].who)


class Muster(Command, frozen=True):
    """Copies party members afresh into a fight that has not started. Each stays as the GM placed them."""

    shelf: Shelf

    def apply(self, act: Resolution) -> None:
        act.name = say("step.muster")
        for old in changed_meanwhile(self.shelf, act.fight):
            member = as_fighter(self.shelf.party[old.party_id])
            name = old.name if member.name in _names(act.fight.characters) else member.name
            placed = replace(member, id=old.id, name=name, hidden=old.hidden, posture=old.posture, cover=old.cover)
            act.put(admit(act, placed))
            act.log(say("mustered", who=old.who), private=True)
