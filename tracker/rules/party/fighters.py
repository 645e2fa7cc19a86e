"""Party members in a fight: copying them in, and bringing what befell them back to the party."""

from collections.abc import Iterable

from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Command
from tracker.rules.commands.edits import admit
from tracker.rules.fight import Departure, Fight
from tracker.rules.harm.wounding import warn_if_unfit
from tracker.rules.memories import is_dead, lasting_turn_state
from tracker.rules.party.shelf import Shelf
from tracker.rules.presets import GAMES, game, preset
from tracker.rules.record import replace, with_fields
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.sheets import with_sheets
from tracker.rules.words import say

_DESCRIPTION = "notes", "portrait", "powers"


def participants(fight: Fight) -> list[Character]:
    """Everyone in the fight, and the party members who were removed from it."""
    return [*fight.characters.values(), *(departure.left for departure in fight.departed.values())]


def absent(shelf: Shelf, fight: Fight) -> list[Character]:
    """The members of the party who are not in this fight."""
    present = {fighter.party_id for fighter in fight.characters.values()}
    return [member for member in shelf.party.values() if member.id not in present]


def recruits(shelf: Shelf, fight: Fight) -> list[Character]:
    """The fighters on the players' side who are not in the party."""
    ours = (one for one in fight.characters.values() if one.side == PLAYERS and not one.summoner)
    return [one for one in ours if one.party_id not in shelf.party]


def namesakes(shelf: Shelf, fight: Fight) -> dict[str, int]:
    """The absent members' ids by name: a recruit of the same name is saved over them."""
    return {member.name: member.id for member in absent(shelf, fight)}


def place_in_party(shelf: Shelf, fight: Fight, fighter: Character) -> int:
    """The member that a fighter is saved over: their own, or an absent namesake. 0 if there is none."""
    return fighter.party_id if fighter.party_id in shelf.party else namesakes(shelf, fight).get(fighter.name, 0)


def as_fighter(member: Character) -> Character:
    """A party member's copy for a fight. It keeps the revision that it was copied from."""
    return replace(member, party_id=member.id)


def as_member(fighter: Character, member: int) -> Character:
    """A fighter as they leave a fight: death, wounds, counters and ammunition stay, the rest of the moment does not."""
    rested = replace(fighter, posture="standing", cover="none", rounds_spent=0)
    rested = replace(rested, turn=lasting_turn_state(fighter), out=is_dead(fighter))
    passing = {kind for name in GAMES for kind in game(name).declared.passing_markers}
    markers = tuple(marker for marker in fighter.markers if marker.kind not in passing and not marker.cause)
    return replace(rested, markers=markers, hidden=False, party_id=0, revision=0, id=member)


def _linked(shelf: Shelf, fight: Fight) -> list[tuple[Character, Character]]:
    return [(one, shelf.party[one.party_id]) for one in participants(fight) if one.party_id in shelf.party]


def changed_meanwhile(shelf: Shelf, fight: Fight) -> list[Character]:
    """The fighters whose party member is no longer as they were copied."""
    return [fighter for fighter, member in _linked(shelf, fight) if member.revision != fighter.revision]


def with_party_edits(shelf: Shelf, fight: Fight) -> Fight:
    """Notes, powers and a portrait that were changed in the party during a fight are not lost to its result."""
    for fighter in changed_meanwhile(shelf, fight):
        if entered := fight.opening.get(fighter.id):
            member = shelf.party[fighter.party_id]
            untouched = (key for key in _DESCRIPTION if getattr(fighter, key) == getattr(entered, key))
            fight = fight.with_character(with_fields(fighter, {key: getattr(member, key) for key in untouched}))
    return fight


def not_written_back(rules: Rulebook, shelf: Shelf, fight: Fight) -> list[Character]:
    """The members to whom something has happened in a fight that has not ended, so that the party does not know it."""
    own = preset(fight.preset)

    def condition(one: Character) -> object:
        kept = as_member(own.review(rules, with_sheets(rules, own.games, one)), 0)
        return kept.out, kept.sheets, kept.wounds, kept.markers, [replace(item, id=0) for item in kept.items]

    # A fight that has not started takes a changed member afresh, so its old copy counts for nothing.
    return [
        fighter
        for fighter, member in _linked(shelf, fight)
        if fight.status == "running" or (fight.status == "prepared" and fighter.revision == member.revision)
        if condition(fighter) != condition(member)
    ]


def written_back(shelf: Shelf, fighters: Iterable[Character]) -> Shelf:
    """The party as these fighters leave the fight. A number that told a fighter from a namesake stays behind."""
    party, names = dict(shelf.party), {member.name for member in shelf.party.values()}
    for fighter in fighters:
        if member := party.get(fighter.party_id):
            stem, _, number = fighter.name.rpartition(" ")
            keeps_name = (stem == member.name and number.isdigit()) or fighter.name in names
            name = member.name if keeps_name else fighter.name
            names ^= {member.name} ^ {name}
            party[member.id] = replace(as_member(fighter, member.id), name=name, revision=member.revision)
    return replace(shelf, party=party)


def in_step(shelf: Shelf, fight: Fight) -> set[int]:
    """The fighters of an ended fight whose members are still as it left them."""
    return {
        fighter.id
        for fighter, member in _linked(shelf, fight)
        if replace(as_member(fighter, member.id), name=member.name, revision=member.revision) == member
    }


def relinked(shelf: Shelf, fight: Fight, fighters: set[int]) -> Fight:
    """With these fighters counted as copies of their members as they are now."""
    return with_revisions(
        fight, {one.id: member.revision for one, member in _linked(shelf, fight) if one.id in fighters}
    )


def with_revisions(fight: Fight, by_fighter: dict[int, int]) -> Fight:
    def link(one: Character) -> Character:
        return replace(one, revision=by_fighter[one.id]) if one.id in by_fighter else one

    characters = {key: link(one) for key, one in fight.characters.items()}
    departed = {key: Departure(link(gone.left), gone.entered) for key, gone in fight.departed.items()}
    return replace(fight, characters=characters, departed=departed)


class Link(Command, frozen=True):
    """Makes a fighter this party member's copy, so that the fight's end is written back."""

    stored_as = "party.Link"
    fighter: int
    member: int
    revision: int

    def apply(self, act: Resolution) -> None:
        act.put(replace(act[self.fighter], party_id=self.member, revision=self.revision))
        act.name = say("shelf.linked", name=act[self.fighter].who)


class UpdateFromParty(Command, frozen=True):
    """Copies these party members afresh into a fight that has not started. Each stays as the GM placed them."""

    stored_as = "party.Muster"
    members: tuple[Character, ...]

    def apply(self, act: Resolution) -> None:
        act.name = say("step.muster")
        members, fight = {member.id: member for member in self.members}, act.fight
        names = {character.name for character in fight.characters.values()}
        for old in fight.characters.values():
            if member := members.get(old.party_id):
                name = old.name if member.name in names else member.name
                names ^= {old.name} ^ {name}
                placed = replace(as_fighter(member), hidden=old.hidden, posture=old.posture, cover=old.cover)
                act.put(admit(act, replace(placed, id=old.id, name=name)))
                act.log(say("mustered", who=old.who), private=True)
                warn_if_unfit(act, act[old.id])
        act.change(departed={key: gone for key, gone in fight.departed.items() if key not in members})
