import pytest

from tests.rules.vampire.powers.casting import adept, rolls
from tests.rules.vampire.vampires import fight, kindred
from tests.ui.house.test_editor import fill, open_editor
from tracker.campaign import Campaign
from tracker.rules.record import replace
from tracker.rules.vampire.data import VampireRules
from tracker.store.rule_data.house_rules import can_copy, checked, copy_of, shipped_tree
from tracker.store.rule_data.loading import load_rules


def test_a_power_is_copied_changed_and_then_offered_by_the_same_dots(open_window):
    gm = open_window(Campaign.sample("vampire", "en"))
    open_editor(gm, "Dread Gaze")
    gm.click("Make a copy")
    fill(gm, "Name", "Withering Look")
    fill(gm, "Dots needed", "1")
    gm.click("Add ·")
    table = fight(adept("Presence", 1, charisma=5), kindred("B"), house_rules=gm.campaign.shelf.house_rules)
    [own] = (one for one in table.actions if one.group == "power" and one.belongs_to(table["A"]))
    assert (own.rule.name.en, rolls(table, "A", own.id)) == ("Withering Look", {"roll": (5, 5)})


def test_a_copy_of_any_power_is_the_same_rule():
    for entry in shipped_tree()["vampire/powers"].children.values():
        path, value = copy_of(entry)
        powers = load_rules(checked({path: value}))[VampireRules].powers
        copy, original = powers[path.rpartition("/")[2]], powers[entry.key]
        assert replace(copy, name=original.name, origin=original.origin, modifiers=original.modifiers) == original
        assert [replace(one, origin="published") for one in copy.modifiers.values()] == [*original.modifiers.values()]


@pytest.mark.parametrize("folder", shipped_tree().sections)
def test_what_is_offered_for_copying_can_be_copied(folder):
    tables = (table for table in shipped_tree()[folder].shown if table.kind == "table")
    for entry in filter(can_copy, (entry for table in tables for entry in table.shown[:1])):
        path, value = copy_of(entry)
        assert path in checked({path: value})
