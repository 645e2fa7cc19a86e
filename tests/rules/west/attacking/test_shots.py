import pytest

from tests.rules.west.scenes import FAIL, Street, die, person, refused, scene, thing, try_out, until
from tests.support.fight_driver import question
from tracker.rules.character import Marker
from tracker.rules.commands import DeclareFirst, due_plan
from tracker.rules.commands.edits import Remove
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.rules.turn.initiative_rows import lineup, plan_objection
from tracker.rules.west.attacking.arithmetic import penalty_at
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import Moved
from tracker.rules.west.turn.takts import time_used
from tracker.wording import words


def duel(a=None, b=None, house_rules=None):
    """A, of Speed 10, shoots at B, of Speed 12."""
    shooter = person("A", thing("colt", "right"), **a or {})
    target = person("B", thing("colt", "right"), side="opponents", **{"speed": 12} | (b or {}))
    return Street("west", shooter, target, house_rules=house_rules)


def modifier(table, action="shoot", **answers):
    return try_out(table, "A", action, answers).figures["accuracy"].value


def speed_of(table, name):
    lines = lineup(table.rules, preset("west"), table.fight)
    return next(line.upcoming.speed for line in lines if line.character.name == name)


@pytest.mark.parametrize(("angle", "total"), [("along", 10), ("oblique", 9), ("across", 7)])
def test_a_shot_at_a_runner_asks_for_the_angle(angle, total):
    table = duel()
    table.act("B", "run")
    assert try_out(table, "A", "snap_shot").question.id == "angle"
    assert modifier(table, angle=angle) == total


def test_45_degrees_can_be_read_the_harder_way():
    for house_rules, penalty in ((None, -1), ({"west/switches/angle_45_is_oblique/value": False}, -3)):
        west = duel(house_rules=house_rules).rules[WestRules]
        assert penalty_at(west, west.moves["run"].shots_at, 10, 45) == penalty


@pytest.mark.parametrize(("action", "metres", "total"), [("zigzag", 20, 2), ("run", 9, 10), ("walk", 10, 10)])
def test_the_angle_is_not_asked_where_it_makes_no_difference(action, metres, total):
    table = duel()
    table.act("B", action, metres=metres, nice=0)
    assert question(try_out(table, "A", "snap_shot"), "angle") is None
    assert modifier(table) == total


@pytest.mark.parametrize(("lasts", "total"), [(True, 9), (False, 10)])
def test_a_moves_penalty_holds_in_its_takt_and_a_purchase_all_turn(lasts, total):
    table = duel(house_rules={"west/switches/bought_accuracy_lasts/value": lasts})
    table.act("B", "run", metres=10, nice=1, buy_nice=("harder_to_hit",))
    assert modifier(table, angle="across") == 6
    until(table, "A", "takt2")
    assert modifier(table, "snap_shot") == total - 2


def test_a_target_who_has_not_declared_is_asked_about():
    table = duel({"speed": 15})
    assert modifier(table) == 10
    assert modifier(table, target_does="sprint", angle="oblique") == 4


def test_shooting_on_the_run_follows_the_move_at_once():
    table = duel({"speed": 15})
    table.act("A", "run", parallel="shoot")
    outcome = try_out(table, "A", "shoot")
    assert (table.active, outcome.figures["accuracy"].value, outcome.figures["roll_modifier"].value) == (
        "A",
        10 - 8,
        4 - 2,
    )


def test_aiming_adds_six_and_melee_tests_agility():
    table = duel({"speed": 15, "agility": 7})
    assert modifier(table, "melee") == 7 + 4
    table.act("A", "aim")
    until(table, "A", "takt2")
    assert modifier(table, "aim") == 16


@pytest.mark.parametrize(
    ("face", "severity"), [(9, None), (10, "light"), (13, "light"), (14, "medium"), (17, "medium"), (18, "heavy")]
)
def test_the_margin_proposes_the_severity(face, severity):
    table = duel({"speed": 15})
    table.act("A", "shoot", {"wound.part": "leg"}, hit=die(face))
    assert [wound.severity for wound in table["B"].wounds] == ([severity] if severity else [])
    assert table["A"].items[0].weapon.rounds == 5


def test_the_shown_odds_are_those_of_every_die_through_the_resolver():
    table, out, hits = duel({"speed": 15, "accuracy": 13}), 0, 0
    for face in range(1, 21):
        for location in range(1, 21):
            target = try_out(
                table, "A", "snap_shot", {"wound.location": die(location)}, hit=die(face)
            ).fight.characters[table["B"].id]
            out, hits = out + target.out, hits + len(target.wounds)
    (odds,) = (calculate() for calculate in try_out(table, "A", "snap_shot").odds)
    assert [chance for _, chance in odds.chances] == pytest.approx([hits / 400, out / 400])
    assert hits / 400 == 0.6


def test_a_wound_restricts_the_victim_at_once():
    table = duel({"speed": 15})
    table.act("A", "snap_shot", {"wound.part": "leg"}, hit=die(12))
    with refused("leg wound needs a roll"):
        table.act("B", "walk")


def test_one_dropped_by_a_simultaneous_shot_still_fires():
    table = duel({"speed": 12})
    table.act("A", "shoot", {"wound.part": "head"}, hit=die(20))
    assert (table["B"].out, table.active) == (True, "B")
    table.act("B", "snap_shot", hit=FAIL)
    assert table.active == "A"
    slower = duel({"speed": 13})
    slower.act("A", "shoot", {"wound.part": "head"}, hit=die(20))
    assert slower.active == "A"


@pytest.mark.parametrize(("speed", "total"), [(13, 10), (12, 6), (11, 6)])
def test_only_a_strictly_faster_snap_shot_escapes_the_jump(speed, total):
    table = duel({"speed": speed})
    table.act("B", "leap", waive=True)
    assert modifier(table, "snap_shot") == total - 2
    assert modifier(table, "shoot") == 6


@pytest.mark.parametrize("action", ["cover", "door"])
@pytest.mark.parametrize(("slowdown", "hits"), [(0, False), (3, False), (4, True)])
def test_only_a_strictly_slower_shot_hits_one_who_peeks(action, slowdown, hits):
    table = duel({"speed": 15}, {"cover": "hidden" if action == "cover" else "none"})
    table.act("B", action, waive=True)
    table.act("A", "snap_shot", {"wound.part": "arm"}, hit=die(16), slowdown=slowdown)
    assert bool(table["B"].wounds) == hits
    assert [marker.kind for marker in table["B"].markers] == ([] if hits else ["fright"])


def test_nobody_is_hit_behind_cover_unless_they_show_themselves():
    table = duel(b={"cover": "hidden"})
    table.act("B", "crawl")
    with refused("behind cover"):
        table.act("A", "snap_shot", hit=FAIL)
    table = duel(b={"cover": "hidden"})
    table.act("B", "crawl", damnit=2, buy_damnit=("exposed",))
    assert table.act("A", "snap_shot", hit=FAIL).ready


def test_shooting_gives_two_shots_in_each_takt_at_times_0_and_3():
    table, moments = duel(), []
    table.act("B", "walk")
    while table.fight.turn == 1:
        line = next(line for line in lineup(table.rules, preset("west"), table.fight) if line.character.name == "A")
        moments.append((table.fight.phase, line.upcoming.time))
        table.act("A", "shoot", hit=FAIL)
    assert moments == [("takt1", 0), ("takt1", 3), ("takt2", 0), ("takt2", 3)]
    assert table["A"].items[0].weapon.rounds == 2


def test_a_snap_shot_is_made_once_a_takt():
    table = duel({"speed": 15})
    table.act("A", "snap_shot", hit=FAIL)
    until(table, "A", "takt1")
    with refused("only 1 snap shot"):
        table.act("A", "snap_shot", hit=FAIL)
    until(table, "A", "takt2")
    assert table.act("A", "snap_shot", hit=FAIL).ready


def test_ducking_between_shots_costs_two_speed_and_nothing_else():
    table = duel()
    table.act("B", "walk")
    table.act("A", "shoot", hit=FAIL)
    for _ in range(2):
        table.act("A", "cover", variant="hide")
        table.act("A", "cover", variant="peek")
        assert speed_of(table, "A") == 8
    assert time_used(table["A"], 1) == 0


def test_a_slow_quick_draw_slows_only_the_next_action():
    table = Street("west", person("A", thing("colt"), quick_draw=2), person("B", speed=1))
    table.act("A", "quick_draw", test=Throw(total=19))
    assert speed_of(table, "A") == 8
    until(table, "A")
    table.act("A", "snap_shot", hit=FAIL)
    assert speed_of(table, "A") == 10


def test_speed_lost_to_damnit_stays_with_the_move():
    table = duel()
    table.act("B", "run", metres=5, damnit=1, buy_damnit=("slower",))
    table.next()
    assert (table.fight.phase, table.active, table["B"].deeds(Moved)[0].speed) == ("takt2", "B", 9)


def test_a_reaction_interrupts_the_order_and_is_spent():
    table = duel()
    with refused("not their turn"):
        table.act("A", "snap_shot", hit=FAIL)
    table.edit("A", markers=(Marker("reaction", "reaction"),))
    table.act("A", "snap_shot", hit=FAIL)
    assert (table.active, table["A"].markers) == ("B", ())


def test_a_prepared_action_fires_in_a_takt_that_it_fills():
    table = duel({"speed": 15})
    table.act("A", "prepare", what="the door")
    assert table.act("A", "quick_shot", hit=FAIL).ready
    assert table.active == "B"


def test_the_other_main_actions_do_their_one_thing():
    table = duel({"fatigue": 5, "wounds": ["arm:medium"]})
    table.act("B", "first_aid", severity="light")
    table.act("A", "recover")
    assert (table["A"].wounds[0].severity, table["A"].trait("west", "fatigue")) == ("light", 3)


def declared_duel():
    table = duel({"speed": 11})
    table.do(DeclareFirst(True))
    table.act("A", "aim")
    table.act("B", "run", damnit=1, buy_damnit=("slower",))
    return table


def test_declarations_run_in_the_order_of_their_own_speed_and_are_foreseen():
    table = declared_duel()
    assert (table.fight.phase, table.active, table["B"].trait("west", "fatigue")) == ("takt1", "A", 0)
    table.act("A", "aim")
    table.act("B", "run", due_plan(table.fight, table["B"]).answers)
    assert (table.fight.phase, table.active, modifier(table, "aim", angle="across")) == ("takt2", "A", 10 + 6 - 3)
    table.act("A", "aim", hit=FAIL, angle="across")
    assert (table.fight.turn, table.fight.phase, table["B"].trait("west", "fatigue")) == (2, "declare", 1)


def test_a_declaration_that_has_become_impossible_is_flagged():
    table = declared_duel()
    table.act("A", "aim")

    def objection(name):
        plan = due_plan(table.fight, table[name])
        return words(plan_objection(table.rules, preset("west"), table.fight, table[name], plan))

    assert objection("B") == ""
    table = declared_duel()
    table.do(Remove(table["B"].id))
    assert objection("A") == "there is nobody else here"


def test_a_later_declaration_is_checked_after_the_earlier_ones():
    table = Street("west", person("A", thing("colt")), person("B", speed=12))
    table.do(DeclareFirst(True))
    with refused("not in hand"):
        table.act("A", "snap_shot")
    table.act("A", "handle")
    table.act("A", "snap_shot")
    assert [plan.action for plan in table["A"].turn.plans] == ["handle", "snap_shot"]
    assert table["A"].items[0].place == "holster"


def test_one_behind_cover_peeks_out_before_shooting():
    table = duel({"cover": "hidden", "speed": 14})
    with refused("peek out"):
        table.act("A", "snap_shot", hit=FAIL)
    table.act("A", "cover", variant="peek")
    until(table, "A")
    assert table.act("A", "snap_shot", hit=FAIL).ready


@pytest.mark.parametrize(
    ("cover", "step", "hidden"), [("none", "hide", [False, True]), ("hidden", "peek", [True, False])]
)
def test_cover_bought_for_the_second_takt_counts_only_from_then(cover, step, hidden):
    table = duel(b={"cover": cover})
    table.act("B", "crouch", {"cover#1.variant": step, "cover#1.when": "start2"}, nice=1, steps=("cover#1",))
    seen = []
    for phase in ("takt1", "takt2"):
        until(table, "A", phase)
        seen.append(bool(try_out(table, "A", "snap_shot").objections))
    assert seen == hidden


def test_a_turn_does_not_use_up_the_speed_lost_to_a_quick_draw():
    table = Street("west", person("A", thing("colt"), quick_draw=1), person("B", side="opponents", speed=1))
    table.act("A", "quick_draw", test=Throw(total=19))
    until(table, "A")
    table.act("A", "snap_shot", turning=True, hit=FAIL)
    assert table["A"].turn.deeds[-1].speed == 8


def test_ducking_slows_the_shots_and_not_the_next_peek():
    table = duel({"speed": 14})
    table.act("A", "shoot", nice=4, hit=FAIL)
    for variant in ("hide", "peek", "hide", "peek"):
        until(table, "A")
        table.act("A", "cover", variant=variant)
    assert table["A"].turn.deeds[-1].speed == 14


def test_a_shooter_may_duck_after_the_last_shot_of_a_takt():
    table = duel({"speed": 14})
    table.act("A", "shoot", nice=1, hit=FAIL)
    table.act("B", "speak", words="15")
    table.act("A", "shoot", hit=FAIL)
    table.act("A", "cover", variant="hide")
    assert (table.active, table["A"].cover) == ("B", "hidden")


def test_a_reaction_before_ones_slot_leaves_the_main_action():
    table = duel()
    table.edit("A", markers=(Marker("reaction", "Reaction"),))
    table.act("A", "snap_shot", hit=FAIL)
    until(table, "A")
    assert table.act("A", "walk").ready


def test_a_reaction_to_a_peek_is_never_too_early():
    table = duel({"speed": 14}, {"cover": "hidden"})
    table.edit("A", markers=(Marker("prepared", "Prepared"),))
    table.next()
    table.act("B", "cover", variant="peek")
    table.act("A", "snap_shot", {"wound.part": "arm"}, hit=die(16))
    assert table["B"].wounds


def test_a_reaction_catches_a_later_jump_in_the_air():
    table = duel()
    table.edit("A", markers=(Marker("reaction", "Reaction"),))
    table.act("B", "turn")
    table.next()
    table.act("B", "leap")
    assert modifier(table, "snap_shot") == 10 - 2 - 4


def test_several_declarations_interleave_by_time_and_then_by_speed():
    table = duel()
    table.do(DeclareFirst(True))
    for name, actions in (("A", ("turn", "look", "look")), ("B", ("posture", "look"))):
        for action in actions:
            table.act(name, action)
        table.next()
    order = []
    while table.fight.turn == 1:
        order.append(table.active)
        plan = due_plan(table.fight, table[table.active])
        table.act(table.active, plan.action, plan.answers)
    assert order == ["B", "A", "A", "B", "A"]


@pytest.mark.parametrize(("state", "frights"), [({"markers": (Marker("fright", "afraid"),)}, 1), ({"out": True}, 0)])
def test_fright_neither_piles_up_nor_reaches_the_unconscious(state, frights):
    table = duel({"speed": 15}, {"cover": "hidden"})
    table.act("B", "cover", waive=True)
    table.edit("B", **state)
    after = try_out(table, "A", "snap_shot", hit=die(20), target=str(table["B"].id)).fight
    assert len(after.characters[table["B"].id].markers) == frights


def test_a_shot_that_waits_for_its_moment_says_so():
    table = duel({"speed": 13, "cover": "hidden"})
    assert words(try_out(table, "A", "shoot").figures["waits"].value) == "later in this takt"


def test_shooting_that_runs_out_of_rounds_says_so_in_the_log_and_in_the_order():
    table = scene(thing("colt", "right", rounds=1), speed=15)
    table.act("A", "shoot", hit=FAIL)
    assert table.log.endswith("A: nothing left to fire")
    table.next()
    assert table.fight.phase == "takt2"
    assert words(preset("west").order.status(table.rules, table.fight, table["A"])) == "nothing left to fire"


def test_a_knife_does_not_reach_someone_known_to_be_far_off():
    table = scene(thing("knife", "right"))
    until(table, "B")
    table.act("B", "snap_shot", range=80, hit=die(1))
    until(table, "A", "takt1")
    with refused("80 m"):
        table.act("A", "melee", hit=die(1))


def test_with_the_gun_in_hand_empty_a_loaded_derringer_is_offered():
    table = scene(thing("colt", "right", rounds=1), thing("derringer"))
    table.act("A", "shoot", hit=die(1))
    assert "Derringer" in table.log and "nothing left" not in table.log
    outcome = try_out(table, "A", "snap_shot")
    assert question(outcome, "item").value == str(table["A"].items[1].id)


@pytest.mark.parametrize(("own", "bought", "shots"), [(0, 1, 5), (0, -1, 3), (1, 0, 2), (3, 0, 6)])
def test_a_weapon_and_a_purchase_change_the_number_of_shots(own, bought, shots):
    more = {"west/mains/shoot/nice/house_001": {"price": 1, "effect": "shots", "amount": bought}}
    table = scene(thing("colt", "right", shots=own, capacity=9, rounds=9), house_rules=more)
    table.act("A", "shoot", nice=1, buy_nice=("house_001",), hit=die(1))
    while table.fight.turn == 1:
        table.act("A", "shoot", hit=die(1)) if table.active == "A" else table.next()
    assert table["A"].rounds_spent == shots
