"""The Wild West on a map. Agility is 10: a walk is 10 m, a run 20 m (10 in one takt) and a sprint 50 m."""

import pytest

from tests.rules.map.scenes import Ground, area, cm, line, through
from tests.rules.west.scenes import FAIL, PASS, die, person, play_out, refused, thing, try_out, until
from tests.support.fight_driver import question
from tracker.rules.commands import DeclareFirst
from tracker.rules.commands.edits import MoveItem
from tracker.rules.items import Fixture
from tracker.rules.map import previews
from tracker.rules.map.editing.edits import SetFixture
from tracker.rules.presets import preset
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.turn.repeating import LastAction
from tracker.rules.west.hearing import in_earshot
from tracker.wording import words

NO_TOKENS = {"nice": 0, "damnit": 0}


def street(*items, B=(0, 15), their_speed=5, **hero):
    """A, at the origin and facing right, acts before B."""
    foe = person("B", thing("colt", "right"), side="opponents", speed=their_speed)
    ground = Ground("west", person("A", *items, **hero), foe, A=(0, 0), B=B)
    ground.put("B", facing=270)
    return ground


def offered(outcome, key):
    asked = question(outcome, key)
    return asked.value, asked.source


def test_a_shot_takes_distance_and_cover_from_the_map_and_both_can_be_typed_over():
    ground = street(thing("colt", "right"), B=(12, 9))
    ground.draw(line("low", (11, 10), (12, 7)))
    shot = try_out(ground, "A", "snap_shot")
    assert (offered(shot, "range"), offered(shot, "cover")) == ((15, "map"), ("partial", "map"))
    shot = try_out(ground, "A", "snap_shot", range=30, cover="none")
    assert (offered(shot, "range"), offered(shot, "cover")) == ((30, ""), ("none", ""))


def test_what_was_typed_over_holds_until_a_token_is_put_elsewhere():
    ground = street(thing("colt", "right"), B=(12, 9))
    ground.act("A", "snap_shot", range=30, hit=die(1))
    assert offered(try_out(ground, "B", "snap_shot"), "range") == (30, "remembered")
    ground.put("B", (4, 3))
    assert offered(try_out(ground, "B", "snap_shot"), "range") == (5, "map")


def test_repeating_an_action_takes_neither_its_path_nor_its_distance():
    ground = street(thing("colt", "right"))
    ground.act("A", "run", through((8, 0)))
    ground.act("B", "snap_shot", range=30, hit=die(1))
    assert not {"path", "range"} & {key for name in "AB" for key in ground[name].memory(LastAction).answers}


def test_the_target_offered_is_the_nearest_foe_in_sight():
    foes = [person(name, side="opponents", speed=5) for name in "BCD"]
    ground = Ground("west", person("A", thing("colt", "right")), *foes, A=(0, 0), B=(4, 0), C=(0, 30), D=(0, -9))
    ground.draw(line("wall", (2, -1), (2, 1)))
    assert question(try_out(ground, "A", "snap_shot"), "target").value == str(ground["D"].id)


def test_a_foe_who_shows_only_the_head_is_offered_after_a_farther_one_in_the_open():
    foes = [person(name, side="opponents", speed=5) for name in "BC"]
    ground = Ground("west", person("A", thing("colt", "right")), *foes, A=(0, 0), B=(10, 0), C=(0, 14))
    ground.draw(line("low", (9.5, -2), (9.5, 2), height=1.5))
    assert question(try_out(ground, "A", "snap_shot", target=str(ground["B"].id)), "cover").value == "head_only"
    assert question(try_out(ground, "A", "snap_shot"), "target").value == str(ground["C"].id)


def test_each_takts_share_is_covered_at_the_movers_slot_and_gives_the_angle():
    ground = street(B=(0, 15))
    ground.act("A", "run", through((0, 8), (8, 8)))
    assert (ground.at("A"), ground.position("A").facing) == ((0, 8), 90)
    assert offered(try_out(ground, "B", "snap_shot"), "angle") == ("along", "map")
    play_out(ground)
    assert (ground.at("A"), ground.position("A").ahead) == ((8, 8), ())
    assert offered(try_out(ground, "B", "snap_shot"), "angle") == ("oblique", "map")


def test_a_faster_shooter_in_the_second_takt_has_the_angle_of_the_share_to_come():
    ground = street(B=(0, 15), their_speed=15)
    until(ground, "A")
    ground.act("A", "run", through((0, 8), (8, 8)))
    assert (ground.active, ground.fight.phase, ground.at("A")) == ("B", "takt2", (0, 8))
    assert offered(try_out(ground, "B", "snap_shot"), "angle") == ("across", "map")


def test_a_declared_move_leaves_the_token_until_its_slot_and_already_gives_the_angle():
    ground = street(B=(0, 15), their_speed=15)
    ground.do(DeclareFirst(True))
    until(ground, "A")
    ground.act("A", "run", through((16, 0)))
    until(ground, "B", "takt1")
    assert ground.at("A") == (0, 0)
    assert offered(try_out(ground, "B", "snap_shot"), "angle") == ("across", "map")
    play_out(ground)
    assert ground.at("A") == (16, 0)


@pytest.mark.parametrize(
    ("tokens", "end"),
    [
        ({"nice": 1, "damnit": 0, "buy_nice": ("farther",)}, (10, 8)),
        ({"nice": 0, "damnit": 1, "buy_damnit": ("shorter",)}, (10, 0)),
    ],
)
def test_purchases_carry_a_path_on_or_shorten_it(tokens, end):
    ground = street()
    ground.act("A", "run", through((10, 0), (10, 6)) | tokens)
    play_out(ground)
    assert ground.at("A") == end


def test_bought_metres_end_short_of_a_wall():
    ground = street()
    ground.draw(line("wall", (17, -3), (17, 3)))
    ground.act("A", "run", through((16, 0)), nice=1, damnit=0, buy_nice=("farther",))
    play_out(ground)
    assert ground.at("A") == (16.7, 0)


def test_a_stumble_leaves_the_token_where_it_stopped():
    ground = street()
    answers = through((16, 0)) | {"nice": 0, "damnit": 2, "buy_damnit": ("stumble",)}
    test = try_out(ground, "A", "run", answers).question.id
    ground.act("A", "run", answers | {test: FAIL}, stopped_at=5)
    play_out(ground)
    assert (ground.at("A"), ground.position("A").ahead) == ((5, 0), ())


def test_a_token_does_not_pass_a_wall_unremarked():
    ground = street()
    ground.draw(line("wall", (4, -3), (4, 3)))
    with refused("a wall is in the way after 4 m"):
        ground.act("A", "run", through((8, 0)))
    with refused("a wall is in the way after 4 m"):
        ground.act("A", "run", through((2, 0)), metres=8)
    ground.act("A", "run", through((8, 0)), waive=True)
    assert ground.at("A") == (8, 0)
    assert "a wall is in the way" in ground.log


def test_a_sprint_bends_but_does_not_turn_sharply():
    ground = street()
    assert try_out(ground, "A", "sprint", through((10, 0), (15, 5), (15, 12)) | NO_TOKENS).ready
    with refused("45"):
        ground.act("A", "sprint", through((10, 0), (10, 10)) | NO_TOKENS)


def test_a_closed_door_takes_a_step_and_a_locked_one_stays_shut():
    ground = street()
    door = ground.draw(line("wall", (5, -3), (5, 3)), line("door", (5, -0.6), (5, 0.6)))
    with refused("a closed door is in the way"):
        ground.act("A", "run", through((9, 0)))
    step = {"nice": 4, "damnit": 0, "steps": ("door#1",), "door#1.variant": "run_through"}
    opened = try_out(ground, "A", "run", through((9, 0)) | step)
    assert opened.ready
    assert (opened.fight.fixtures[0].open, opened.fight.positions[ground["A"].id].at) == (True, (900, 0))
    ground.do(SetFixture(Fixture("door", "Door", locked=True, id=door)))
    with refused("locked"):
        ground.act("A", "run", through((9, 0)) | step)


def test_a_move_with_no_roll_crosses_one_small_obstacle_free():
    ground = street()
    ground.draw(line("low", (2, -3), (2, 3)))
    assert try_out(ground, "A", "run", through((8, 0))).ready
    ground.draw(line("low", (6, -3), (6, 3)))
    with refused("vaulted after 6 m"):
        ground.act("A", "run", through((8, 0)))


@pytest.mark.parametrize(("verdict", "end"), [(PASS, (8, 0)), (FAIL, (3.5, 0))])
def test_a_high_fence_takes_a_climb_and_a_failure_leaves_one_before_it(verdict, end):
    ground = street()
    ground.draw(line("low", (4, -3), (4, 3), height=1.8))
    with refused("something high"):
        ground.act("A", "run", through((8, 0)))
    step = {"steps": ("climb_over#1",), "climb_over#1.variant": "fence", "climb_over#1.test": verdict}
    ground.act("A", "run", through((8, 0)) | step, nice=3, damnit=0)
    assert ground.at("A") == end
    play_out(ground, answers={"test": PASS})
    assert ground.at("A")[0] > 4


def test_a_climb_counts_the_wall_and_leads_onto_the_roof_whose_edge_stops_a_walk():
    ground = street()
    ground.draw(area("room", (1, -3), (7, 3)))
    climb = try_out(ground, "A", "climb", through((2, 0)) | NO_TOKENS)
    assert offered(climb, "metres") == (5, "map")
    ground.act("A", "climb", through((2, 0)) | NO_TOKENS)
    play_out(ground)
    assert (ground.at("A"), ground.position("A").elevation) == ((2, 0), 300)
    until(ground, "A", "takt1")
    assert try_out(ground, "A", "walk", through((6, 0))).ready
    with refused("the roof ends after 5 m"):
        ground.act("A", "walk", through((8, 0)))
    assert offered(try_out(ground, "A", "climb", through((0, 0))), "down") == (True, "map")
    ground.act("A", "leap", variant="down")
    assert (ground.at("A"), ground.position("A").elevation) == ((0.5, 0), 0)


def test_stairs_lead_onto_a_roof_and_noisy_ground_is_offered():
    ground = street()
    ground.draw(area("room", (3, -3), (9, 3)), area("stairs", (1, -1), (3, 1)), area("noisy", (-3, -1), (-1, 1)))
    assert offered(try_out(ground, "A", "sneak", through((-2, 0))), "noisy") == (True, "map")
    outcome = ground.act("A", "walk", through((5, 0)))
    assert (offered(outcome, "terrain"), offered(outcome, "metres")) == (("stairs", "map"), (8, "map"))
    play_out(ground)
    assert (ground.at("A"), ground.position("A").elevation) == ((5, 0), 300)


@pytest.mark.parametrize(
    ("answers", "end"),
    [
        ({"variant": "forward"}, (2, 0)),
        ({"variant": "back"}, (-0.5, 0)),
        ({"variant": "side", "direction": "right"}, (0, 1)),
    ],
)
def test_a_jump_moves_the_token_by_its_facing(answers, end):
    ground = street()
    ground.act("A", "leap", answers)
    assert (ground.at("A"), ground.position("A").facing) == (end, 0)


def test_a_vault_by_itself_takes_the_token_over_what_is_next_to_it():
    ground = street()
    ground.draw(line("low", (1, -3), (1, 3)))
    ground.act("A", "climb_over", variant="vault")
    assert ground.at("A") == (1.5, 0)


def test_a_move_by_keyboard_goes_up_to_someone_and_one_with_no_path_loses_the_token():
    ground = street(B=(0, 8))
    assert try_out(ground, "A", "run", path=f"to:{ground['B'].id}").fight.positions[ground["A"].id].at == (0, 700)
    ground.act("A", "run", metres=8)
    assert ground.position("A").adrift
    assert offered(try_out(ground, "B", "snap_shot"), "range")[1] != "map"
    ground.put("A", (0, 3))
    assert offered(try_out(ground, "B", "snap_shot"), "range") == (5, "map")


def test_a_rider_follows_the_path_at_the_gait_that_reaches_and_then_rides_straight_on():
    ground = street(riding=2)
    ground.do(SetFixture(Fixture("horse", "", rider=ground["A"].id)))
    horse = ground.fight.serial
    ground.draw(line("wall", (55, -9), (55, 9)))
    assert offered(ground.act("A", "ride", through((30, 0)) | NO_TOKENS), "gait") == ("trot", "map")
    assert ground.at("A") == (15, 0)
    while ground.fight.turn == 1:
        ground.next()
    assert ground.at("A") == (30, 0)
    while ground.fight.turn == 2:
        ground.next()
    assert ground.fight.positions[horse].at == ground.position("A").at == (5470, 0)


def test_doors_horses_items_and_blows_need_reach():
    ground = street(thing("matches"), B=(0, 3), riding=2)
    ground.draw(line("door", (5, -1), (5, 1)))
    ground.do(SetFixture(Fixture("horse", ""), cm((6.5, 3))))
    ground.put("A", (4, 2))
    ground.do(MoveItem(ground["A"].items[0].id))
    uses = [("door", {"variant": "open"}), ("handle", {"variant": "pick_up"}), ("dismount", {}), ("melee", NO_TOKENS)]

    def in_reach():
        outcomes = ((action, try_out(ground, "A", action, answers)) for action, answers in uses)
        return [action for action, one in outcomes if all("reach" not in words(why.reason) for why in one.objections)]

    assert in_reach() == ["door", "handle"]
    ground.put("A", (0, 2))
    assert in_reach() == ["melee"]
    ground.put("A", (7.5, 3))
    assert in_reach() == ["dismount"]


def test_a_shot_turns_the_token_and_one_behind_the_back_costs_the_turn():
    ground = street(thing("colt", "right"), B=(-10, 0))
    outcome = ground.act("A", "snap_shot", hit=die(1))
    assert (offered(outcome, "turning"), ground.position("A").facing) == ((True, "map"), 180)
    assert outcome.figures["takt1"].value.values["n"] == 2


def test_a_cough_is_not_heard_across_town():
    ground = street(B=(0, 80))

    def hearers():
        return in_earshot(Resolution(ground.rules, preset("west"), ground.fight, {}), ground["A"])

    assert hearers() == []
    ground.put("B", (0, 10))
    assert hearers() == [ground["B"]]


def test_the_ways_to_move_that_reach_and_who_could_shoot_at_the_end():
    ground = street(B=(16, 15))
    ground.draw(line("low", (14, 1), (18, 1)))
    asked = ground.rules, preset("west"), ground.fight, ground["A"].id
    ways = previews.ways_to_move(*asked, (cm((16, 0)),))
    assert [(way.action, way.metres, way.takts) for way in ways if not way.refusal] == [
        ("run", 16, 2), ("sprint", 16, 1), ("zigzag", 16, 2),
    ]  # fmt: skip
    moved = previews.after_move(*asked, "run", through((16, 0)))
    (threat,) = previews.threats(ground.rules, preset("west"), moved, ground["A"].id)
    assert (threat.shooter, threat.sighting.metres, threat.sighting.cover) == (ground["B"].id, 15, "partial")
    assert sorted(term.amount for term in threat.penalty.terms) == [-4, -3]


def test_a_run_kept_for_the_second_takt_is_foreseen_as_shot_at_then():
    ground = street(B=(10, 15))
    asked = ground.rules, preset("west")
    moved = previews.after_move(*asked, ground.fight, ground["A"].id, "run", through((10, 0)) | {"takt": "2"})
    assert previews.threats(*asked, moved, ground["A"].id)[0].penalty.total == -3


def test_whoever_opens_a_door_faces_it():
    ground = street()
    ground.draw(line("door", (-1, -0.6), (-1, 0.6)))
    ground.act("A", "door", variant="open")
    assert ground.position("A").facing == 180


@pytest.mark.parametrize(("action", "cover"), [("door", "none"), ("cover", "hidden"), ("", "hidden")])
def test_a_peek_shows_nothing_to_a_shooter_behind_a_wall(action, cover):
    ground = street(thing("colt", "right"), B=(10, 0), their_speed=12)
    ground.edit("B", cover=cover)
    ground.draw(line("wall", (5, -20), (5, 20)))
    ground.draw(line("door", (11, -0.5), (11, 0.5)))
    if action:
        ground.act("B", action)
    shot = try_out(ground, "A", "snap_shot", hit=die(20), peeks=True)
    assert offered(shot, "cover") == ("full", "map")
    assert "target_is_hidden" in [one.reason.id for one in shot.objections]


@pytest.mark.parametrize(("speed", "hits"), [(12, False), (11, True)])
@pytest.mark.parametrize("action", ["cover", "door"])
def test_on_a_map_too_only_a_strictly_slower_shot_hits_one_who_peeks(action, speed, hits):
    foe = person("B", side="opponents", speed=12, cover="hidden" if action == "cover" else "none")
    ground = Ground("west", foe, person("A", thing("colt", "right"), speed=speed), A=(0, 0), B=(10, 0))
    ground.put("B", facing=180)
    ground.draw(line("low", (9.5, -1), (9.5, 1), height=1.1) if action == "cover" else line("door", (9, -1), (9, 1)))
    ground.act("B", action)
    ground.act("A", "snap_shot", {"wound.part": "arm"}, hit=die(20))
    assert bool(ground["B"].wounds) == hits
