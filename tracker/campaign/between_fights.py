"""What the GM does to a campaign between fights. Each function raises TaktError with the reason if it is refused."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from tracker.campaign import Campaign
from tracker.rules.character import Character
from tracker.rules.commands import Rename
from tracker.rules.commands.edits import Add, EditScene, MoveItem
from tracker.rules.items import Fixture, Item
from tracker.rules.memories import is_dead
from tracker.rules.naming import name_refusal
from tracker.rules.party.fighters import Link, absent, as_fighter, as_member, not_written_back, place_in_party
from tracker.rules.party.rest import rested
from tracker.rules.party.shelf import Rack, stock_refusal, stocked, without
from tracker.rules.record import replace
from tracker.rules.validation import scene_refusal
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError


def refuse(reason: Label) -> None:
    if reason:
        raise TaktError(reason)


def store(campaign: Campaign, rack: Rack, entry: Character | Item) -> int:
    """Puts an entry on the shelf, as a new one if its id is 0, and returns its id."""
    refuse(stock_refusal(campaign.shelf, rack, entry))
    step = say("shelf.changed" if entry.id else f"shelf.added.{rack}", name=entry.name)
    campaign.edit_shelf(stocked(campaign.shelf, rack, [entry]), step)
    return entry.id or campaign.shelf.serial


def discard(campaign: Campaign, rack: Rack, entry: Character | Item) -> None:
    campaign.edit_shelf(without(campaign.shelf, rack, entry.id), say("shelf.removed", name=entry.name))


def enlist(campaign: Campaign, fighter: Character) -> None:
    """Saves a fighter of the current fight to the party, and links the two."""
    member = store(campaign, "party", as_member(fighter, place_in_party(campaign.shelf, campaign.fight, fighter)))
    campaign.apply(Link(fighter.id, member, campaign.shelf.party[member].revision))


def set_scene(campaign: Campaign, ground: tuple[Item, ...], fixtures: tuple[Fixture, ...], takers: list[int]) -> None:
    """`takers` has whom each item on the ground is then given to, or 0."""
    refuse(scene_refusal(ground, fixtures))
    if (ground, fixtures) != (campaign.fight.ground, campaign.fight.fixtures):
        campaign.apply(EditScene(ground, fixtures))
    for item, taker in zip(campaign.fight.ground, takers, strict=True):
        if taker:
            campaign.apply(MoveItem(item.id, taker))


def rest(campaign: Campaign, members: Iterable[Character], ticked: Collection[str], nights: int = 0) -> None:
    refreshed = (rested(campaign.rules, member, ticked, nights) for member in members)
    campaign.edit_shelf(stocked(campaign.shelf, "party", refreshed), say("shelf.rested"))


def party_arrives(campaign: Campaign) -> Add:
    """The command that brings in every living member of the party who is not in the fight yet."""
    return Add(tuple((as_fighter(one), 1) for one in absent(campaign.shelf, campaign.fight) if not is_dead(one)))


def unfinished_fight(campaign: Campaign) -> tuple[int, list[Character]] | None:
    """Another fight that holds wounds or the like of those who are about to begin this one: its number, and who."""
    here = {one.party_id for one in campaign.fight.characters.values()} - {0}
    for number, head in campaign.fights().items() if here and campaign.fight.status == "prepared" else ():
        if number != campaign.fight_number and head.status != "ended":
            changed = not_written_back(campaign.rules, campaign.shelf, campaign.file.fight(number))
            if theirs := [one for one in changed if one.party_id in here]:
                return number, theirs
    return None


def end_other_fight(campaign: Campaign, number: int) -> None:
    with _visiting(campaign, number):
        campaign.end_fight()


@contextmanager
def _visiting(campaign: Campaign, number: int) -> Iterator[None]:
    """A step goes into the history of the fight that is open."""
    current = campaign.fight_number
    campaign.switch_to(number)
    try:
        yield
    finally:
        campaign.switch_to(current)


def rename_campaign(campaign: Campaign, name: str) -> None:
    name = name.strip()
    refuse(name_refusal(name))
    campaign.edit_shelf(replace(campaign.shelf, name=name), say("shelf.renamed", name=name))


def rename_fight(campaign: Campaign, number: int, name: str) -> None:
    refuse(name_refusal(name))
    with _visiting(campaign, number):
        campaign.apply(Rename(name))


def delete_fight(campaign: Campaign, number: int) -> None:
    """It can be brought back until it is purged. In place of the current fight, the newest other one is opened."""
    fights, shelf = campaign.fights(), campaign.shelf
    refuse(say("shelf.last_fight") if len(fights) == 1 else "")
    if number == campaign.fight_number:
        campaign.switch_to(max(fights.keys() - {number}))
    deleted = replace(shelf, deleted_fights=(*shelf.deleted_fights, number))
    campaign.edit_shelf(deleted, say("shelf.removed", name=fights[number].name))


def bring_back_fight(campaign: Campaign, number: int) -> None:
    kept = tuple(other for other in campaign.shelf.deleted_fights if other != number)
    name = campaign.fights(deleted=True)[number].name
    campaign.edit_shelf(replace(campaign.shelf, deleted_fights=kept), say("shelf.brought_back", name=name))
