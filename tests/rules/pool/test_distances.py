"""What the GM has said about two characters is not asked again while it holds."""

import pytest

from tests.rules.pool.duel import MISS, duel, new_turn, roll_initiative
from tests.rules.presets.test_combined import NO_TOKENS, showdown, until
from tests.support.fight_driver import Refused, question
from tracker.rules.commands import Act


def offered(table, who, action, key="range", **answers):
    return question(table.preview(Act(table[who].id, action), {"range": None} | answers), key).value


def test_a_distance_holds_until_the_target_moves():
    table = duel()
    table.act("Ann", "shooting", range=12.5, hit=MISS)
    assert offered(table, "Bob", "tossing") == 12.5
    new_turn(table)
    assert offered(table, "Ann", "shooting") == 12.5
    at_another = question(table.preview(Act(table["Ann"].id, "shooting"), {"target": str(table["Cy"].id)}), "range")
    assert (at_another.value, at_another.offered) == (None, 12.5)
    assert offered(table, "Ann", "shooting", pace="run") is None
    table.next()
    table.act("Bob", "move", metres=3)
    new_turn(table)
    assert offered(table, "Ann", "shooting") is None


def test_a_blow_in_melee_brings_the_two_a_step_apart_and_says_nothing_of_the_others():
    table = duel()
    table.act("Ann", "shooting", range=12, hit=MISS)
    with pytest.raises(Refused, match="12 m"):
        table.act("Bob", "melee", hit=MISS)
    table.act("Bob", "melee", hit=MISS, waive=True)
    new_turn(table)
    assert offered(table, "Ann", "shooting") == 1
    assert offered(table, "Ann", "shooting", target=str(table["Cy"].id)) is None


def test_in_the_combined_preset_a_runner_s_distance_and_way_hold_for_the_takt_only():
    table = showdown(6, 9, 1)
    table.act("Bob", "run", metres=18, **NO_TOKENS)
    table.act("Ann", "shoot", range=20, angle="across", hit=MISS)
    assert (offered(table, "Ann", "shoot"), offered(table, "Ann", "shoot", "angle")) == (20, "across")
    until(table, "Ann", "takt2")
    assert offered(table, "Ann", "shoot") is None
    while table.fight.phase != "initiative":
        table.next()
    roll_initiative(table, 9, 6, 1)
    assert offered(table, "Ann", "shoot") is None


def test_in_the_combined_preset_a_distance_between_two_who_stand_outlasts_the_turn():
    table = showdown()
    table.act("Ann", "snap_shot", range=20, hit=MISS)
    while table.fight.phase != "initiative":
        table.next()
    roll_initiative(table, 9, 6, 1)
    assert offered(table, "Ann", "shoot") == 20
