import pytest

from tests.rules.west.scenes import refused, scene, thing, try_out
from tracker.rules.character import Wound
from tracker.rules.commands.edits import EditScene
from tracker.rules.items import Fixture
from tracker.rules.west.turn.takts import time_used


def arm(side, severity):
    return Wound("arm", severity, side)


@pytest.mark.parametrize(
    ("wounds", "held", "place", "time"),
    [
        ([arm("left", "heavy")], (), "right", 2),
        ([arm("right", "heavy")], (), "left", 2),
        ([arm("right", "medium"), arm("left", "light")], (), "left", 4),
        ([arm("right", "medium")], (thing("lantern"),), "right", 6),
    ],
)
def test_a_draw_goes_to_the_better_free_hand(wounds, held, place, time):
    table = scene(thing("colt"), *held, wounds=wounds)
    table.act("A", "handle", variant="draw")
    assert (table["A"].items[0].place, time_used(table["A"], 1)) == (place, time)


def test_the_only_working_hand_lets_go_before_it_draws():
    table = scene(thing("colt"), thing("lantern"), wounds=[arm("right", "heavy")])
    assert try_out(table, "A", "handle", variant="draw").question.id == "let_go"


def test_a_rifle_is_not_taken_into_a_useless_hand():
    table = scene(thing("winchester"), wounds=[arm("left", "heavy")])
    table.act("A", "handle", variant="draw")
    assert table["A"].items[0].place == "right"


def test_putting_away_is_the_work_of_the_hand_that_holds():
    table = scene(thing("colt", "right"), wounds=[arm("left", "medium")])
    table.act("A", "handle", variant="stow")
    assert time_used(table["A"], 1) == 2


@pytest.mark.parametrize("action", ["load", "reload"])
def test_nobody_loads_with_a_lantern_in_the_other_hand(action):
    with refused("one holds: Lantern"):
        scene(thing("colt", "right", rounds=0), thing("lantern")).act("A", action, nice=0)


def test_a_smith_and_wesson_is_emptied_with_a_lantern_in_the_other_hand():
    assert (
        scene(thing("smith_wesson", "right", spent_cases=2), thing("lantern")).act("A", "load", variant="empty").ready
    )


def test_nobody_kicks_a_door_with_both_arms_wounded():
    with refused("both arms"):
        scene(wounds=[arm("left", "light"), arm("right", "light")]).act("A", "break_in", variant="kick")


def at_a_door(*items, **door):
    table = scene(*items)
    table.do(EditScene((), (Fixture("door", "Door", **door),)))
    return table


@pytest.mark.parametrize(("door", "reason"), [({"bolted": True}, "only a shotgun"), ({"iron": True}, "not wooden")])
def test_a_bullet_breaks_only_a_lock_in_a_wooden_door(door, reason):
    with refused(reason):
        at_a_door(thing("colt", "right"), locked=True, **door).act("A", "break_in", variant="shoot_lock", damage=30)
    table = at_a_door(thing("sawn_off", "right"), locked=True, **door)
    table.act("A", "break_in", variant="shoot_lock")
    assert not table.fight.fixtures[0].locked


@pytest.mark.parametrize(("swings", "going", "passes"), [("out", "out", True), ("out", "in", False)])
def test_a_door_is_run_through_only_the_way_that_it_swings(swings, going, passes):
    answers = {"steps": ("door#1",), "door#1.variant": "run_through", "door#1.going": going}
    assert try_out(at_a_door(swings=swings), "A", "run", answers).ready == passes


def test_a_shot_at_a_lock_is_the_takts_snap_shot():
    table = scene(thing("sawn_off", "right"))
    with refused("Sprint"):
        table.act("A", "sprint", {"break_in#1.variant": "shoot_lock"}, nice=1, steps=("break_in#1",))
    table.act("A", "break_in", variant="shoot_lock")
    table.next()
    with refused("snap shot"):
        table.act("A", "snap_shot")
