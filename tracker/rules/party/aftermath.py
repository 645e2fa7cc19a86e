"""A fight's end and what comes after it, as they touch the party."""

from tracker.rules.fight import Event, Fight
from tracker.rules.naming import Names
from tracker.rules.party.fighters import as_member, in_step, namesakes, participants, recruits, relinked, written_back
from tracker.rules.party.shelf import Shelf, revised
from tracker.rules.record import Record, replace
from tracker.rules.words import Label, say


class Aftermath(Record, frozen=True):
    fight: Fight
    shelf: Shelf
    events: tuple[Event, ...] = ()
    refusal: Label = ""


def enlisted(shelf: Shelf, fight: Fight, joining: set[int], above: int) -> tuple[Shelf, Fight]:
    """With these recruits in the party, each over an absent namesake or else under a new id higher than `above`.

    The shelf's own `serial` stays as it is, so that later changes to the shelf do not keep the end from being undone.
    """
    party, characters, places = dict(shelf.party), dict(fight.characters), namesakes(shelf, fight)
    taken = {member.name for member in party.values()}
    names = Names([*taken, *(fighter.name for fighter in characters.values())])
    serial = max(shelf.serial, above, *party, 0)
    for fighter in recruits(shelf, fight):
        if fighter.id in joining:
            if not (place := places.get(fighter.name)):
                place = serial = serial + 1
                [name] = names.give(fighter.name, 1) if fighter.name in taken else [fighter.name]
                party[place] = replace(as_member(fighter, place), name=name)
            characters[fighter.id] = replace(fighter, party_id=place)
    linked = {fighter.party_id for fighter in characters.values()}
    departed = {key: gone for key, gone in fight.departed.items() if key not in linked}
    return replace(shelf, party=party), replace(fight, characters=characters, departed=departed)


def after_the_end(shelf: Shelf, ended: Fight, now: Fight, revision: int) -> Aftermath:
    """An ended fight has been edited or reset. The members who are still as it left them follow it.

    For a member who has moved on, an edit is refused, and a reset says that it does not reach them.
    """
    following = in_step(shelf, ended)
    were = {fighter.id: as_member(fighter, 0) for fighter in participants(ended) if fighter.party_id in shelf.party}
    changed = [one for one in participants(now) if one.id in were and as_member(one, 0) != were[one.id]]
    moved_on = [fighter for fighter in changed if fighter.id not in following]
    if moved_on and now.status == "ended":
        return Aftermath(ended, shelf, refusal=say("party.moved_on", who=moved_on[0].who))
    shelf = revised(shelf, written_back(shelf, (one for one in changed if one.id in following)), revision)
    events = (Event(say("party.not_reset", who=fighter.who), players_see="nothing", turn=1) for fighter in moved_on)
    return Aftermath(now if now.status == "ended" else relinked(shelf, now, following), shelf, tuple(events))
