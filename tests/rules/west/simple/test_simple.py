"""Each restriction of the simple actions, where it applies and where it does not."""

import pytest

from tests.adapters.west_steps import simple
from tests.rules.west.scenes import FAIL, PASS, die, play_out, refused, scene, thing, try_out, until
from tests.support.fight_driver import SHIPPED, Refused
from tracker.rules.commands.edits import EditScene, Remove
from tracker.rules.commands.ending import Reset
from tracker.rules.items import Fixture, Item
from tracker.rules.questions import Throw
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import AtFence, MainDeed, Moved
from tracker.rules.west.turn.takts import time_used

LOW = {"posture": "kneeling"}


def hurt(*wounds, **more):
    return {"wounds": list(wounds), **more}


def test_there_are_sixteen_and_a_weapon_of_every_class():
    west = SHIPPED[WestRules]
    assert sum(action.origin == "text" for action in west.simple.values()) == 16
    guns = [gear.weapon for gear in west.gear.values() if gear.weapon and gear.weapon.capacity]
    assert len(guns) >= 12
    assert {gun.reload_class for gun in guns} == set(west.reload_classes)


@pytest.mark.parametrize(
    ("step", "barred", "allowed"),
    [
        ("jump:side", hurt("leg:light"), hurt("arm:heavy")),
        ("jump:side", hurt("limp:light"), hurt("head:light")),
        ("jump:side", hurt("belly:light"), hurt("chest:heavy")),
        ("jump:side", {"tired": True}, {}),
        ("jump:forward", LOW, {}),
        ("roll", {}, LOW),
        ("roll", hurt("chest:light", **LOW), hurt("arm:light", **LOW)),
        ("roll", hurt("lungs:light", **LOW), hurt("throat:light", **LOW)),
        ("draw", hurt("arm:heavy"), hurt("leg:heavy")),
        ("pull_off_boot", hurt("leg:light"), hurt("chest:heavy")),
        ("quick_draw:21", {}, {"quick_draw": True}),
        ("quick_draw:21", hurt("arm:light", quick_draw=True), hurt("leg:heavy", quick_draw=True)),
        ("load_revolver", hurt("fingers:light"), hurt("arm:medium")),
        ("load_revolver", hurt("arm_hanging:light"), hurt("arm:light")),
        ("load_top_break", hurt("arm_unresponsive:light"), {}),
        ("close_top_break", hurt("arm:heavy"), {}),
        ("kick_door", hurt("leg:light"), hurt("arm:heavy")),
        ("kick_door", hurt("belly:light"), hurt("head:light")),
        ("kick_door", hurt("lungs:light"), {}),
        ("break_window", hurt("arm:medium", "arm:heavy"), hurt("arm:heavy", "arm:light")),
        ("vault", hurt("belly:light"), hurt("chest:heavy")),
        ("climb_fence", hurt("leg:light"), hurt("limp:heavy")),
        ("whisper:3", hurt("mouth:light"), hurt("lungs:heavy")),
        ("say:3", hurt("throat:light"), hurt("chest:heavy")),
        ("shout:3", hurt("lungs:light"), hurt("head:heavy")),
        ("stand_up", {}, LOW),
    ],
)
def test_a_wound_or_a_state_forbids_a_step(step, barred, allowed):
    with pytest.raises(Refused):
        simple([[step]], barred)
    assert simple([[step]], allowed)["time"][0] <= 6


@pytest.mark.parametrize(
    ("step", "barred", "allowed"),
    [
        ("jump:side", "walk", None), ("pull_off_boot", "crawl", None), ("listen", "crawl", "sneak"),
        ("listen", "sprint", "walk"),
    ],
)  # fmt: skip
def test_a_move_forbids_a_step(step, barred, allowed):
    with pytest.raises(Refused):
        simple([[step]], during=barred)
    assert simple([[step]], during=allowed)["time"][0] > 0


@pytest.mark.parametrize(
    ("step", "who", "time"),
    [
        ("kneel", {}, 2), ("lie_down", LOW, 2), ("stand_up", LOW, 2), ("kneel", {"posture": "prone"}, 2),
        ("turn", {}, 1), ("turn", {"posture": "prone"}, 2), ("hide", {}, 1), ("peek", {}, 1), ("release", {}, 0),
        ("swap_hands", {}, 1), ("swap_hands", hurt("arm:medium"), 3), ("pick_up", {}, 3), ("pick_up", LOW, 2),
        ("take_from_bag", hurt("arm:light"), 6), ("pull_off_boot", {}, 5), ("quick_draw:20", {"quick_draw": True}, 1),
        ("load_winchester", {}, 2), ("load_revolver", {}, 4), ("load_derringer", {}, 4), ("load_rifle", {}, 5),
        ("load_percussion_carbine", {}, 5), ("load_percussion_rifle", {}, 6), ("open_door", {}, 2),
        ("empty_top_break", hurt("arm_hanging:heavy"), 4), ("break_window", {}, 3), ("climb_fence", {}, 3),
        ("say:3", {}, 1), ("say:4", {}, 2), ("look", {}, 1), ("listen", {}, 4), ("examine", {}, 4),
        ("dismount", {"riding": "pro"}, 2),
    ],
)  # fmt: skip
def test_a_step_takes_the_texts_time(step, who, time):
    assert simple([[step]], who)["time"] == [time]


@pytest.mark.parametrize(
    ("main", "barred", "allowed"),
    [
        ("reload", "look", "listen"), ("aim", "look", "turn"), ("first_aid", "look", "speak"),
        ("shoot", "listen", "look"), ("shoot", "examine", "speak"), ("reload", "examine", "turn"),
    ],
)  # fmt: skip
def test_a_main_action_forbids_a_step(main, barred, allowed):
    def objections(step):
        table = scene(thing("colt", "right", rounds=3), wounds=["head:light"])
        return try_out(table, "A", main, nice=4, steps=(f"{step}#1",)).objections

    assert objections(barred)[0].reason.id == "not_during"
    assert not objections(allowed)


def test_first_aid_allows_looking_only_at_a_wound():
    def objections(variant):
        answers = {"nice": 4, "steps": ("examine#1",), "examine#1.variant": variant}
        return try_out(scene(wounds=["head:light"]), "A", "first_aid", answers).objections

    assert objections("glance")
    assert not objections("wound")


def test_a_step_inside_a_move_needs_nice_but_a_turn_does_not():
    with refused("needs 2 Nice!"):
        scene(thing("colt")).act("A", "walk", nice=1, steps=("handle#1",))
    with refused("needs 1 Nice!"):
        scene(thing("colt")).act("A", "walk", nice=2, steps=("handle#1",), buy_nice=("farther",))
    assert scene().act("A", "walk", steps=("turn#1",)).ready


def test_fatigue_over_endurance_forbids_a_jump():
    with refused("tired"):
        scene(endurance=10, fatigue=11).act("A", "leap")
    assert scene(endurance=10, fatigue=10).act("A", "leap").ready


def test_a_walk_keeps_too_few_nice_to_load_a_rifle():
    with refused("needs 5 Nice!"):
        scene(thing("springfield", "both", rounds=0)).act("A", "walk", nice=9, steps=("load#1",))
    assert scene(thing("springfield", "both", rounds=0)).act("A", "run", nice=9, steps=("load#1",)).ready


def test_a_move_without_a_roll_crosses_one_low_obstacle():
    assert scene().act("A", "walk", steps=("climb_over#1",)).ready
    with refused("needs 2 Nice!"):
        scene().act("A", "walk", steps=("climb_over#1", "climb_over#2"))


def test_dropping_down_in_the_first_takt_ends_the_move():
    table = scene()
    answers = {"posture#1.variant": "lie_down", "posture#1.when": "end1"}
    outcome = table.act("A", "run", answers, nice=2, steps=("posture#1",), stopped_at=11)
    play_out(table)
    assert (outcome.figures["metres"].value, outcome.figures["takts"].value) == (11, 1)
    assert table["A"].posture == "prone"


def test_ducking_comes_free_with_getting_down():
    table = scene()
    table.act("A", "posture", variant="kneel", duck=True)
    assert (table["A"].cover, time_used(table["A"], 1)) == ("hidden", 2)


def test_a_turn_adds_its_time_to_the_action_that_needs_it():
    table = scene(thing("colt"))
    table.act("A", "handle", turning=True)
    assert time_used(table["A"], 1) == 3


def test_a_knife_comes_out_of_a_boot_at_a_walk_but_not_at_a_run():
    with refused("not with: Run"):
        scene(thing("knife")).act("A", "run", nice=2, steps=("handle#1",))
    assert scene(thing("knife")).act("A", "walk", nice=2, steps=("handle#1",)).ready


def test_a_backpack_comes_off_before_anything_comes_out_of_it():
    with refused("backpack off"):
        table = scene(thing("watch", "pack"), thing("backpack"))
        table.act("A", "handle", variant="draw", item=str(table["A"].items[0].id))
    table = scene(thing("watch", "pack"), thing("backpack", "left"))
    table.act("A", "handle", variant="draw")
    assert table["A"].items[0].place == "right"


@pytest.mark.parametrize(
    ("place", "allowed"),
    [
        ("holster", True),
        ("belt", True),
        ("sleeve", True),
        ("boot", False),
        ("pocket", False),
        ("hidden_holster", False),
    ],
)
def test_a_quick_draw_reaches_only_some_places(place, allowed):
    assert try_out(scene(thing("colt", place), quick_draw=1), "A", "quick_draw", test=die(20)).ready == allowed


def test_a_waived_overlong_step_spans_both_takts():
    table = scene(thing("watch"), wounds=["arm:medium"])
    table.act("A", "handle", waive=True)
    assert [time_used(table["A"], takt) for takt in (1, 2)] == [6, 3]


def test_letting_go_needs_no_slot():
    table = scene()
    table.act("B", "release")
    assert (table.active, len(table.fight.ground)) == ("A", 1)


def test_three_rounds_go_into_a_winchester_as_one_entry():
    table = scene(thing("winchester", "both", rounds=2))
    table.act("A", "load", times=3)
    assert table["A"].items[0].weapon.rounds == 3
    play_out(table)
    assert (table["A"].items[0].weapon.rounds, time_used(table["A"], 1)) == (5, 6)


def test_the_second_barrel_takes_three_in_the_second_takt():
    table = scene(thing("shotgun", "both", rounds=0))
    table.act("A", "load", times=2)
    until(table, "B", "takt1")
    assert table["A"].items[0].weapon.rounds == 1
    play_out(table)
    assert table["A"].items[0].weapon.rounds == 2
    assert [time_used(table["A"], takt) for takt in (1, 2)] == [5, 3]


@pytest.mark.parametrize("gun", ["navy", "hawken"])
def test_percussion_revolvers_and_muzzle_loaders_need_the_main_action(gun):
    table = scene(thing(gun, "both", rounds=0))
    with refused("full reload"):
        table.act("A", "load")
    table.act("A", "reload")
    until(table, "B", "takt2")
    assert table["A"].items[0].weapon.rounds == 0
    table.next()
    assert table["A"].items[0].weapon.rounds == table["A"].items[0].weapon.capacity


def test_a_top_break_is_emptied_before_loading_and_closed_before_firing():
    table = scene(thing("smith_wesson", "right", rounds=0, spent_cases=6))
    with refused("eject the cases"):
        table.act("A", "load", variant="load")
    table.act("A", "load", variant="empty")
    until(table, "A")
    table.act("A", "load", variant="load")
    until(table, "A")
    with refused("action is open"):
        table.act("A", "snap_shot")


def test_only_the_smith_and_wesson_empties_with_one_hand():
    with refused("prevented by"):
        scene(thing("merwin", "right", spent_cases=2), wounds=["fingers:light"]).act("A", "load", variant="empty")


def door_scene(*items, sturdiness="flimsy", **hero):
    table = scene(*items, **hero)
    table.do(EditScene((), (Fixture("door", "Door", sturdiness, locked=True),)))
    return table


@pytest.mark.parametrize(
    ("sturdiness", "face", "broken"),
    [("flimsy", 13, True), ("flimsy", 12, False), ("sturdy", 20, True), ("sturdy", 19, False)],
)
def test_a_kick_is_a_strength_test_less_the_doors_sturdiness(sturdiness, face, broken):
    table = door_scene(sturdiness=sturdiness)
    table.act("A", "break_in", variant="kick", test=die(face))
    assert table.fight.fixtures[0].broken == broken


def test_a_locked_door_does_not_open():
    table = door_scene()
    with refused("locked"):
        table.act("A", "door", variant="open", fixture=str(table.fight.fixtures[0].id))


def test_a_door_is_pushed_through_only_in_a_move():
    with refused("inside a move"):
        scene().act("A", "door", variant="run_through")
    assert scene().act("A", "run", {"door#1.variant": "run_through"}, steps=("door#1",)).ready


def test_damage_to_a_lock_adds_up_to_thirty_and_a_shotgun_needs_none():
    table = door_scene(thing("colt", "right"))
    table.act("A", "break_in", variant="shoot_lock", damage=29)
    assert table.fight.fixtures[0].locked
    until(table, "A", "takt2")
    table.act("A", "break_in", variant="shoot_lock", damage=1)
    assert (table.fight.fixtures[0].locked, table["A"].items[0].weapon.rounds) == (False, 4)
    table = door_scene(thing("sawn_off", "right"))
    table.act("A", "break_in", variant="shoot_lock")
    assert not table.fight.fixtures[0].locked
    with refused("44"):
        door_scene(thing("navy", "right")).act("A", "break_in", variant="shoot_lock")


def test_a_sturdy_door_takes_three_whole_turns_of_an_axe():
    table = door_scene(thing("axe", "right"), sturdiness="sturdy")
    for turn in (1, 2, 3):
        until(table, "A")
        assert (table.fight.turn, table.fight.fixtures[0].broken) == (turn, False)
        table.act("A", "break_in", variant="axe")
        until(table, "B", "takt2")
        assert table.fight.fixtures[0].axe_damage == turn - 1
        play_out(table, answers={"test": PASS})
    assert (table.fight.fixtures[0].broken, table["A"].trait("west", "fatigue")) == (True, 6)


def test_retries_at_a_fence_cost_time_and_fatigue_but_no_tokens():
    table = scene()
    answers = {"climb_over#1.variant": "fence", "climb_over#1.test": FAIL}
    table.act("A", "run", answers, nice=3, steps=("climb_over#1",))
    play_out(table, answers={"test": PASS})
    assert (time_used(table["A"], 1), table["A"].trait("west", "fatigue")) == (6, 3)
    assert table["A"].deeds(Moved)[0].metres == 11


def test_walking_away_from_a_fence_ends_the_free_retries():
    table = scene()
    table.edit("A", turn=table["A"].remembering(AtFence(stuck=True)).turn)
    outcome = table.act("A", "run", steps=("climb_over#1",))
    assert (outcome.figures["metres"].value, table["A"].memory(AtFence).stuck) == (22, False)


@pytest.mark.parametrize(("total", "metres"), [(19, 3), (20, 3.5), (21, 4)])
def test_a_running_jump_follows_a_sprint(total, metres):
    answers = {"leap#1.takt": "2", "leap#1.variant": "running", "leap#1.stretch": True}
    table = scene()
    table.act("A", "sprint", answers, nice=2, steps=("leap#1",))
    play_out(table, answers={"test": Throw(total=total)})
    assert f"Running jump\ntime 2\n{metres} m\n" in table.log
    with refused("after a sprint"):
        scene().act("A", "run", answers, nice=2, steps=("leap#1",))


def test_typed_words_are_counted_and_logged():
    table = scene()
    table.act("A", "speak", variant="shout", words="Hands up — all of you!")
    assert time_used(table["A"], 1) == 2
    assert "“Hands up — all of you!”" in table.log


def test_a_shout_before_a_sprint_tires_but_a_word_does_not():
    for variant, fatigue in (("shout", 4), ("say", 2)):
        table = scene()
        table.act("A", "speak", variant=variant, words="6")
        until(table, "A")
        table.act("A", "sprint", metres=15, nice=0)
        play_out(table)
        assert table["A"].trait("west", "fatigue") == fatigue


def rider(moving=False, **hero):
    table = scene(**hero)
    table.do(EditScene((), (Fixture("horse", "Horse", moving=moving, rider=table["A"].id),)))
    return table


@pytest.mark.parametrize(
    ("hero", "whole_turn"),
    [
        ({"riding": 0}, True),
        (hurt("leg:light", riding=3), True),
        (hurt("belly:light", riding=2), True),
        (hurt("arm:heavy", riding=1), False),
    ],
)
def test_dismounting_takes_the_turn_when_unskilled_or_hurt(hero, whole_turn):
    table = rider(**hero)
    table.act("A", "dismount")
    assert bool(table["A"].deeds(MainDeed)) == whole_turn
    assert [time_used(table["A"], takt) for takt in (1, 2)] == ([6, 6] if whole_turn else [4, 0])
    assert (table.fight.horse_of(table["A"].id) is not None) == whole_turn
    play_out(table)
    assert table.fight.horse_of(table["A"].id) is None


@pytest.mark.parametrize("action", ["posture", "leap", "climb_over"])
def test_a_rider_dismounts_before_kneeling_jumping_or_climbing(action):
    assert try_out(rider(), "A", action).objections[0].reason.id == "on_horseback"
    assert try_out(scene(), "A", action).ready


def test_a_reset_frees_the_horse_of_one_who_was_removed():
    table = rider()
    table.next()
    table.do(Remove(table["A"].id))
    table.do(Reset())
    assert table.fight.fixtures[0].rider == 0


def test_only_a_master_leaves_a_moving_horse():
    with refused("horse is moving"):
        rider(moving=True, riding=2).act("A", "dismount", variant="dismount")
    assert rider(moving=True, riding=3).act("A", "dismount").ready


def test_nobody_mounts_and_dismounts_in_one_turn():
    table = scene(riding=2)
    table.act("A", "dismount", variant="mount")
    until(table, "A")
    with refused("in one turn"):
        table.act("A", "dismount", variant="dismount")
    table.next()
    until(table, "A", "takt2")
    table.next()
    until(table, "A", "takt1")
    assert table.act("A", "dismount", variant="dismount").ready


def test_one_who_cannot_walk_mounts_only_with_help():
    with refused("needs help"):
        scene(wounds=["leg:heavy"] * 2).act("A", "dismount")
    assert scene(wounds=["leg:heavy"] * 2).act("A", "dismount", helped=True).ready
    assert scene(wounds=["leg:heavy"]).act("A", "dismount").ready


def test_a_third_thing_in_hand_means_letting_one_go():
    table = scene(Item("Hat", place="left"), thing("colt", "right"), thing("knife"))
    assert try_out(table, "A", "handle", variant="draw").question.id == "let_go"
    table.act("A", "handle", variant="draw", let_go=str(table["A"].items[0].id))
    assert [item.place for item in table["A"].items] == ["right", "left"]
    assert table.fight.ground[0].name == "Hat"
