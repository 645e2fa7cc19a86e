"""Everything takes effect at its own moment of the turn."""

import pytest

from tests.rules.west.scenes import FAIL, PASS, die, person, play_out, refused, scene, thing, try_out, until
from tests.support.fight_driver import Table, question
from tracker.rules.character import Marker, Wound
from tracker.rules.commands import DeclareFirst, Next, Withdraw, due_plan
from tracker.rules.commands.edits import Edit, EditScene, SetEffect
from tracker.rules.commands.ending import End
from tracker.rules.fight import TimedEffect
from tracker.rules.items import Fixture
from tracker.rules.modifiers import Modifier
from tracker.rules.record import replace
from tracker.rules.resolving.situation import Facts, Given, Surroundings
from tracker.rules.turn.pending import pending_labels
from tracker.rules.west.deeds import Moved, ShotDeed
from tracker.rules.west.moving.riding import gait_of
from tracker.rules.west.turn import takts
from tracker.wording import words

SHOT = {"hit": FAIL, "range": 10}
NO_TOKENS = {"nice": 0, "damnit": 0}


def step(action, takt, **answers):
    """The answers that buy one step."""
    entry = f"{action}#1"
    return {"steps": (entry,), f"{entry}.takt": str(takt)} | {f"{entry}.{key}": one for key, one in answers.items()}


def move_of(table):
    return table["A"].deeds(Moved)[0]


def test_a_shot_bought_for_takt_2_is_pending_until_then():
    table = scene(thing("colt", "right"))
    table.act("A", "walk", step("snap_shot", 2), nice=1)
    assert (table.active, table["A"].items[0].weapon.rounds, move_of(table).covered) == ("B", 6, 5)
    assert list(map(words, pending_labels(table.fight, table["A"]))) == [
        "takt 2: Snap shot → B",
        "Walk, 5 m more",
    ]
    table.next()
    assert (table.active, table.fight.phase, move_of(table).covered) == ("A", "takt2", 5)
    table.act("A", "snap_shot", due_plan(table.fight, table["A"]).answers | SHOT)
    assert (table.active, table["A"].items[0].weapon.rounds) == ("B", 5)


@pytest.mark.parametrize("declaring", [False, True])
def test_what_needs_no_answer_costs_no_key(declaring):
    table = scene(thing("colt"))
    table.do(DeclareFirst(declaring))
    if declaring:
        table.next()
    table.act("A", "walk", step("handle", 2), nice=2)
    if declaring:
        table.act("A", "walk", due_plan(table.fight, table["A"]).answers)
    assert (table.active, table.fight.phase, table["A"].items[0].place) == ("B", "takt1", "holster")
    table.next()
    assert (table.active, table.fight.phase, table["A"].items[0].place) == ("B", "takt2", "right")


def test_a_second_step_in_a_takt_waits_for_those_who_start_sooner():
    table = scene(thing("colt"))
    table.act("A", "run", nice=3, steps=("handle#1", "snap_shot#2"))
    assert (table.active, table["A"].items[0].place) == ("B", "right")
    table.next()
    assert (table.active, due_plan(table.fight, table["A"]).action) == ("A", "snap_shot")


def test_a_step_is_checked_again_and_a_wound_since_doubles_its_price():
    table = scene(thing("colt"))
    table.act("A", "walk", step("handle", 2), nice=2)
    table.edit("A", wounds=(Wound("arm", "light"),))
    table.next()
    assert table["A"].items[0].place == "holster"
    assert "A does not get to it: Draw or take off: Colt\nneeds 4 Nice!" in table.log


def test_what_the_gm_overruled_stays_overruled():
    table = scene(wounds=["throat:light"])
    table.act("A", "walk", step("speak", 2, words="Stop"), nice=1, waive=True)
    table.next()
    assert "“Stop”" in table.log


@pytest.mark.parametrize("how", ["next", "withdraw", "out", "end"])
def test_a_step_that_is_given_up_is_logged(how):
    table = scene(thing("colt", "right"))
    table.act("A", "walk", step("snap_shot", 2), nice=1)
    table.next()
    me = table["A"]
    table.do({"next": Next(), "withdraw": Withdraw(me.id), "out": Edit(replace(me, out=True)), "end": End()}[how])
    assert table.log.count("A does not get to it: Snap shot → B") == 1
    assert (table["A"].turn.plans, table["A"].items[0].weapon.rounds) == ((), 6)


def test_someone_dropped_in_the_same_instant_still_takes_their_shot():
    table = Table("west", *(person(name, thing("colt", "right"), side=name) for name in "BA"))
    table.next()
    table.act("A", "walk", step("snap_shot", 2), nice=1)
    table.act("B", "snap_shot", {"wound.part": "head", "wound.severity": "heavy"}, range=10, hit=die(20))
    assert (table["A"].out, move_of(table).covered, table.active) == (True, 5, "A")
    table.act("A", "snap_shot", due_plan(table.fight, table["A"]).answers | SHOT)
    assert (table["A"].items[0].weapon.rounds, table.active) == (5, "B")


def test_a_slowed_run_to_cover_comes_after_the_foe_and_later_shots_keep_their_speed():
    table = scene(thing("colt", "right"))
    table.act("A", "run", step("cover", 1, variant="hide"), metres=10, nice=1, damnit=2, buy_damnit=("slower",) * 2)
    assert (table.active, table["A"].cover, move_of(table).covered, move_of(table).speed) == ("B", "none", 0, 4)
    assert try_out(table, "B", "snap_shot", SHOT).objections == ()
    table.next()
    assert (table.active, table.fight.phase, table["A"].cover, move_of(table).covered) == ("A", "takt2", "hidden", 10)
    table.act("A", "cover", variant="peek")
    assert table["A"].turn.deeds[-1].speed == 10


def test_shooting_with_a_slowed_walk_keeps_its_own_speed():
    table = scene(thing("colt", "right"))
    table.act("A", "walk", parallel="shoot", damnit=2, buy_damnit=("slower",) * 2)
    table.act("A", "shoot", SHOT | NO_TOKENS)
    assert (table["A"].deeds(ShotDeed)[0].speed, move_of(table).covered, table.active) == (10, 0, "B")


def test_a_run_left_for_takt_2_changes_nothing_in_takt_1():
    table = scene(thing("matches"), cover="hidden")
    table.act("A", "run", metres=8, takt="2", damnit=2, buy_damnit=("drop_small",))

    def seen():
        me = table["A"]
        return me.cover, me.trait("west", "fatigue"), len(table.fight.ground)

    until(table, "B", "takt1")
    assert seen() == ("hidden", 0, 0)
    assert not table["A"].memory(Surroundings).has_moved
    table.next()
    assert seen() == ("none", 1, 1)
    assert table["A"].memory(Surroundings).has_moved


@pytest.mark.parametrize(("face", "metres", "takt"), [(1, 1.5, 1), (5, 13.5, 1), (8, 22.5, 2)])
def test_a_stumble_comes_at_a_rolled_point_and_leaves_a_still_target(face, metres, takt):
    table = scene()
    answers = {"stumble1.test": FAIL, "damnit": 2, "buy_damnit": ("stumble",)}
    assert try_out(table, "A", "zigzag", answers).question.id == "stop_roll"
    table.act("A", "zigzag", answers, stop_roll=die(face))
    if takt == 2:
        assert (table["A"].posture, table["A"].trait("west", "stress")) == ("standing", 0)
        assert takts.moving(table["A"], 1)
        table.next()
    assert (table["A"].posture, table["A"].trait("west", "stress"), move_of(table).covered) == ("prone", 1, metres)
    assert takts.moving(table["A"], takt) is None


def test_calming_down_is_summed_with_a_later_stumble():
    table = scene()
    tests = {"stumble1.test": FAIL, "calm_down1.test": PASS, "stopped_at": 8}
    table.act("A", "walk", tests, nice=2, damnit=2, buy_nice=("calm_down",), buy_damnit=("stumble",))
    play_out(table)
    assert table["A"].trait("west", "stress") == 0


def test_a_fallen_sprinter_makes_no_running_jump():
    answers = step("leap", 2, variant="running") | {"stumble1.test": FAIL, "stopped_at": 40}
    with refused("only standing"):
        scene().act("A", "sprint", answers, nice=2, damnit=2, buy_damnit=("stumble",))


@pytest.mark.parametrize("given", [{}, {"stopped_at": 50}])
def test_lying_down_in_takt_1_leaves_half_the_sprint(given):
    table = scene()
    table.act("A", "sprint", step("posture", 1, variant="lie_down") | given, nice=2)
    table.next()
    assert (move_of(table).covered, table["A"].trait("west", "fatigue"), table["A"].turn.pending) == (25, 2, ())


def test_a_crippled_sprinter_stops_and_pays_for_the_metres_really_run():
    table = scene()
    table.act("A", "sprint", NO_TOKENS)
    table.edit("A", wounds=(Wound("leg", "heavy", "left"),))
    table.next()
    assert (move_of(table).metres, table["A"].trait("west", "fatigue"), table.active) == (25, 2, "A")
    assert "A does not get to it: Sprint, 25 m more" in table.log


@pytest.mark.parametrize(
    ("legs", "barred", "allowed"), [(1, "run", "walk"), (1, "zigzag", "climb"), (2, "walk", "crawl")]
)
def test_heavy_leg_wounds_forbid_moves(legs, barred, allowed):
    table = scene(wounds=["leg:heavy"] * legs)
    with refused("heavy"):
        table.act("A", barred, NO_TOKENS)
    assert table.act("A", allowed, NO_TOKENS).ready


def test_what_is_dropped_lies_until_the_next_turn():
    table = scene(thing("colt", "right"))
    fumble = {"metres": 15, "damnit": 3, "buy_damnit": ("drop_large",)}
    with refused("not before the next turn"):
        table.act("A", "sprint", fumble | step("handle", 2, variant="pick_up"))
    table.act("A", "sprint", fumble)
    with refused("not before the next turn"):
        table.act("B", "handle", variant="pick_up")
    until(table, "B", "takt2")
    table.next()
    assert table.act("A", "handle", variant="pick_up").ready


def test_a_sprinter_turns_45_degrees_at_most():
    with refused("45° at most"):
        scene().act("A", "sprint", step("speak", 1, turning=True), nice=1)


@pytest.mark.parametrize("peeks_first", [False, True])
def test_shooting_from_cover_costs_two_speed_and_no_time(peeks_first):
    table = scene(thing("colt", "right"), cover="hidden")
    if peeks_first:
        table.act("A", "cover", variant="peek")
        table.next()
    table.act("A", "shoot", SHOT | NO_TOKENS)
    shot = table["A"].deeds(ShotDeed)[0]
    assert (shot.speed, shot.start, takts.time_used(table["A"], 1), table["A"].cover) == (8, 0, 0, "peeking")


def test_a_foe_between_the_peek_and_its_shot_fires_first():
    table = Table("west", person("A", thing("colt", "right"), cover="hidden"), person("B", side="opponents", speed=9))
    table.act("A", "shoot", NO_TOKENS)
    assert (table.active, table["A"].cover, table["A"].items[0].weapon.rounds) == ("B", "peeking", 6)


def test_a_quick_draw_slows_nothing_after_a_pause():
    table = scene(thing("colt"), quick_draw=1)
    table.act("A", "quick_draw", test=FAIL)
    until(table, "A", "takt2")
    table.act("A", "look")
    assert table["A"].turn.deeds[-1].speed == 10


def test_an_effect_changes_speed_and_metres():
    table = scene()
    slowed = Modifier(figure="speed", amount=-6), Modifier(figure="agility", amount=-2)
    table.do(SetEffect(TimedEffect("Mud", 3, "end", table["A"].id, table["A"].id, modifiers=slowed)))
    assert table.active == "B"
    assert try_out(table, "A", "run").figures["base_metres"].value == 18


def next_turn(table):
    turn = table.fight.turn
    while table.fight.turn == turn:
        table.next()


@pytest.mark.parametrize(("kind", "left"), [("reaction", 0), ("fright", 0), ("prepared", 0), ("fouled", 1)])
def test_a_marker_lapses_at_the_end_of_the_next_turn(kind, left):
    table = scene()
    table.edit("A", markers=(Marker(kind, kind),))
    next_turn(table)
    assert len(table["A"].markers) == 1
    next_turn(table)
    assert len(table["A"].markers) == left


def test_a_house_rule_keeps_reactions():
    table = scene(house_rules={"west/amounts/reaction_lasts/value": 0})
    table.edit("A", markers=(Marker("reaction", "reaction"),))
    for _ in range(3):
        next_turn(table)
    assert table["A"].markers


def test_a_reaction_buys_only_a_simple_action():
    table = scene()
    table.edit("B", markers=(Marker("reaction", "reaction"),))
    with refused("only a simple action"):
        table.act("B", "sprint", NO_TOKENS)
    assert table.act("B", "posture").ready


@pytest.mark.parametrize(("action", "kept", "modifier"), [("walk", 1, 1), ("run", 0, 3)])
def test_a_prepared_action_is_held_only_at_a_walk_and_counts_as_parallel(action, kept, modifier):
    table = scene()
    table.edit("A", markers=(Marker("prepared", "prepared"),))
    outcome = table.act("A", action, NO_TOKENS)
    assert (len(table["A"].markers), outcome.figures["roll_modifier"].value) == (kept, modifier)


def test_cleaning_takes_the_turn():
    table = scene(thing("colt"))
    table.act("A", "crawl", damnit=3, buy_damnit=("foul_weapon",))
    next_turn(table)
    table.act("A", "clean", NO_TOKENS)
    until(table, "B", "takt2")
    assert table["A"].markers
    table.next()
    assert not table["A"].markers


def test_a_horse_keeps_its_gait_and_covers_half_in_each_takt():
    table = scene(riding=2)
    table.do(EditScene((), (Fixture("horse", "Horse", rider=table["A"].id),)))
    table.act("A", "ride", NO_TOKENS, gait="gallop")
    assert table.log.count("at a gallop, 50 m") == 1
    next_turn(table)
    next_turn(table)
    assert (table.log.count("at a gallop, 50 m"), gait_of(table.fight, table["A"])) == (4, "gallop")
    table.act("A", "ride", NO_TOKENS, gait="stop")
    next_turn(table)
    assert (table.log.count("at a gallop, 50 m"), gait_of(table.fight, table["A"])) == (4, None)


def test_a_bought_noise_is_rolled_for_by_those_in_earshot():
    table = scene(thing("colt", "right"))
    noise = {"damnit": 2, "buy_damnit": ("noise",)}
    assert try_out(table, "A", "sneak", noise).question.id == f"noise1.hears{table['B'].id}"
    far = Surroundings({table["A"].id: Given(Facts(metres=21))})
    table.edit("B", turn=table["B"].remembering(far).turn)
    assert question(try_out(table, "A", "sneak", noise), f"noise1.hears{table['B'].id}") is None


@pytest.mark.parametrize("listen", ["listen", "listen_closely"])
@pytest.mark.parametrize("speed", [3, 10])
@pytest.mark.parametrize("test", [PASS, FAIL])
def test_a_good_listener_names_the_sneaker_whoever_acts_first(listen, speed, test):
    table = scene(speed=speed)
    for name in ("A", "B") if speed > 5 else ("B", "A"):
        table.act(name, *(("sneak", NO_TOKENS) if name == "A" else (listen, NO_TOKENS | {"test": test})))
    assert table.log.count("B hears someone sneaking: A") == test.passed
