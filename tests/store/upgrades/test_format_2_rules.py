"""House rules that release 2.0 exported, and those of today, which no upgrade touches."""

import json

from tracker.campaign import Campaign
from tracker.campaign.past import steps_from
from tracker.rules.commands import Note
from tracker.rules.record import replace
from tracker.rules.west.data import WestRules
from tracker.store.rule_data.house_file import encode_house_rules, read_house_rules
from tracker.store.rule_data.loading import load_rules

STEADY = {"name": {"en": "Steady", "ru": "Твёрдая рука"}, "figure": "fighting", "amount": 2}
CHARM = {"name": {"en": "Charm", "ru": "Оберег"}, "modifiers": {"house_003": STEADY}}


def test_modifiers_of_fighting_reach_firearms_once(tmp_path):
    path = tmp_path / "rules.json"
    rules = {
        "west/modifiers/house_001": STEADY,
        "west/gear/house_002": CHARM,
        "west/gear/watch/modifiers/house_004": STEADY,
    }
    path.write_text(json.dumps({"format": "takt-house-rules", "version": 1, "rules": rules}))
    upgraded = read_house_rules(path)
    west = load_rules(upgraded)[WestRules]
    for table in (west.modifiers, west.gear["house_002"].modifiers, west.gear["watch"].modifiers):
        added = [(one.figure, one.amount) for key, one in table.items() if key.startswith("house_")]
        assert added == [("fighting", 2), ("firearms", 2)]
    path.write_bytes(encode_house_rules(upgraded))
    assert read_house_rules(path) == upgraded


def test_a_modifier_of_fighting_that_is_added_today_stays_with_fighting():
    campaign = Campaign.in_memory("Duel", "west")
    campaign.edit_shelf(replace(campaign.shelf, house_rules={"west/modifiers/house_001": STEADY}), "edit")
    campaign.apply(Note("High noon"))
    [step] = steps_from(campaign, 1)
    assert campaign.rules_of(step.order.house_rules) is campaign.rules
