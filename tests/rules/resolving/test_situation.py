"""What the GM gives for two characters, and how long it holds."""

from tests.rules.pool.duel import MISS, duel, look, new_turn
from tests.support.fight_driver import question
from tracker.rules.commands.edits import Add
from tracker.rules.questions import Throw
from tracker.rules.record import replace

GIVEN = {"range": 25, "cover": "head_only", "modifier": 3}


def offered(table, key, target="Bob"):
    asked = question(look(table, range=None, target=str(table[target].id)), key)
    return asked.value, asked.source


def guess(table, target):
    return question(look(table, range=None, target=str(table[target].id)), "range").offered


def after_a_shot():
    table = duel()
    table.act("Ann", "shooting", GIVEN, hit=MISS)
    return table


def test_it_comes_back_in_later_turns_marked_as_remembered():
    table = after_a_shot()
    new_turn(table)
    assert {key: offered(table, key) for key in GIVEN} == {key: (value, "remembered") for key, value in GIVEN.items()}


def test_only_the_distance_is_offered_for_another_of_the_same_side():
    table = after_a_shot()
    new_turn(table)
    assert [offered(table, key, "Cy") for key in GIVEN] == [(None, ""), ("none", ""), (0, "")]
    assert guess(table, "Cy") == 25


def test_a_move_ends_all_of_it_and_the_mover_takes_no_distance_from_their_side():
    table = after_a_shot()
    table.act("Bob", "move", metres=3)
    new_turn(table)
    table.act("Ann", "shooting", target=str(table["Cy"].id), range=30, hit=MISS)
    new_turn(table)
    assert [offered(table, key) for key in GIVEN] == [(None, ""), ("none", ""), (0, "")]
    assert guess(table, "Bob") is None


def test_a_change_of_stance_ends_only_the_cover():
    table = after_a_shot()
    table.edit("Bob", cover="peeking")
    new_turn(table)
    assert [offered(table, key)[0] for key in GIVEN] == [25, "partial", 3]


def test_a_targets_cover_is_offered_against_the_others_of_the_attackers_side_until_they_move():
    table = duel()
    table.next()
    table.act("Bob", "tossing", range=5, optimal=5, cover="partial", hit=MISS, waive=True)
    asked = question(look(table, "tossing", "Cy"), "cover")
    assert (asked.value, asked.source) == ("partial", "alike")
    table.act("Cy", "move", metres=3)
    assert question(look(table, "tossing", "Cy"), "cover").value == "none"


def test_a_distance_given_for_this_very_target_comes_before_ones_own_to_another():
    table = duel()
    table.do(Add(((replace(table["Ann"], name="Di"), 1),)), {f"initiative.{table.fight.serial + 1}": Throw((1,))})
    table.act("Ann", "shooting", range=15, hit=MISS)
    table.act("Di", "shooting", range=30, target=str(table["Cy"].id), hit=MISS)
    new_turn(table)
    assert guess(table, "Cy") == 30


def test_a_blow_says_nothing_of_how_far_the_victims_side_stands():
    table = duel()
    table.act("Ann", "melee", hit=MISS)
    assert question(look(table, "tossing", "Cy", range=None), "range").value is None
