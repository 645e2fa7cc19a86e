"""The combined preset: Wild West actions read as rows of the dice-pool table."""

from copy import copy

import pytest

from tests.rules.pool.duel import MISS, dice, gear, look, reasons, roll_initiative, terms
from tests.rules.west.scenes import Street
from tests.support.fight_driver import SHIPPED, question
from tracker.rules.character import PLAYERS, Character, Marker, Wound
from tracker.rules.commands import DeclareFirst
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import Moved

COLT = replace(SHIPPED[WestRules].gear["colt"].item(), place="right")
NO_TOKENS = {"nice": 0, "damnit": 0}
ONE_TAKT_SPRINT = {"metres": 10, **NO_TOKENS}


def showdown(*dice, item=COLT, declare_first=False, house_rules=None):
    """Ann has twelve dice to shoot with. Everyone's initiative is the die + 13."""
    sheets = {"pool": {"shooting": 8, "reaction": 4}}
    cast = Character("Ann", PLAYERS, sheets, items=(item,)), Character("Bob", sheets=sheets, items=(COLT,))
    table = Street("combined", *cast, Character("Cy"), house_rules=house_rules)
    if declare_first:
        table.do(DeclareFirst(True))
    roll_initiative(table, *dice or (9, 6, 1))
    return table


def until(table, name, phase):
    while (table.active, table.fight.phase) != (name, phase):
        table.next()


def speed(table, name):
    return preset("combined").order.standing(table.rules, table.fight, table[name], table.fight.phase).speed


def test_the_initiative_total_takes_the_place_of_speed_and_its_changes():
    table = showdown(3, 6, 1)
    table.edit("Cy", sheets=table["Cy"].with_traits("west", speed=30).sheets)
    assert (table.active, speed(table, "Bob"), speed(table, "Cy")) == ("Bob", 19, 14)
    price = SHIPPED[WestRules].moves["run"].damnit["slower"].price
    table.act("Bob", "run", damnit=price, buy_damnit=("slower",))
    assert table["Bob"].deeds(Moved)[0].speed == 16


def test_each_turn_opens_with_initiative_and_has_two_takts():
    table, phases = showdown(), []
    while table.fight.phase != "initiative":
        phases.append(table.fight.phase)
        table.next()
    assert phases == ["takt1"] * 3 + ["takt2"] * 3
    roll_initiative(table, 1, 1, 10)
    assert (table.fight.turn, table.active) == (2, "Cy")


def test_a_one_takt_sprint_costs_the_snap_shot_after_it_eight_dice():
    table = showdown()
    table.act("Ann", "sprint", ONE_TAKT_SPRINT)
    until(table, "Ann", "takt2")
    outcome = look(table, "snap_shot")
    assert terms(outcome) == {"Shooting": 8, "Reaction": 4, "fast run": -8, "snap shot": -2}
    assert not outcome.refusals


@pytest.mark.parametrize(
    ("move", "rows"),
    [
        ("sneak", {"slow walk": 0}),
        ("crouch", {"slow walk": 0, "attacker squatting": 0}),
        ("walk", {"walk": 0}),
        ("run", {"run": -2}),
        ("sprint", {"fast run": -8}),
        ("zigzag", {"fast run": -8}),
        ("crawl", {"crawl": -4, "attacker prone": 0}),
        ("climb", {"awkward position": -2}),
    ],
)
def test_each_move_is_its_row_and_nothing_counts_twice(move, rows):
    table = showdown()
    table.act("Ann", move, NO_TOKENS)
    assert terms(look(table, "snap_shot")) == {"Shooting": 8, "Reaction": 4, "snap shot": -2} | rows


def test_a_moves_preview_shows_its_row_and_not_the_accuracy_that_the_table_replaces():
    figures = look(showdown(), "run", parallel="shoot").figures
    assert figures["own_dice"].value == -2
    assert not {"own_accuracy", "shots_at_90"} & set(figures)


def test_a_move_of_the_gms_own_making_asks_for_its_row():
    swim = {"name": {"en": "Swim", "ru": "Плыть"}, "origin": "house", "distance": {"metres": 10}}
    table = showdown(house_rules={"west/moves/swim": swim})
    table.act("Ann", "swim", NO_TOKENS)
    assert look(table, "snap_shot").question.id == "pace"


def test_shooting_on_the_run_has_the_tables_penalty_alone():
    table = showdown()
    table.act("Ann", "run", NO_TOKENS, parallel="shoot")
    assert dice(look(table, "shoot")) == 10


def test_a_shot_bought_inside_a_move_reads_that_move():
    table = showdown()
    outcome = look(table, "run", nice=4, steps=("snap_shot#1",), **{"snap_shot#1.range": 8})
    assert outcome.figures["snap_shot#1.pool"].value == 12 - 2 - 2


def test_the_targets_real_metres_and_bought_accuracy_count():
    table = showdown(6, 9, 1)
    purchase = SHIPPED[WestRules].moves["run"].nice["harder_to_hit"]
    table.act("Bob", "run", metres=14, nice=purchase.price, damnit=0, buy_nice=("harder_to_hit",))
    outcome = look(table, "snap_shot", angle="across")
    assert question(outcome, "target_moved").value == 14
    assert dice(outcome) == 12 - 2 - 1 + purchase.amount


def test_a_move_left_for_the_second_takt_does_not_count_in_the_first():
    table = showdown(6, 9, 1)
    table.act("Bob", "sprint", ONE_TAKT_SPRINT, takt="2")
    assert question(look(table, "snap_shot"), "target_moved").value == 0


def test_an_aimed_shot_adds_three_dice():
    table = showdown()
    table.act("Ann", "aim")
    until(table, "Ann", "takt2")
    assert terms(look(table, "aim")) == {"Shooting": 8, "Reaction": 4, "aimed shot": 3}


@pytest.mark.parametrize(
    ("move", "metres", "angle", "lost"),
    [("sprint", 30, "across", 3), ("sprint", 30, "along", 0), ("sprint", 12, "across", 1), ("zigzag", 20, "along", 4)],
)
def test_a_sprint_or_zigzag_costs_half_the_texts_figure_in_place_of_the_running_row(move, metres, angle, lost):
    table = showdown(6, 9, 1)
    table.act("Bob", move, metres=metres, **NO_TOKENS)
    assert dice(look(table, "shoot", angle=angle)) == 12 - lost


def test_a_jumper_costs_two_dice():
    table = showdown(6, 9, 1)
    table.act("Bob", "leap")
    assert dice(look(table, "shoot")) == 10


def test_the_shooters_state_costs_half_and_harm_counts_only_as_tokens():
    table = showdown()
    markers = Marker("fright", "fright"), Marker("fouled", "fouled", COLT.name)
    sheets = table["Ann"].with_traits("west", stress=9, fatigue=11).sheets
    table.edit("Ann", sheets=sheets, markers=markers, wounds=(Wound("arm", "medium", "right"), Wound("leg")))
    lost = {"tokens for harm": -2, "stress": -2, "#tired": -1, "fright": -1, "fouled weapon": -1}
    assert terms(look(table, "shoot", range=20)) == {"Shooting": 8, "Reaction": 4} | lost


def test_the_worst_wound_lowers_the_initiative():
    table = showdown()
    table.edit("Bob", wounds=(Wound("leg", "medium"),))
    while table.fight.phase != "initiative":
        table.next()
    roll_initiative(table, 9, 6, 1)
    assert speed(table, "Bob") == 6 + 13 - 2


def test_a_second_shot_keeps_the_distance_and_a_second_target_costs_two_dice():
    table = showdown()
    table.act("Ann", "shoot", range=25, hit=MISS)
    assert dice(look(table, "shoot", range=None)) == 11
    assert dice(look(table, "shoot", target=str(table["Cy"].id))) == 10
    assert table["Ann"].items[0].weapon.rounds == 5


def test_bare_hands_may_wrestle_and_a_thrown_weapon_is_hurled_or_tossed():
    assert "Athletics: hurl, wrestle" in terms(look(showdown(), "melee", kind="wrestling"))
    table = showdown(item=gear("javelin", "right"))
    assert (dice(look(table, "snap_shot")), dice(look(table, "snap_shot", kind="tossing"))) == (5 - 2, 12 - 2)


def test_a_shot_ahead_of_a_peek_only_frightens_and_a_slowed_one_wounds():
    table = showdown()
    table.edit("Bob", cover="hidden")
    shot = {"range": 8, "peeks": True, "defence": MISS, "hit": Throw(total=3), "wound.part": "arm"}
    shot["target"] = str(table["Bob"].id)
    slowed = copy(table)
    slowed.act("Ann", "snap_shot", shot, slowdown=4)
    slowed.act("Bob", "cover", variant="peek")
    slowed.act("Ann", "snap_shot", shot, slowdown=4)
    assert [wound.severity for wound in slowed["Bob"].wounds] == ["medium"]
    outcome = table.act("Ann", "snap_shot", shot)
    assert outcome.odds[0]().chances[0][1] == 1 - 0.5**8
    assert ([marker.kind for marker in table["Bob"].markers], table["Bob"].wounds) == (["fright"], ())


def test_a_shot_at_someone_behind_cover_is_blind():
    table = showdown()
    table.edit("Bob", cover="hidden")
    outcome = look(table, "snap_shot", target=str(table["Bob"].id))
    assert "behind cover" in reasons(outcome)
    assert (dice(outcome), outcome.question.id) == (12 - 2 - 4, "on_the_line")


def test_declarations_go_from_the_slowest_and_the_table_foresees_them():
    table = showdown(declare_first=True)
    assert (table.fight.phase, table.active) == ("declare", "Cy")
    table.next()
    table.act("Bob", "run", NO_TOKENS, metres=22)
    for name, takt in (("Bob", "takt1"), ("Cy", "takt2")):
        table.act("Ann", "snap_shot", target=str(table[name].id), declared_for=takt)
    until(table, "Ann", "takt1")
    outcome = look(table, "snap_shot", angle="across", **table["Ann"].turn.plans[0].answers)
    assert terms(outcome) == {
        "Shooting": 8,
        "Reaction": 4,
        "target running": -1,
        "several targets": -2,
        "snap shot": -2,
    }


def test_no_two_traits_of_a_combined_sheet_share_a_name():
    traits = [trait for game in preset("combined").games for trait in SHIPPED[game].traits.values()]
    assert len({trait.name.en for trait in traits}) == len({trait.name.ru for trait in traits}) == len(traits)


def test_a_target_rolls_one_defence_a_takt():
    table, hit = showdown(), {"hit": Throw(total=1)}
    table.act("Ann", "shoot", hit, target=str(table["Cy"].id), defence=Throw(total=1))
    again = look(table, "shoot", "Bob", target=str(table["Cy"].id), **hit)
    assert (question(again, "defence"), again.figures["net"].value) == (None, 0)
    until(table, "Ann", "takt2")
    assert question(look(table, "shoot", target=str(table["Cy"].id), **hit), "defence")


@pytest.mark.parametrize("named", [True, False])
def test_several_targets_are_named_before_the_first_shot(named):
    table = showdown()
    first = table.act("Ann", "shoot", target=str(table["Bob"].id), several_targets=named, hit=MISS)
    until(table, "Ann", "takt2")
    second = look(table, "shoot", target=str(table["Cy"].id))
    assert (dice(first), dice(second), second.refusals == []) == (10 if named else 12, 10, named)


def test_whoever_is_held_may_only_wrestle_back():
    table = showdown()
    table.act("Ann", "melee", item="bare", kind="wrestling", hit=Throw(total=1), defence=MISS)
    until(table, "Bob", "takt1")
    assert "may only wrestle" in reasons(look(table, "snap_shot", "Bob"))
    assert question(look(table, "melee", "Bob"), "kind").value == "wrestling"
