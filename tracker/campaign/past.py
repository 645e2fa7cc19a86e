"""Reading the current fight's past: the steps that stand, and how the fight stood before and after each."""

import msgspec

from tracker.campaign import Campaign
from tracker.rules.fight import Fight
from tracker.rules.party.shelf import HouseRules
from tracker.rules.record import Record
from tracker.rules.rulebook import Rulebook
from tracker.store.campaign.ledger import SHELF
from tracker.store.campaign.records import assemble
from tracker.store.campaign.steps import Entry, Order
from tracker.store.rule_data.loading import load_rules
from tracker.store.upgrades.format_2_rules import with_token_rows


class Step(Record, frozen=True):
    """Steps of format 1 have no `order`."""

    entry: Entry
    order: Order | None
    before: Fight
    after: Fight
    changed_the_party: bool = False

    @property
    def ids(self) -> tuple[int, int]:
        """The fight's serial before and after the step gave out its ids."""
        return self.entry.ids or (self.before.serial, self.after.serial)


def steps_from(campaign: Campaign, first: int) -> list[Step]:
    """The step with this number and those that stand after it; nothing, if a correction has replaced it."""
    file, history, fight = campaign.file, campaign.fight_number, campaign.stored_fight
    done = file.cursor(history)
    standing, steps = dict(campaign.standing(done - first + 1)), []
    numbers = range(first, done + 1) if first in standing else range(0)
    stored = zip(numbers, file.changes(history, numbers), file.orders(history, numbers), strict=True)
    for number, changes, order in reversed(list(stored)):
        before = assemble(fight, {key: image for key, (image, _) in changes.get(history, {}).items()})
        if number in standing:
            steps.append(Step(standing[number], order, before, fight, SHELF in changes))
        fight = before
    return steps[::-1]


def rules_of(campaign: Campaign, house_rules_key: str) -> Rulebook:
    """The rules that were in force when an order was given."""
    stored = campaign.file.blob(house_rules_key) if house_rules_key else None
    house_rules: HouseRules = with_token_rows(msgspec.json.decode(stored)) if stored else {}
    return campaign.rules if house_rules == campaign.shelf.house_rules else load_rules(house_rules)
