"""Rules of another shape than ours, and house rules that outlive changes."""

import json

import pytest

from tests.rules.west.scenes import die, scene, thing, try_out
from tests.support.fight_driver import question
from tracker.campaign import Campaign
from tracker.campaign.between_fights import store
from tracker.rules.character import Character, Skill
from tracker.rules.commands.edits import Add
from tracker.rules.commands.who_decides import WhoDecides
from tracker.rules.record import replace
from tracker.rules.west.data import WestRules
from tracker.rules.west.odds import tokens_for
from tracker.store.rule_data import house_rules
from tracker.store.rule_data.house_file import read_house_rules
from tracker.store.rule_data.house_rules import checked, new_entry, patched, shipped_tree, told_apart
from tracker.store.rule_data.loading import load_rules
from tracker.store.upgrades.format_2 import from_format_2
from tracker.wording import words

OWN = "west/mains/shoot/nice/house_001"


def named(name, **fields):
    return {"name": {"en": name, "ru": name}, **fields}


def tokens(rules, *totals):
    west = load_rules(checked(rules))[WestRules]
    return [tokens_for(west, total) for total in totals]


def old_file(folder, rules):
    path = folder / "rules.json"
    path.write_text(json.dumps({"format": "takt-house-rules", "version": 1, "rules": rules}), encoding="utf-8")
    return read_house_rules(path)


def test_the_shipped_table_of_tokens():
    assert tokens({}, 8, 10, 11, 12, 13, 17) == [(0, 3), (0, 2), (0, 1), (0, 1), (0, 0), (0, 0)]
    assert tokens({}, 18, 19, 20, 30) == [(1, 0), (1, 0), (2, 0), (7, 0)]


def test_a_row_may_give_both_kinds_and_the_narrowest_counts():
    row = {"west/token_rows/house_001": {"low": 17, "high": 18, "nice": 2, "damnit": 1}}
    assert tokens(row, 16, 17, 18, 19) == [(0, 0), (2, 1), (2, 1), (1, 0)]


def test_the_three_old_figures_become_rows(tmp_path):
    old = {"west/amounts/nice_from/value": 15, "west/amounts/token_step/value": 3}
    assert old_file(tmp_path, old) == checked(from_format_2("Shelf", {"house_rules": old}, "")["house_rules"])
    assert tokens(old_file(tmp_path, old), 9, 12, 14, 15, 18) == [(0, 2), (0, 1), (0, 0), (1, 0), (2, 0)]


def test_an_old_sheets_fighting_becomes_its_firearms_too():
    old = {"name": "Ann", "sheets": {"west": {"fighting": 7}}}
    assert from_format_2("Character", old, "west")["sheets"]["west"] == {"fighting": 7, "firearms": 7}


@pytest.mark.parametrize(("action", "modifier"), [("shoot", 7), ("prepare", 7), ("melee", 2), ("ride", 4)])
def test_each_action_rolls_on_its_area(action, modifier):
    table = scene(thing("colt", "right"), firearms=7, fighting=2)
    assert question(try_out(table, "A", action), "roll").terms.whole == modifier


def test_the_best_skill_that_serves_an_action_adds_to_its_roll():
    table = scene(athletics=1)
    table.edit("A", skills=(Skill("Jogging", 1, ("run",)), Skill("Running", 4, ("run", "sprint"))))
    terms = question(try_out(table, "A", "sprint"), "roll").terms.terms
    assert [(words(term.source), term.amount) for term in terms] == [("Athletics", 1), ("Running", 4)]
    assert [question(try_out(table, "A", move), "roll").terms.whole for move in ("run", "crawl")] == [1 + 3 + 4, 1]


def test_a_purchase_carries_a_modifier_until_the_turn_ends():
    heavy = {"price": 1, "effect": "modifier", "modifier": {"figure": "wounding", "amount": 8}}
    table = scene(thing("colt", "right"), house_rules=checked({OWN: heavy}))
    answers = {"nice": 1, "buy_nice": ("house_001",), "hit": die(10), "wound.part": "leg", "wound.out": False}
    table.act("A", "shoot", answers)
    assert table["B"].wounds[0].severity == "heavy"
    while table.fight.turn == 1:
        table.next()
    assert table["A"].markers == ()


@pytest.mark.parametrize(("strength", "severity"), [(10, "light"), (13, "light"), (14, "medium")])
def test_a_blow_adds_one_for_each_two_of_strength_over_ten(strength, severity):
    table = scene(thing("knife", "right"), strength=strength)
    table.act("A", "melee", {"hit": die(8), "wound.part": "leg"})
    assert table["B"].wounds[0].severity == severity


@pytest.mark.parametrize(("face", "severity"), [(18, "medium"), (19, "medium"), (20, "heavy")])
def test_a_hit_on_a_head_that_alone_shows_adds_six(face, severity):
    table = scene(thing("colt", "right"))
    table.act("A", "shoot", {"cover": "head_only", "hit": die(face), "wound.part": "head"})
    assert table["B"].wounds[0].severity == severity


@pytest.mark.parametrize(("metres", "change"), [(2, 0), (3, -4)])
def test_the_dark_costs_four_beyond_two_metres(metres, change):
    table = scene(thing("colt", "right"))
    lit, dark = (try_out(table, "A", "shoot", range=metres, dark=on).figures["accuracy"].value for on in (False, True))
    assert dark - lit == change


def test_an_id_is_not_given_again_after_its_rule_is_removed(monkeypatch):
    monkeypatch.setattr(house_rules, "_milliseconds", iter((5000, 5001)).__next__)
    first, second = (new_entry(shipped_tree()["west/traits"])[0] for _ in range(2))
    assert first != second


def test_a_trait_in_another_gms_old_file_is_not_taken_for_ours(tmp_path):
    group = {"group": {"en": "Own", "ru": "Свои"}}
    ours = {"west/traits/house_001": named("Luck", **group)}
    theirs = {"west/traits/house_001": named("Grit", **group), "west/mains/watch/area": "house_001"}
    west = load_rules(checked(told_apart(old_file(tmp_path, theirs), ours)))[WestRules]
    assert "house_001" not in west.traits
    assert west.traits[west.mains["watch"].area].name.en == "Grit"
    assert told_apart(old_file(tmp_path, ours), ours) == ours


def test_a_rule_stands_when_a_later_takt_ships_one_of_its_name(tmp_path):
    stake = old_file(tmp_path, {"vampire/gear/house_001": named("Кол", weapon={"damage": 4})})
    edited = checked(patched(stake, "vampire/gear/house_001/weapon/damage", 5), before=stake)
    assert edited["vampire/gear/house_001"]["weapon"]["damage"] == 5


def test_unedited_copies_follow_their_line_of_the_gear_table():
    campaign = Campaign.in_memory("First")
    carried = thing("colt", "right", rounds=2), thing("colt", quality=1)
    member = store(campaign, "party", Character("Ann", items=carried))
    campaign.apply(Add(((Character("Bob", items=carried), 1),)))
    campaign.new_fight("Second", "west")
    campaign.apply(Add(((Character("Cy", items=carried), 1),)))

    def figures():
        everyone = [campaign.shelf.party[member]]
        for number in (1, 2):
            campaign.switch_to(number)
            everyone += campaign.fight.characters.values()
        return {tuple((item.weapon.range, item.weapon.rounds) for item in one.items) for one in everyone}

    campaign.edit_shelf(replace(campaign.shelf, house_rules={"west/gear/colt/weapon/range": 35}), "range")
    assert figures() == {((35, 2), (20, 6))}
    campaign.undo(shelf=True)
    assert figures() == {((20, 2), (20, 6))}


def test_the_campaign_remembers_who_decides_attacks():
    campaign = Campaign.in_memory("First")
    campaign.apply(WhoDecides(gm=True))
    campaign.new_fight("Night", "vampire")
    assert not campaign.fight.gm_decides
    campaign.new_fight("Day", "pool")
    assert campaign.fight.gm_decides


def test_a_skill_for_snap_shots_adds_to_their_accuracy_alone():
    table = scene(thing("colt", "right"))
    table.edit("A", skills=(Skill("From the hip", 3, ("snap_shot",)),))
    assert [try_out(table, "A", shot).figures["accuracy"].value for shot in ("snap_shot", "shoot")] == [10 - 2 + 3, 10]
