"""Rules that reach from one moment to another, or from a modifier to a limit."""

import pytest

from tests.rules.west.scenes import die, play_out, refused, scene, thing, try_out, until
from tests.support.fight_driver import question
from tracker.rules.commands.edits import SetEffect
from tracker.rules.fight import TimedEffect
from tracker.rules.modifiers import Condition, Modifier
from tracker.rules.questions import Throw


def affect(table, name, modifier):
    table.do(SetEffect(TimedEffect("Fever", 3, "end", table[name].id, table[name].id, modifiers=(modifier,))))


@pytest.mark.parametrize(
    ("action", "answers", "read", "before", "after"),
    [
        ("recover", {}, lambda table: table["A"].trait("west", "fatigue"), 3, 1),
        ("first_aid", {"severity": "light"}, lambda table: table["A"].wounds[0].severity, "medium", "light"),
        ("rouse", {"calmed": 2}, lambda table: table["B"].trait("west", "stress"), 3, 1),
    ],
)
def test_an_action_of_a_whole_turn_has_its_result_at_the_turns_end(action, answers, read, before, after):
    table = scene(fatigue=3, wounds=["head:medium"])
    table.edit("B", sheets=table["B"].with_traits("west", stress=3).sheets)
    table.act("A", action, answers)
    until(table, "B", "takt2")
    assert read(table) == before
    table.next()
    assert (table.fight.turn, read(table)) == (2, after)


def test_first_aid_comes_to_nothing_if_the_helper_is_shot_down():
    table = scene(wounds=["head:medium"])
    table.act("A", "first_aid", severity="gone")
    table.act("B", "snap_shot", {"wound.part": "chest", "wound.out": True}, hit=die(20))
    play_out(table)
    assert [wound.part for wound in table["A"].wounds] == ["head", "chest"]


def slow_draw_in_takt_2(examines):
    table = scene(thing("colt"), quick_draw=1, speed=6)
    until(table, "A", "takt2")
    if examines:
        table.act("A", "examine")
        until(table, "A")
    table.act("A", "quick_draw", test=Throw(total=19))
    while table.fight.turn == 1:
        table.next()
    return table


def test_a_slow_quick_draw_that_ends_a_turn_slows_the_first_action_of_the_next():
    table = slow_draw_in_takt_2(examines=True)
    assert table.active == "B"
    table.next()
    table.act("A", "look")
    table.act("A", "look")
    assert [deed.speed for deed in table["A"].turn.deeds] == [6 - 2, 6]


def test_it_slows_nothing_after_a_pause_or_a_turn_later():
    assert slow_draw_in_takt_2(examines=False).active == "A"
    table = slow_draw_in_takt_2(examines=True)
    while table.fight.turn == 2:
        table.next()
    assert table.active == "A"


@pytest.mark.parametrize(("change", "goes_out"), [(0, False), (-4, True)])
def test_a_modifier_on_endurance_changes_the_harm_that_one_can_bear(change, goes_out):
    table = scene(thing("colt", "right"))
    affect(table, "B", Modifier(figure="endurance", amount=change))
    heavy_leg = {"wound.part": "leg", "wound.severity": "heavy"}
    assert question(try_out(table, "A", "shoot", heavy_leg, hit=die(20)), "wound.out").value == goes_out


def test_it_also_changes_when_one_is_tired():
    table = scene(fatigue=8)
    affect(table, "A", Modifier(figure="endurance", amount=-3))
    with refused("tired"):
        table.act("A", "leap")


def test_endurance_lost_to_being_tired_does_not_make_one_tired():
    table = scene(fatigue=8)
    affect(table, "A", Modifier(figure="endurance", amount=-3, actor=Condition(counter="is_tired")))
    assert not try_out(table, "A", "leap").refusals


def test_a_crouch_from_the_ground_starts_with_getting_to_a_knee():
    table = scene(posture="prone")
    with refused("Nice"):
        table.act("A", "crouch", get_up=True, nice=1)
    table.act("A", "crouch", get_up=True, nice=2)
    assert (table["A"].posture, table["A"].turn.deeds[-1].time) == ("kneeling", 2)


def test_only_someone_with_a_firearm_has_a_cartridge_to_drop():
    armed, unarmed = scene(thing("colt")), scene(thing("knife"))
    armed.act("A", "run", damnit=2, buy_damnit=("drop_small",))
    assert "A drops: a cartridge" in armed.log
    with refused("nothing to drop"):
        unarmed.act("A", "run", damnit=2, buy_damnit=("drop_small",))
