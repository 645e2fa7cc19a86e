"""Reading the current fight's past: what each step was made of, and how the fight stood before it."""

import msgspec

from tracker.campaign import Campaign
from tracker.rules.fight import Fight
from tracker.rules.party.shelf import HouseRules
from tracker.rules.record import Record
from tracker.rules.rulebook import Rulebook
from tracker.store.campaign.records import assemble
from tracker.store.campaign.steps import Entry, Order
from tracker.store.rule_data.loading import load_rules


class Step(Record, frozen=True):
    """Steps are numbered from 1. Those of format 1 have no `order`."""

    number: int
    entry: Entry
    order: Order | None


def step(campaign: Campaign, number: int) -> Step:
    [entry] = campaign.file.entries(campaign.fight_number, number, number)
    return Step(number, entry, campaign.file.order(campaign.fight_number, number))


def fight_before(campaign: Campaign, number: int) -> Fight:
    """The fight as it stood before a step that is done."""
    history = campaign.fight_number
    records: dict[str, object] = {}
    for later in range(campaign.file.cursor(history), number - 1, -1):
        records |= {key: before for key, (before, _) in campaign.file.changes(history, later).get(history, {}).items()}
    return assemble(campaign.fight, records)


def rules_of(campaign: Campaign, order: Order) -> Rulebook:
    """The rules that were in force when this order was given."""
    stored = campaign.file.blob(order.house_rules) if order.house_rules else None
    house_rules: HouseRules = msgspec.json.decode(stored) if stored else {}
    return campaign.rules if house_rules == campaign.shelf.house_rules else load_rules(house_rules)
