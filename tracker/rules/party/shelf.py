"""What a campaign keeps between fights: the party, the library and the house rules."""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from tracker.rules import limits
from tracker.rules.character import PLAYERS, Character
from tracker.rules.items import Item
from tracker.rules.map.records import SavedMap
from tracker.rules.naming import name_refusal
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
    # Those who join the party at a fight's end have ids that `serial` does not count.
    held, serial = dict(getattr(shelf, rack)), max([shelf.serial, *shelf.party])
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


def revised(before: Shelf, after: Shelf, revision: int) -> Shelf:
    """With this revision on each party member who is new or has changed, and their old one on the others."""
    if after.party is before.party:
        return after

    def marked(member: Character) -> Character:
        old = before.party.get(member.id)
        return old if old and replace(member, revision=old.revision) == old else replace(member, revision=revision)

    return replace(after, party={key: marked(member) for key, member in after.party.items()})
