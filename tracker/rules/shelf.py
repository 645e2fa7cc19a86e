"""What a campaign keeps between fights: the party, the library and the house rules."""

import hashlib
from collections.abc import Iterable
from typing import Any, TypeAlias

import msgspec
from msgspec.structs import replace

from tracker.rules.character import Character, TurnState
from tracker.rules.commands import Command
from tracker.rules.edits import admit
from tracker.rules.fight import Fight
from tracker.rules.items import Item
from tracker.rules.resolution import Resolution
from tracker.rules.words import Record, say

HouseRules: TypeAlias = dict[str, Any]
"""Differences from the shipped rule data, by path: `{"west/moves/run/nice/farther/price": 2}`."""


class Shelf(Record, frozen=True):
    """A deleted fight is only listed in `deleted_fights`, so that undo can bring it back."""

    name: str = ""
    party: dict[int, Character] = {}
    library: dict[int, Character] = {}
    gear: dict[int, Item] = {}
    house_rules: HouseRules = {}
    deleted_fights: tuple[int, ...] = ()
    serial: int = 0


def fingerprint(member: Character) -> str:
    return hashlib.sha256(msgspec.json.encode(member, order="sorted")).hexdigest()[:16]


def as_fighter(member: Character) -> Character:
    """A party member's copy for a fight, which remembers what it was copied from."""
    return replace(member, party_id=member.id, party_print=fingerprint(member))


def as_member(fighter: Character, member: int) -> Character:
    """A fighter as they leave a fight: wounds, counters and ammunition stay, the rest of the moment does not."""
    rested = replace(fighter, turn=TurnState(), posture="standing", cover="none", out=False, rounds_spent=0)
    markers = tuple(marker for marker in fighter.markers if marker.kind not in ("reaction", "prepared", "fright"))
    return replace(rested, markers=markers, party_id=0, party_print="", id=member)


def changed_meanwhile(shelf: Shelf, fight: Fight) -> list[Character]:
    """The fighters whose party member is no longer as they were copied."""
    return [
        fighter
        for fighter in fight.characters.values()
        if fighter.party_id in shelf.party and fingerprint(shelf.party[fighter.party_id]) != fighter.party_print
    ]


def written_back(shelf: Shelf, fighters: Iterable[Character]) -> Shelf:
    members = {one.party_id: as_member(one, one.party_id) for one in fighters if one.party_id in shelf.party}
    return replace(shelf, party=shelf.party | members)


class Muster(Command, frozen=True):
    """Copies party members afresh into a fight that has not started."""

    shelf: Shelf

    def apply(self, act: Resolution) -> None:
        act.name = say("step.muster")
        for old in changed_meanwhile(self.shelf, act.fight):
            member = as_fighter(self.shelf.party[old.party_id])
            act.put(admit(act, replace(member, id=old.id, name=old.name, hidden=old.hidden)))
            act.log(say("mustered", who=old.who), private=True)
