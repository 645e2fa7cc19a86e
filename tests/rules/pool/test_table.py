"""Every row and footnote of the dice-pool table."""

import pytest

from tests.rules.pool.duel import MISS, dice, duel, gear, look, new_turn, reasons, terms
from tests.support.fight_driver import SHIPPED, question
from tracker.rules.character import Character
from tracker.rules.commands.edits import Add
from tracker.rules.pool.data import PRINTED_ROWS, PoolRules
from tracker.rules.questions import Throw

POOL = SHIPPED[PoolRules]
PRINTED = {
    "prone": ({"own_posture": "prone"}, -2, 0),
    "squatting": ({"own_posture": "kneeling"}, -2, 0),
    "attacker_unseen": ({"attacker_unseen": True}, 0, 0),
    "awkward": ({"awkward": True}, -2, -2),
    "still": ({"pace": "still"}, 0, 0),
    "slow_walk": ({"pace": "slow_walk"}, 0, 0),
    "walk": ({"pace": "walk"}, 0, 0),
    "run": ({"pace": "run"}, -2, -2),
    "fast_run": ({"pace": "fast_run"}, -8, -8),
    "crawl": ({"pace": "crawl"}, -4, -4),
    "penalty_token": ({}, -2, -2),
    "aimed": ({"aimed_turns": 1}, 1, 1),
    "target_unseen": ({"target_unseen": True}, -4, -4),
    "several_targets": ({"several_targets": True}, -2, -2),
    "withdrew": ({"withdrew": True}, -2, 0),
    "close": ({"range": 2, "held": True}, 0, 0),
    "optimal": ({"range": 10}, 0, 0),
    "beyond": ({"range": 11}, 0, -1),
    "target_still": ({"target_moved": 0}, 0, 0),
    "target_squatting": ({"target_posture": "kneeling"}, 0, -1),
    "target_prone": ({"target_posture": "prone"}, 0, -1),
    "target_moving": ({"target_moved": 5, "angle": "across"}, 0, -1),
    "helpless": ({"helpless": True}, 0, 0),
    "improvised": ({"improvised": True}, -2, -2),
}
LEFT_TO_THE_GM = {"called_shot": "penalty", "burst": "dice", "size": "dice", "quality": "dice", "lighting": "penalty"}


def armed(row="", **more):
    items = gear("pistol", "right"), gear("dagger", "left"), gear("throwing_knife", range=10)
    return duel(*items, ann={"penalty_tokens": int(row == "penalty_token")}, **more)


def test_the_data_has_the_thirty_rows_and_seven_footnotes():
    assert set(POOL.rows) == {*PRINTED, *LEFT_TO_THE_GM, "cover"} == set(PRINTED_ROWS)
    assert (len(POOL.rows), len(POOL.footnotes)) == (30, 7)


@pytest.mark.parametrize("row", PRINTED)
def test_a_row_gives_its_printed_dice_to_each_of_the_five_attacks(row):
    answers, melee, shooting = PRINTED[row]
    table = armed(row)
    found = [
        dice(look(table, kind, **answers)) - 9 for kind in ("melee", "wrestling", "shooting", "tossing", "hurling")
    ]
    assert found == [melee, melee, shooting, shooting, shooting]


@pytest.mark.parametrize("row", PRINTED)
def test_a_house_rule_changes_any_printed_row(row):
    answers, _, shooting = PRINTED[row]
    table = armed(row, house_rules={f"pool/rows/{row}/shooting": shooting - 1})
    assert dice(look(table, **answers)) == 9 + shooting - 1


@pytest.mark.parametrize("row", LEFT_TO_THE_GM)
def test_a_row_left_to_the_gm_waits_for_a_number(row):
    table, key = duel(), f"{row}_{LEFT_TO_THE_GM[row]}"
    assert look(table, **{row: True}).question.id == key
    assert terms(look(table, **{row: True, key: 3}))[POOL.rows[row].name.en] == (3 if key.endswith("dice") else -3)


@pytest.mark.parametrize(
    ("row", "answers", "offered"),
    [
        ("cover", {"cover": "partial"}, 2),
        ("cover", {"cover": "head_only"}, 4),
        ("awkward", {"awkward": True}, 2),
        ("target_prone", {"target_posture": "prone"}, 1),
        ("lighting", {"lighting": True}, 0),
        ("called_shot", {"called_shot": True}, 0),
    ],
)
def test_plus_beside_a_penalty_makes_it_larger(row, answers, offered):
    table, key = duel(), f"{row}_penalty"
    before = look(table, **answers)
    assert dice(before) == 9 - offered
    assert dice(look(table, **answers, **{key: question(before, key).stepped(1, offered)})) == 9 - offered - 1


def test_a_row_that_the_gm_adds_is_a_tick():
    smoke = {"name": {"en": "smoke", "ru": "дым"}, "melee": -1, "shooting": -3}
    table = duel(house_rules={"pool/rows/house_001": smoke})
    assert question(look(table), "house_001").value is False
    assert (dice(look(table, house_001=True)), dice(look(table, "melee", house_001=True))) == (6, 8)


@pytest.mark.parametrize(
    ("rating", "key", "kind"),
    [
        ("pistols", "revolver", "shooting"),
        ("rifles", "rifle", "shooting"),
        ("shotguns", "pump_gun", "shooting"),
        ("automatics", "assault_rifle", "shooting"),
        ("bows", "sling", "shooting"),
        ("tossing", "javelin", "tossing"),
        ("hurling", "javelin", "hurling"),
        ("wrestling", "dagger", "wrestling"),
        ("one_handed", "machete", "melee"),
        ("two_handed", "sledgehammer", "melee"),
        ("unarmed", "pistol", "melee"),
    ],
)
def test_a_rating_for_a_type_of_weapon_replaces_the_general_one_for_that_type_alone(rating, key, kind):
    others = {other: 1 for other in POOL.weapon_types if other != rating}
    assert dice(look(duel(gear(key, "both"), ann=others), kind)) == 5 + 4
    assert dice(look(duel(gear(key, "both"), ann=others | {rating: 8}), kind)) == 8 + 4


@pytest.mark.parametrize(
    ("answers", "lost"),
    [
        ({}, 2),
        ({"held": True}, 0),
        ({"helpless": True}, 0),
        ({"target_posture": "prone"}, 0),
        ({"target_posture": "prone", "target_moved": 1}, 2),
    ],
)
def test_a_close_target_counts_as_moving_if_it_is_free_to_dodge(answers, lost):
    assert dice(look(duel(), range=2, **answers)) == 9 - lost


def test_each_attack_starts_from_its_own_ability_and_attribute():
    traits = {"shooting": 1, "melee": 2, "athletics": 4, "reaction": 10, "body": 20}
    table = duel(gear("pistol", "right"), gear("javelin"), ann=traits)
    pools = {kind: dice(look(table, kind)) for kind in POOL.attacks}
    assert pools == {"shooting": 11, "tossing": 11, "hurling": 24, "wrestling": 24, "melee": 22}


def test_the_pool_has_a_term_for_each_row():
    outcome = look(duel(ann={"penalty_tokens": 2}), range=31, pace="walk", target_posture="kneeling")
    expected = {"Shooting": 5, "Reaction": 4, "range": -3, "target sitting": -1, "walk": 0, "penalty tokens": -4}
    assert terms(outcome) == expected


def test_rare_rows_are_folded_away():
    rare = "awkward", "improvised", "attacker_unseen", "burst", "size", "quality", "lighting", "withdrew", "modifier"
    assert all(question(look(duel()), row).folded for row in rare)
    assert not question(look(duel(gear("bottle")), "melee"), "improvised").folded
    assert dice(look(duel(), modifier=3)) == 12


def test_a_shot_waits_for_its_distance_and_for_an_optimal_range_that_the_weapon_lacks():
    assert look(duel(), range=None).question.id == "range"
    table = duel(gear("pistol", "right", range=0))
    assert look(table).question.id == "optimal"
    assert dice(look(table, optimal=3)) == 7


@pytest.mark.parametrize(
    ("key", "kind", "allowed"),
    [
        ("longbow", "shooting", False),
        ("sling", "shooting", False),
        ("crossbow", "shooting", True),
        ("javelin", "hurling", False),
        ("javelin", "tossing", False),
        ("throwing_knife", "hurling", True),
    ],
)
def test_lying_down_rules_out_longbows_slings_and_large_throws(key, kind, allowed):
    assert not look(duel(gear(key, "both")), kind).refusals
    assert ("prone" in reasons(look(duel(gear(key, "both"), posture="prone"), kind))) != allowed


def test_only_a_prone_shooter_may_brace_and_the_gm_gives_the_dice():
    assert question(look(duel()), "braced") is None
    table = duel(posture="prone")
    assert look(table, braced=True).question.id == "braced_dice"
    assert dice(look(table, braced=True, braced_dice=2)) == 11


def test_the_gm_may_change_the_penalty_for_an_awkward_position():
    assert dice(look(duel(), awkward=True, awkward_penalty=5)) == 4


def test_a_running_target_needs_five_metres_and_a_direction_from_the_gm():
    table = duel()
    assert look(table, target_moved=5).question.id == "angle"
    assert dice(look(table, target_moved=5, angle="along")) == 9
    assert dice(look(table, target_moved=4.5, angle="across")) == 9


def test_a_prone_target_costs_what_the_gm_picks_from_nothing_to_three():
    table = duel()
    assert dice(look(table, target_posture="prone", range=2)) == 9
    assert dice(look(table, target_posture="prone", target_prone_penalty=3)) == 6
    assert "from 0 to 3" in reasons(look(table, target_posture="prone", target_prone_penalty=4))


@pytest.mark.parametrize(("key", "expected"), [("pistol", 7), ("rifle", 5)])
def test_a_close_moving_target_costs_by_the_hands_in_place_of_the_running_row(key, expected):
    assert dice(look(duel(gear(key, "both")), range=2, target_moved=6, angle="across")) == expected


def test_a_blind_attack_goes_against_whoever_the_gm_finds_on_the_line():
    table = duel()
    table.edit("Cy", posture="kneeling")
    assert look(table, target_unseen=True).question.id == "on_the_line"
    answers = {"range": 8, "target_unseen": True, "on_the_line": str(table["Cy"].id), "wound.part": "arm"}
    assert dice(table.act("Ann", "shooting", answers, hit=Throw(total=1))) == 4
    assert (len(table["Bob"].wounds), len(table["Cy"].wounds)) == (0, 1)


def test_a_blind_shot_at_nobody_misses_without_a_roll_and_uses_its_round():
    table = duel()
    table.act("Ann", "shooting", target_unseen=True, on_the_line="nobody")
    assert "nobody is there" in table.log
    assert table["Ann"].items[0].weapon.rounds == 7


@pytest.mark.parametrize("forewarned", [0, 1])
def test_a_helpless_target_defends_only_if_a_gift_warns_it(forewarned):
    outcome = look(duel(bob={"defence": 3, "forewarned": forewarned}), helpless=True, hit=Throw(total=2))
    assert outcome.question.id == ("defence" if forewarned else "wound.location")


def test_size_and_quality_are_remembered_and_cover_and_light_offered_again():
    table = duel()
    answers = {"size": True, "size_dice": 2, "quality": True, "quality_dice": 1, "lighting": True}
    answers |= {"lighting_penalty": 1, "cover": "partial", "cover_penalty": 3}
    table.act("Ann", "shooting", answers, range=8, hit=MISS)
    assert (table["Bob"].trait("pool", "size"), table["Ann"].items[0].weapon.quality) == (2, 1)
    new_turn(table)
    assert dice(look(table)) == 8
    assert dice(look(table, cover="none")) == 11


def test_the_starred_readings_can_be_switched_off():
    answers = {"aimed_turns": 3, "several_targets": True, "range": 2}
    off = {f"pool/switches/{key}/value": False for key, switch in POOL.switches.items() if switch.star}
    for house_rules, expected in ((None, 9 + 3 - 2 - 2), (off, 9 + 1 - 4)):
        table = duel(house_rules=house_rules)
        table.do(Add(((Character("Di"), 1),)), {f"initiative.{table.fight.serial + 1}": Throw((1,))})
        assert dice(look(table, target3=str(table["Di"].id), **answers)) == expected
