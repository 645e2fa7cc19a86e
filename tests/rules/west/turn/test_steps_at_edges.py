"""A step comes at the start or the end of a takt, and is checked from where the character then is."""

import pytest

from tests.rules.map.scenes import Ground, area, line, through
from tests.rules.west.scenes import FAIL, PASS, die, person, play_out, refused, scene, thing, try_out, until
from tests.rules.west.turn.test_standing import KILL, NO_TOKENS, duel, gunmen, mapped
from tests.support.fight_driver import question
from tracker.rules.commands.edits import EditScene
from tracker.rules.items import Fixture
from tracker.rules.west.deeds import Moved, ShotDeed
from tracker.rules.west.moving.riding import gait_of
from tracker.rules.west.turn.takts import time_used


def step(action, **answers):
    return {"steps": (f"{action}#1",), "nice": 5} | {f"{action}#1.{key}": one for key, one in answers.items()}


def next_turn(table):
    turn = table.fight.turn
    while table.fight.turn == turn:
        table.next()


def in_the_saddle(table):
    table.do(EditScene((), (*table.fight.fixtures, Fixture("horse", "Horse", rider=table["A"].id))))
    return table


@pytest.mark.parametrize("when", [{}, {"takt": "2"}, {"when": "end2"}])
@pytest.mark.parametrize("cover", ["hidden", "peeking"])
def test_shoot_then_duck_ends_behind_cover(when, cover):
    table = duel({"cover": cover})
    table.act("A", "shoot", step("cover", variant="hide", **when), hit=FAIL)
    while table.fight.turn == 1:
        table.act("A", "shoot", hit=FAIL) if table.active == "A" else table.next()
    assert (table["A"].cover, table["A"].items[0].weapon.rounds) == ("hidden", 2)


@pytest.mark.parametrize(("door_at", "end", "when"), [(1, 30, "start1"), (31, 30, "end2")])
def test_a_door_is_offered_at_the_end_of_the_move_from_which_it_is_reached(door_at, end, when):
    ground = mapped(foe=(0, 20))
    door = ground.draw(line("door", (door_at, -1), (door_at, 1)))
    outcome = ground.act("A", "sprint", through((end, 0)) | step("door"))
    assert (question(outcome, "door#1.when").value, ground.fixture(door).open) == (when, when == "start1")
    play_out(ground)
    assert (ground.at("A"), ground.fixture(door).open) == ((end, 0), True)


@pytest.mark.parametrize("when", ["start1", "end1", "start2", "end2", None])
def test_no_door_is_opened_16_metres_into_a_sprint_of_40(when):
    ground = mapped(foe=(0, 20))
    ground.draw(line("door", (16, -1), (16, 1)))
    with refused("16 m|24 m|first in takt 1"):
        ground.act("A", "sprint", through((40, 0)) | step("door", **{"when": when} if when else {}))


def test_no_door_is_kicked_from_12_metres_before_the_move():
    ground = mapped(foe=(0, 20))
    ground.draw(line("door", (12, -1), (12, 1)))
    kick = {"variant": "kick", "test": PASS}
    with refused("12 m"):
        ground.act("A", "run", through((11, 0)) | step("break_in", when="start1", **kick))
    assert ground.act("A", "run", through((11, 0)) | step("break_in", when="end2", **kick)).ready


@pytest.mark.parametrize("swings", ["in", "out"])
@pytest.mark.parametrize(("start", "end", "going"), [(0, 8, "in"), (8, 0, "out")])
def test_a_one_way_door_gives_way_from_one_side(swings, start, end, going):
    ground = mapped(at=(start, 0), foe=(0, 20))
    ground.draw(area("room", (5, -3), (12, 3)))
    ground.draw(line("door", (5, -1), (5, 1)), swings=swings)
    outcome = try_out(ground, "A", "run", through((end, 0)) | step("door", variant="run_through"))
    assert outcome.ready == (swings == going)


def test_without_a_map_the_gm_says_which_way_the_door_is_met():
    outcome = try_out(scene(), "A", "run", step("door", variant="run_through", fixture="door", swings="in"))
    assert outcome.question.id == "door#1.going"


@pytest.mark.parametrize(("posture", "turn"), [("standing", 1), ("prone", 2)])
def test_shooting_straight_behind_costs_the_turn_round(posture, turn):
    ground = mapped({"posture": posture}, foe=(-10, 0))
    ground.act("A", "shoot", NO_TOKENS, hit=FAIL)
    assert (time_used(ground["A"], 1), ground["A"].deeds(ShotDeed)[0].start) == (turn, turn)


def test_without_a_map_the_gm_ticks_the_turn_for_a_main_action():
    table = duel()
    table.act("A", "shoot", turning=True, hit=FAIL)
    assert time_used(table["A"], 1) == 1


@pytest.mark.parametrize(("action", "answers", "time"), [("door", {}, 3), ("run", through((-0.5, 3)), 1)])
def test_a_door_or_a_move_straight_behind_costs_it_too(action, answers, time):
    ground = mapped()
    ground.draw(line("door", (-1, -1), (-1, 1)))
    ground.act("A", action, answers)
    assert time_used(ground["A"], 1) == time


@pytest.mark.parametrize(
    ("door_at", "wall", "reason"), [(90, True, "out of sight"), (90, False, "beyond"), (5, True, "out of sight")]
)
def test_a_shot_at_a_lock_has_a_shots_range_and_sight(door_at, wall, reason):
    ground = Ground("west", person("A", thing("sawn_off", "both")), person("B", speed=5), A=(0, 0), B=(0, 9))
    ground.draw(line("door", (door_at, -1), (door_at, 1)), locked=True)
    if wall:
        ground.draw(line("wall", (3, -9), (3, 9)))
    with refused(reason):
        ground.act("A", "break_in", variant="shoot_lock", test=PASS)


def test_a_shot_at_a_lock_has_a_shots_modifiers_and_bans():
    table, lock = scene(thing("sawn_off", "both"), stress=3), {"variant": "shoot_lock", "fixture": "door"}
    assert question(try_out(table, "A", "break_in", lock, point_blank=False, range=5), "test").terms.whole == 10 - 2 - 1
    with refused("peek out"):
        scene(thing("sawn_off", "both"), cover="hidden").act("A", "break_in", lock)


def test_a_rider_stops_the_horse_and_dismounts_in_takt_2():
    table = in_the_saddle(scene(riding=2))
    table.act("A", "ride", gait="trot")
    next_turn(table)
    table.act("A", "ride", step("dismount", takt="2"), gait="stop")
    play_out(table)
    assert table.fight.horse_of(table["A"].id) is None


def test_a_horse_that_trots_into_a_trough_stops_there():
    ground = in_the_saddle(mapped({"riding": 2}, foe=(60, 0)))
    ground.draw(line("low", (48.3, -2), (48.3, 2)))
    ground.act("A", "ride", NO_TOKENS | through((40, 0)), gait="trot")
    next_turn(ground)
    until(ground, "A", "takt2")
    assert (ground.at("A"), gait_of(ground.fight, ground["A"])) == ((48, 0), None)
    assert (ground.log.count("at a trot, 20 m"), ground.log.count("at a trot, 8 m")) == (2, 1)


def test_steering_and_shooting_go_together_at_minus_2_each():
    table = in_the_saddle(scene(thing("colt", "right"), riding=2))
    assert table.act("A", "ride", gait="trot", parallel="shoot").figures["roll_modifier"].value == 4 - 2
    shot = table.act("A", "shoot", hit=FAIL)
    assert (shot.figures["roll_modifier"].value, shot.figures["accuracy"].value) == (4 - 2, 10 - 4)


@pytest.mark.parametrize(("declared", "moved"), [(8, 8), (10, 10), (12, 10), (22, 11)])
@pytest.mark.parametrize("when", ["end1", "start2"])
def test_declaring_more_never_gives_fewer_metres_before_lying_down(declared, moved, when):
    table = scene()
    table.act("A", "run", step("posture", variant="lie_down", when=when), metres=declared)
    play_out(table)
    assert (table["A"].deeds(Moved)[0].covered, table["A"].posture) == (moved, "prone")


def test_one_who_lies_down_keeps_that_takts_penalty_to_shooters():
    table = scene()
    table.act("A", "zigzag", step("posture", variant="lie_down", when="end1"))
    table.act("B", "speak", words="15")
    assert table["A"].posture == "prone"
    assert try_out(table, "B", "snap_shot").figures["accuracy"].value == 10 - 2 - 8


@pytest.mark.parametrize(("answers", "at", "takt"), [({"drop_roll": die(3)}, 5, 1), ({"dropped_at": 15}, 15, 2)])
def test_a_dropped_item_falls_at_its_point_of_the_way_and_lies_there(answers, at, takt):
    ground = mapped(foe=(0, 20))
    colt = ground["A"].items[0].id
    ground.act("A", "run", through((20, 0)) | answers, damnit=3, buy_damnit=("drop_large",))
    assert bool(ground["A"].items) == (takt == 2)
    play_out(ground)
    assert ground.fight.positions[colt].at == (at * 100, 0)


@pytest.mark.parametrize(("posture", "metres", "time"), [("standing", 3, 3), ("standing", 1.5, 2), ("prone", 1.5, 3)])
def test_a_short_move_takes_a_unit_of_time_for_a_metre_and_two_when_low(posture, metres, time):
    ground = mapped({"posture": posture})
    ground.act("A", "short_move", through((metres, 0)))
    assert (time_used(ground["A"], 1), ground.at("A")) == (time, (metres, 0))


def test_a_short_move_is_at_most_3_in_a_takt_and_not_during_a_move():
    table = scene()
    table.act("A", "short_move", metres=2)
    with refused("up to 1 m"):
        until(table, "A", "takt1")
        table.act("A", "short_move", metres=2)
    with refused("not with: Walk"):
        scene().act("A", "walk", step("short_move"))


@pytest.mark.parametrize(
    ("who", "action", "answers", "reason"),
    [
        ({"posture": "prone"}, "break_in", {"variant": "kick", "fixture": "door"}, "prone"),
        ({"posture": "prone"}, "climb_over", {}, "prone"),
        ({"wounds": ["arm:heavy", "arm:heavy"]}, "climb_over", {"variant": "fence"}, "no arm works"),
        ({"wounds": ["arm:heavy", "arm:heavy"]}, "climb", NO_TOKENS, "no arm works"),
    ],
)
def test_nobody_kicks_or_climbs_lying_down_or_climbs_with_no_arm(who, action, answers, reason):
    with refused(reason):
        scene(**who).act("A", action, answers, test=PASS)


def test_nobody_shoots_while_stuck_on_a_fence_or_listens_at_a_gallop():
    table = scene(thing("colt", "right"))
    table.act("A", "climb_over", variant="fence", test=FAIL)
    until(table, "A")
    with refused("stuck on the fence"):
        table.act("A", "snap_shot", hit=FAIL)
    table = in_the_saddle(scene(riding=2))
    table.act("A", "ride", gait="gallop")
    next_turn(table)
    with refused("at a gallop"):
        table.act("A", "listen", test=PASS)


def test_a_running_jump_follows_its_sprint_at_once():
    answers = step("leap", variant="running") | {"steps": ("speak#0", "leap#1"), "speak#0.variant": "say"}
    assert scene().act("A", "sprint", answers).ready
    with refused("after a sprint"):
        scene().act("A", "sprint", answers | {"speak#0.when": "end2"})


def test_a_jump_leaves_cover():
    table = scene(cover="hidden")
    table.act("A", "leap")
    assert table["A"].cover == "none"


def test_a_runner_stops_at_a_door_that_was_shut_in_his_face():
    ground = mapped(foe=(16, 0))
    ground.draw(line("door", (15.3, -1), (15.3, 1)), open=True)
    ground.act("A", "run", through((20, 0)))
    ground.act("B", "door", variant="close")
    play_out(ground)
    assert (ground.at("A"), ground["A"].deeds(Moved)[0].metres) == ((15, 0), 15)


@pytest.mark.parametrize(("shot", "end"), [({"hit": FAIL}, 8), (KILL, 4.7)])
def test_a_runner_waits_for_the_door_that_an_ally_is_kicking_in(shot, end):
    cast = person("K", speed=12), *gunmen()
    ground = Ground("west", *cast, K=(4, 1), A=(0, 0), B=(0, 9))
    ground.draw(line("door", (5, -1), (5, 1)))
    ground.put("B", facing=290)
    ground.act("K", "break_in", variant="kick", test=PASS)
    ground.act("A", "run", through((8, 0)))
    assert ground.at("A") == (0, 0)
    ground.act("B", "snap_shot", shot, target=str(ground["K"].id))
    play_out(ground)
    assert ground.at("A") == (end, 0)


def test_nobody_gets_down_as_their_move_starts():
    with refused("not with: Run"):
        scene().act("A", "run", step("posture", variant="lie_down", when="start1"))


def test_a_peek_may_be_bought_to_follow_the_ducks_of_shooting_though_the_first_shot_has_to_wait():
    table = scene(thing("colt", "right"), cover="hidden", speed=6)
    peek = {"steps": ("cover#1",), "cover#1.variant": "peek", "cover#1.when": "end2"}
    table.act("A", "shoot", peek, ducks=True)
    while table.fight.turn == 1:
        table.act("A", "shoot", hit=FAIL) if table.active == "A" else table.next()
    assert (table["A"].rounds_spent, table["A"].cover) == (4, "peeking")
