"""What goes wrong in other trackers: order, effects and names."""

import pytest

from tests.rules.west.scenes import person, refused, thing
from tests.support.fight_driver import Table
from tracker.rules import limits
from tracker.rules.commands import OrderByRules, Reorder
from tracker.rules.commands.edits import Add, Remove, SetEffect
from tracker.rules.commands.ending import Reset, summary
from tracker.rules.commands.tags import TagWound
from tracker.rules.fight import TimedEffect
from tracker.rules.naming import split_count
from tracker.rules.questions import Throw
from tracker.wording import words


def abc(*speeds):
    return Table("west", *(person(name, speed=speed) for name, speed in zip("ABC", speeds or (15, 12, 9), strict=True)))


def walk_out_the_turn(table):
    turn, order = table.fight.turn, []
    while table.fight.turn == turn:
        order.append(table.active)
        table.act(table.active, "walk")
    return "".join(order)


def effect(table, anchor, edge="start", count=1):
    table.do(SetEffect(TimedEffect("Smoke", count, edge, table[anchor].id, table["A"].id)))


def names(table):
    return [character.name for character in table.fight.characters.values()]


def test_removing_the_last_while_active_ends_the_turn_once():
    table = abc()
    table.act("A", "walk")
    table.act("B", "walk")
    table.do(Remove(table["C"].id))
    assert (table.fight.turn, table.active) == (2, "A")


def test_adding_and_reordering_leave_the_active_active_and_nobody_acts_twice():
    table = abc()
    table.act("A", "walk")
    effect(table, "B", count=2)
    table.do(Add(((person("D", speed=20), 1),)))
    table.do(Reorder(table["C"].id, 2))
    assert (table.active, table.fight.effects[0].count) == ("B", 2)
    assert walk_out_the_turn(table) == "BDC"
    assert walk_out_the_turn(table) == "DACB"
    table.do(OrderByRules())
    assert walk_out_the_turn(table) == "DABC"


def test_those_who_are_out_are_skipped_and_with_all_out_comes_a_message():
    table = abc()
    table.edit("A", out=True)
    assert walk_out_the_turn(table) == "BC"
    table.edit("B", out=True)
    table.edit("C", out=True)
    with refused("everybody is out"):
        table.next()
    table.edit("A", out=False)
    assert table.active == "A"


def test_an_effect_until_b_starts_lasts_through_a_tied_turn():
    table = abc(12, 12, 9)
    effect(table, "B")
    assert (table.active, len(table.fight.effects)) == ("A", 1)
    table.act("A", "walk")
    assert (table.active, table.fight.effects) == ("B", ())
    assert "A: the effect “Smoke” ends" in table.log


def test_a_characters_turn_ends_with_their_last_slot():
    table = abc()
    effect(table, "A", "end")
    for _ in "ABC":
        table.next()
    assert (table.fight.phase, len(table.fight.effects)) == ("takt2", 1)
    table.next()
    assert table.fight.effects == ()


@pytest.mark.parametrize("edge", ["start", "end"])
@pytest.mark.parametrize("fate", ["stays", "out", "removed"])
def test_an_effect_counts_down_once_a_turn_whatever_becomes_of_its_anchor(edge, fate):
    table = abc()
    effect(table, "C", edge, count=3)
    if fate != "stays":
        table.edit("C", out=True) if fate == "out" else table.do(Remove(table["C"].id))
    walk_out_the_turn(table)
    walk_out_the_turn(table)
    assert table.fight.effects[0].count == 1


def test_three_who_tie_each_get_a_turn_in_the_same_order():
    table = abc(10, 10, 10)
    assert [walk_out_the_turn(table) for _ in range(2)] == ["ABC", "ABC"]


def test_names_stay_unique_and_a_lone_one_gets_no_number():
    table = Table("west", person("Джо"))
    table.do(Add(((person("Бандит"), 3),)))
    table.do(Remove(table["Бандит 2"].id))
    table.do(Add(((person("Бандит"), 1),)))
    assert names(table) == ["Джо", "Бандит 1", "Бандит 2", "Бандит 3"]
    table.do(Add(((person("Джо"), 1),)))
    assert names(table)[-1] == "Джо 2"
    with refused("already called"):
        table.edit("Бандит 1", name="Джо")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Бандит ×3", ("Бандит", 3)), ("Бандит х3", ("Бандит", 3)), ("Bandit X 12", ("Bandit", 12)),
        ("Bandit*2", ("Bandit", 2)), ("Max 3", ("Max 3", 1)), (" Rex ", ("Rex", 1)),
    ],
)  # fmt: skip
def test_a_count_is_read_however_its_sign_is_typed(typed, read):
    assert split_count(typed) == read


def test_past_the_limits_comes_a_refusal():
    with refused("1000 combatants"):
        abc().do(Add(((person("Bandit"), limits.COMBATANTS - 2),)))
    with refused("200 characters"):
        abc().edit("A", name="x" * 201)


def test_a_reset_brings_back_the_opening_but_keeps_a_corrected_sheet():
    table = Table("west", person("A", thing("colt", "right"), fatigue=2), person("B", speed=5))
    opening = table["A"]
    table.act("A", "run", damnit=3, buy_damnit=("drop_large",))
    table.do(TagWound(table["A"].id), {"part": "leg"})
    table.edit("B", name="Bill")
    walk_out_the_turn(table)
    table.do(Reset())
    assert (table["A"], table.fight.turn, table.fight.ground, names(table)) == (opening, 1, (), ["A", "Bill"])


def test_a_typed_tag_that_the_rules_know_has_its_effect():
    table = abc()
    table.do(TagWound(table["A"].id), {"part": "none", "name": "Хромота"})
    table.do(TagWound(table["B"].id), {"part": "none", "name": "#drunk"})
    assert [(wound.part, wound.tag) for name in "AB" for wound in table[name].wounds] == [("leg", "limp"), ("", "")]


def test_the_summary_counts_turns_wounds_rounds_and_what_is_left():
    table = Table(
        "west", person("A", thing("colt", "right")), person("B", thing("axe", "right"), side="opponents", speed=5)
    )
    table.act("B", "release")
    table.act("A", "snap_shot", {"wound.part": "head", "hit": Throw((20,)), "range": 5})
    assert table.fight.decided
    assert [words(line) for line in summary(table.rules, table.fight)] == [
        "1 turn",
        "A: still standing, 1 cartridge used",
        "B: down, heavy wound to the head",
        "Left on the ground: Axe",
    ]


def test_removing_an_anchor_whose_turn_has_begun_does_not_count_down_again():
    table = abc()
    effect(table, "B", count=3)
    table.act("A", "walk")
    table.do(Remove(table["B"].id))
    walk_out_the_turn(table)
    assert table.fight.effects[0].count == 2


def test_a_reset_brings_back_the_effects_that_the_fight_was_prepared_with():
    table = abc()
    effect(table, "B", count=2)
    prepared = table.fight.effects
    walk_out_the_turn(table)
    effect(table, "C")
    table.do(Reset())
    assert table.fight.effects == prepared
