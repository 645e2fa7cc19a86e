"""Plans, prepared actions and reactions are offered when their trigger happens, and only then."""

import pytest

from tests.rules.map.scenes import Ground, line, through
from tests.rules.west.scenes import FAIL, PASS, Street, die, person, refused, thing, try_out, until
from tests.rules.west.turn.test_standing import HIT, KILL, NO_TOKENS, duel, go_on, gunmen, mapped
from tests.support.fight_driver import question
from tracker.rules.commands import DeclareFirst
from tracker.rules.labels import marker_label
from tracker.rules.presets import preset
from tracker.rules.secrecy.players_map import public_map
from tracker.rules.secrecy.players_window import public_view
from tracker.rules.turn.initiative_rows import plan_objection
from tracker.rules.turn.pending import due_offer
from tracker.rules.west.turn import takts
from tracker.wording import words


def offered(table):
    """To whom, and what."""
    plan = due_offer(table.fight, table.fight.active)
    return plan and (table.active, plan.action)


def plan(action, price, **answers):
    given = {f"{action}#1.{key}": one for key, one in ({"when": "trigger"} | answers).items()}
    return given | {"steps": (f"{action}#1",), "nice": price}


REACTION = {"nice": 2, "buy_nice": ("reaction",)}


def at_a_door(b=None):
    ground = mapped(None, b)
    door = ground.draw(line("wall", (9, -9), (9, 9)), line("door", (9, -1), (9, 1)))
    ground.act("A", "prepare", NO_TOKENS, watch=str(door))
    return ground


@pytest.mark.parametrize(("action", "answers"), [("door", {}), ("break_in", {"variant": "kick", "test": PASS})])
def test_one_who_covers_a_door_is_offered_the_shot_when_it_opens(action, answers):
    ground = at_a_door()
    assert [words(marker_label(one)) for one in ground["A"].markers] == ["prepared: Door opens → a shot"]
    ground.act("B", action, answers)
    assert offered(ground) == ("A", "quick_shot")
    assert go_on(ground, "A", HIT).figures["accuracy"].value == 10
    assert (len(ground["B"].wounds), ground["A"].markers) == (1, ())


@pytest.mark.parametrize("hidden", [False, True])
def test_a_foe_whom_the_gm_hides_is_not_the_any_foe_that_a_player_waits_for(hidden):
    table = duel(None, {"cover": "hidden"})
    table.edit("B", hidden=hidden)
    table.act("A", "prepare", NO_TOKENS)
    table.act("B", "cover", variant="peek")
    assert any(one.trigger for one in (*table["A"].turn.pending, *table["A"].turn.plans)) != hidden


def test_a_kick_that_fails_sets_nothing_off():
    ground = at_a_door()
    ground.act("B", "break_in", variant="kick", test=FAIL)
    assert not offered(ground)


def test_declining_is_one_input_and_keeps_the_marker():
    ground = at_a_door()
    ground.act("B", "door")
    log = ground.log
    ground.next()
    assert (ground.active, len(ground["A"].markers), ground.log) == ("B", 1, log)


@pytest.mark.parametrize(("speed", "order"), [(13, "BA"), (11, "AB")])
def test_a_prepared_shot_follows_the_peek_and_is_ordered_against_its_shot_by_speed(speed, order):
    table = duel(None, {"speed": speed, "cover": "hidden"})
    table.next()
    table.act("A", "prepare")
    table.next()
    table.act("B", "shoot", hit=FAIL)
    while not table["B"].wounds or "B shoots" not in table.log:
        go_on(table, "A", HIT) if offered(table) else table.act("B", "shoot", hit=FAIL)
    assert "".join(sorted("AB", key=lambda name: table.log.index(f"{name} shoots"))) == order


def test_a_runner_who_crosses_a_gap_comes_into_sight():
    ground = mapped(foe=(10, -4))
    ground.draw(line("wall", (9, -9), (9, -1)), line("wall", (9, 1), (9, 9)))
    ground.put("B", facing=90)
    ground.act("A", "prepare", NO_TOKENS)
    ground.act("B", "run", through((10, 4)))
    assert question(go_on(ground, "A", HIT), "cover").value == "none"


@pytest.mark.parametrize(
    ("facing", "looks", "notices"), [(80, "", True), (81, "", False), (170, "left", True), (170, "right", False)]
)
def test_a_trigger_is_noticed_within_80_degrees_or_on_the_side_looked_to(facing, looks, notices):
    ground = mapped(None, {"cover": "hidden"})
    ground.draw(line("low", (9.5, -1), (9.5, 1)))
    ground.put("A", facing=facing)
    ground.act("A", "prepare", {"steps": ("look#1",), "look#1.variant": looks, "nice": 1} if looks else NO_TOKENS)
    until(ground, "B")
    if looks:
        ground.act("B", "speak")
    ground.act("B", "cover", variant="peek")
    assert bool(offered(ground)) == notices


@pytest.mark.parametrize(("to", "fires"), [(6, False), (5, True)])
def test_someone_comes_within_so_many_metres(to, fires):
    ground = mapped()
    ground.act("A", "prepare", NO_TOKENS, event="near", within=5)
    ground.act("B", "run", through((to, 0)))
    assert bool(offered(ground)) == fires


def test_a_plan_is_paid_with_the_roll_and_ducks_when_its_holder_is_attacked():
    people = *gunmen(), person("C", thing("colt", "right"), side="opponents", speed=4)
    table = Street("west", *people)
    answers = plan("cover", 1, variant="hide", watch=str(table["A"].id))
    with refused("needs 1 Nice!"):
        table.act("A", "run", answers, metres=5, takt="2", nice=0)
    table.act("A", "walk", answers)
    table.act("B", "snap_shot", hit=FAIL)
    assert (offered(table), table["A"].cover) == (("A", "cover"), "none")
    go_on(table, "A")
    with refused("behind cover"):
        table.act("C", "snap_shot", HIT)


def test_a_plan_lapses_with_the_turn():
    table = duel()
    table.act("A", "walk", plan("snap_shot", 1))
    until(table, "B", "takt2")
    assert table["A"].markers
    table.next()
    assert not table["A"].markers


def test_an_attack_on_a_named_ally_is_answered_at_the_attacker():
    table = Street("west", *gunmen(), person("C", speed=1))
    table.act("A", "prepare", watch=str(table["C"].id))
    table.act("B", "snap_shot", target=str(table["C"].id), hit=FAIL)
    go_on(table, "A", HIT)
    assert table["B"].wounds


@pytest.mark.parametrize(("shot", "offer"), [({"hit": FAIL}, ("A", "snap_shot")), (KILL, None)])
def test_a_reaction_is_offered_to_one_who_is_attacked_and_is_any_simple_action(shot, offer):
    table = duel()
    table.act("A", "walk", nice=2, buy_nice=("reaction",))
    table.act("B", "snap_shot", shot)
    assert offered(table) == offer
    if offer:
        table.act("A", "posture", variant="lie_down")
        assert (table["A"].posture, table["A"].markers, table["A"].turn.pending, table.active) == ("prone", (), (), "B")


def test_a_trigger_in_the_players_words_is_put_to_the_gm_as_each_takt_ends():
    table = duel()
    table.act("A", "prepare", watch="words", what="the clock strikes")
    for phase in ("takt1", "takt2"):
        table.next()
        assert (table.fight.phase, offered(table)) == (phase, ("A", "quick_shot"))
        assert "the clock strikes" in words(due_offer(table.fight, table["A"].id).summary)
        table.next()


@pytest.mark.parametrize("action", ["shoot", "aim", "recover", "run"])
def test_any_other_main_action_gives_up_a_prepared_one(action):
    table = duel()
    table.act("A", "prepare")
    table.next()
    table.next()
    table.act("A", action, hit=FAIL)
    assert not table["A"].markers


@pytest.mark.parametrize("action", ["sprint", "aim", "posture"])
def test_a_prepared_shot_buys_nothing_else(action):
    table = duel()
    table.act("A", "prepare")
    with refused("held ready"):
        table.act("A", action, NO_TOKENS)


def test_what_bars_an_action_bars_preparing_or_planning_it():
    with refused("leg"):
        duel({"wounds": ["leg:light"]}).act("A", "prepare", then="leap")
    with refused("not with: Sprint"):
        duel().act("A", "sprint", plan("snap_shot", 1))
    with refused("peek out"):
        duel({"cover": "hidden"}).act("A", "prepare")


def test_a_trigger_takes_one_answer_for_a_door_a_foe_or_an_ally():
    ground = Ground("west", *gunmen(), person("C", speed=1), A=(0, 0), B=(10, 0), C=(1, 1))
    subjects = ground.draw(line("door", (5, 2), (6, 2))), ground["B"].id, ground["C"].id
    fights = (try_out(ground, "A", "prepare", NO_TOKENS, watch=str(key)).fight for key in subjects)
    assert [fight.characters[ground["A"].id].markers[0].trigger.kind for fight in fights] == ["door", "sight", "attack"]


def test_a_plan_to_shoot_fires_when_its_holder_comes_round_the_corner():
    ground = mapped(at=(0, 3))
    ground.draw(line("wall", (1, 1), (1, 9)))
    ground.put("A", facing=270)
    ground.act("A", "walk", through((0, 0), (1.5, 0)) | plan("snap_shot", 1))
    until(ground, "A", "takt2")
    assert offered(ground) == ("A", "snap_shot")


def test_a_declared_plan_fires_once_even_before_its_holders_slot():
    table = duel(None, {"speed": 12}, declaring=True)
    table.act("A", "crouch", plan("cover", 1, variant="hide", watch=str(table["A"].id)))
    table.act("B", "shoot")
    go_on(table, "B", {"hit": FAIL})
    assert offered(table) == ("A", "cover")
    go_on(table, "A")
    go_on(table, "A")
    assert (table["A"].cover, table["A"].markers) == ("hidden", ())


def test_in_the_combined_preset_a_prepared_shot_has_no_dice_taken_for_haste():
    table = Street(
        "combined", *(one.with_traits("pool", shooting=5, reaction=3) for one in gunmen(b={"cover": "hidden"}))
    )
    table.next({f"initiative.{table[name].id}": die(face) for name, face in (("A", 9), ("B", 2))})
    table.act("A", "prepare")
    table.act("B", "cover", variant="peek")
    assert offered(table) == ("A", "quick_shot")
    assert try_out(table, "A", "quick_shot").figures["pool"].value == 5 + 3 - 2  # Less partial cover.


def drawing(answers):
    """A walks and takes 2 to draw, so B's snap shot comes first."""
    table = Street("west", person("A", thing("colt", "holster")), gunmen()[1])
    table.act("A", "walk", answers | {"steps": ("handle#0", *answers.get("steps", ())), "nice": 4})
    table.act("B", "snap_shot", hit=FAIL)
    return table


def test_a_gun_that_is_still_being_drawn_is_no_use_to_a_reaction():
    table = drawing(REACTION)
    assert offered(table) == ("A", "posture")
    with refused("still being drawn"):
        table.act("A", "snap_shot", HIT)


def test_a_planned_shot_waits_for_the_end_of_the_draw():
    table = drawing(plan("snap_shot", 1, watch="1"))
    assert (offered(table), due_offer(table.fight, table["A"].id).time) == (("A", "snap_shot"), 1)
    go_on(table, "A", HIT)
    assert table["B"].wounds


def test_a_reaction_comes_right_after_the_attack_whatever_its_holder_was_doing():
    table = Street("west", *gunmen(), person("C", thing("colt", "right"), side="opponents", speed=4))
    table.act("A", "walk", REACTION | {"nice": 4, "steps": ("speak#1",), "speak#1.words": "6"})
    table.act("B", "snap_shot", hit=FAIL)
    table.act("A", "cover", variant="hide")
    with refused("behind cover"):
        table.act("C", "snap_shot", HIT)


def test_a_reaction_holds_from_the_roll_though_its_run_is_left_for_takt_2():
    table = duel()
    table.act("A", "run", REACTION, metres=5, takt="2")
    table.next()
    table.act("B", "snap_shot", hit=FAIL)
    assert offered(table) == ("A", "snap_shot")


@pytest.mark.parametrize("action", ["walk", "recover"])
@pytest.mark.parametrize(("used", "left"), [(True, 0), (False, 1)])
def test_a_declared_reaction_holds_before_its_holders_slot_and_is_given_once(action, used, left):
    table = duel(None, {"speed": 12}, declaring=True)
    table.act("A", action, REACTION)
    table.act("B", "shoot")
    go_on(table, "B", {"hit": FAIL})
    offer = due_offer(table.fight, table["A"].id)
    assert (offer.action, plan_objection(table.rules, preset("west"), table.fight, table["A"], offer)) == (
        "snap_shot",
        "",
    )
    go_on(table, "A", {"hit": FAIL}) if used else table.next()
    go_on(table, "A")
    assert len(table["A"].markers) == left


@pytest.mark.parametrize("declaring", [False, True])
def test_the_players_see_the_same_order_and_map_whether_or_not_a_foe_is_offered_a_reaction(declaring):
    seen = []
    for purchases in (REACTION, NO_TOKENS):
        ground = Ground("west", *gunmen(None, {"speed": 12}), A=(0, 0), B=(10, 0))
        ground.do(DeclareFirst(declaring))
        for name in "AB" if declaring else "BA":
            ground.act(name, *(("shoot", NO_TOKENS | {"hit": FAIL}) if name == "A" else ("recover", purchases)))
        if declaring:
            go_on(ground, "B")
            go_on(ground, "A", {"hit": FAIL})
        assert bool(offered(ground)) == (purchases is REACTION)
        view = public_view(ground.rules, preset("west"), ground.fight, ground.events)
        seen.append((view.order, public_map(ground.rules, ground.fight).fight.active == ground["B"].id))
    assert seen[0] == seen[1]


def test_a_prepared_shot_that_kills_does_not_undo_the_run_that_set_it_off():
    ground = mapped()
    ground.act("A", "prepare", NO_TOKENS, event="near", within=5)
    ground.act("B", "run", through((4, 0)))
    go_on(ground, "A", KILL)
    assert (ground["B"].out, ground.at("B")) == (True, (4, 0))


def test_a_door_that_a_faster_foe_has_begun_to_kick_sets_off_a_shot_prepared_meanwhile():
    ground = mapped(None, {"speed": 12})
    door = ground.draw(line("wall", (9, -9), (9, 9)), line("door", (9, -1), (9, 1)))
    ground.act("B", "break_in", variant="kick", test=PASS)
    ground.act("A", "prepare", NO_TOKENS, watch=str(door))
    until(ground, "A")
    assert (offered(ground), due_offer(ground.fight, ground["A"].id).time) == (("A", "quick_shot"), 5)


@pytest.mark.parametrize(("speed", "fires"), [(10, True), (11, False)])
@pytest.mark.parametrize(
    ("cover", "deed", "action", "answers"),
    [("hidden", "cover", "prepare", {}), ("none", "snap_shot", "walk", REACTION), ("hidden", "run", "prepare", {})],
)
def test_what_an_equal_who_was_added_first_has_done_sets_an_answer_off(speed, fires, cover, deed, action, answers):
    table = Street("west", *reversed(gunmen(None, {"speed": speed, "cover": cover})))
    table.act("B", deed, hit=FAIL)
    table.act("A", action, answers)
    assert any(one.trigger for one in (*table["A"].turn.plans, *table["A"].turn.pending)) == fires


def test_a_declared_walk_goes_ahead_though_the_foe_whom_its_plan_watches_has_fallen():
    table = Street("west", *gunmen(), person("C", thing("colt", "right"), speed=12))
    table.do(DeclareFirst(True))
    table.next()
    table.act("A", "walk", plan("snap_shot", 1, watch=str(table["B"].id)))
    table.act("C", "shoot")
    go_on(table, "C", KILL)
    go_on(table, "A")
    assert [marker.trigger.subject for marker in table["A"].markers] == [table["B"].id]


@pytest.mark.parametrize(
    ("action", "sheet", "kind"),
    [
        ("cover", {}, "attack"),
        ("posture", {}, "attack"),
        ("leap", {}, "attack"),
        ("cover", {"cover": "hidden"}, "sight"),
        ("snap_shot", {}, "sight"),
    ],
)
def test_a_plan_to_dodge_waits_for_an_attack_and_any_other_for_a_foe(action, sheet, kind):
    table = duel(sheet)
    table.act("A", "recover", plan(action, 2))
    assert [marker.trigger.kind for marker in table["A"].markers] == [kind]


@pytest.mark.parametrize("declaring", [False, True])
def test_a_runner_may_plan_to_drop_when_shot_at_and_that_ends_the_run(declaring):
    table = duel(declaring=declaring)
    table.act("A", "run", plan("posture", 2, variant="lie_down"), metres=16)
    shot = {"hit": FAIL, "angle": "across"}
    table.act("B", "snap_shot", {} if declaring else shot)
    if declaring:
        table.next()
        go_on(table, "A")
        go_on(table, "B", shot)
    assert (offered(table), table["A"].posture) == (("A", "posture"), "standing")
    assert "Run, 8 m more" in [words(one.summary) for one in table["A"].turn.pending]
    go_on(table, "A")
    assert (table["A"].posture, table["A"].turn.pending) == ("prone", ())
    assert "A: Run, 8 m more" not in table.log


def test_a_move_is_parted_between_its_takts_at_a_whole_ten_centimetres():
    table = duel()
    table.act("A", "walk", metres=2.9)
    assert sorted(takts.move_deed(table["A"]).shares) == [1.4, 1.5]
