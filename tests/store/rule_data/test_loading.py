from copy import deepcopy

import pytest

from tracker.rules.presets import sections
from tracker.rules.west.data import WestRules
from tracker.store.rule_data.loading import load_rules, shipped


def west(house_rules):
    return load_rules(house_rules)[WestRules]


def test_a_changed_purchase_is_a_house_rule_and_its_neighbours_are_not():
    run = west({"west/moves/run/nice/farther/price": 2}).moves["run"]
    assert (run.nice["farther"].price, run.nice["farther"].origin) == (2, "house")
    assert (run.origin, run.nice["reaction"].origin) == ("text", "text")


@pytest.mark.parametrize(
    "change",
    [{"west/moves/run/distance/metres": 3}, {"west/moves/run/parallel/aim": {}}, {"west/moves/run/nice/farther": None}],
)
def test_a_change_to_what_has_no_origin_falls_on_the_rule_around_it(change):
    moves = west(change).moves
    assert (moves["run"].origin, moves["run"].nice["reaction"].origin, moves["walk"].origin) == (
        "house",
        "text",
        "text",
    )


def test_everything_in_an_added_rule_is_a_house_rule_whatever_it_claims():
    purchase = {"price": 1, "effect": "reaction", "origin": "text"}
    action = {"name": {"en": "Taunt", "ru": "Taunt"}, "origin": "published", "nice": {"house_002": purchase}}
    added = west({"west/mains/house_001": action}).mains["house_001"]
    assert (added.origin, added.nice["house_002"].origin) == ("house", "house")


def test_a_changed_reading_explains_itself_as_a_house_rule():
    assert west({"west/amounts/parallel/value": -3}).amounts["parallel"].as_term.origin == "house"


def test_none_lifts_a_cap_and_removes_a_purchase():
    nice = west({"west/moves/run/nice/farther/cap": None, "west/moves/run/nice/reaction": None}).moves["run"].nice
    assert (nice["farther"].cap, "reaction" in nice) == (None, False)


def test_house_rules_leave_the_shipped_data_alone():
    before = deepcopy(shipped("west"))
    west({"west/moves/run/nice/farther/price": 2, "west/moves/run/nice/reaction": None})
    assert shipped("west") == before


@pytest.mark.parametrize("section", sections())
def test_every_section_loads_with_a_name_in_both_languages(section):
    name = load_rules()[section].name
    assert name.en.isascii() and not name.ru.isascii()
