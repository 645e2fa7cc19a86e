"""The pool preset's turn: initiative, what an attack knows already, and its way to a wound."""

import pytest

from tests.rules.pool.duel import MISS, dice, duel, gear, look, new_turn, reasons, terms
from tests.support.fight_driver import SHIPPED, Refused, question
from tracker.rules.character import Wound
from tracker.rules.commands import Next
from tracker.rules.commands.edits import SetEffect
from tracker.rules.fight import TimedEffect
from tracker.rules.items import Item
from tracker.rules.memories import InitiativeRoll
from tracker.rules.modifiers import Modifier
from tracker.rules.pool.order import PoolOrder
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.store.samples import ready_opponents
from tracker.wording import words


@pytest.mark.parametrize(("severities", "loss"), [((), 0), (("light",), 1), (("medium",), 2), (("light", "heavy"), 5)])
def test_initiative_is_a_die_reaction_and_wits_less_the_worst_wound(severities, loss):
    table = duel()
    table.edit("Bob", wounds=tuple(Wound("arm", severity) for severity in severities))
    new_turn(table)
    assert preset("pool").order.standing(table.rules, table.fight, table["Bob"], "act").speed == 5 + 3 + 4 - loss


def test_the_highest_total_acts_first_and_each_acts_once():
    table, order = duel(ann={"wits": 0}), []
    while table.fight.phase != "initiative":
        order.append(table.active)
        table.next()
    assert order == ["Bob", "Cy", "Ann"]


def test_a_move_keeps_the_turn_and_counts_against_the_attack_that_follows():
    table = duel()
    table.act("Ann", "move", metres=12, pace="run")
    assert "already moved" in reasons(look(table, "move"))
    assert terms(table.act("Ann", "shooting", range=8, hit=MISS))["run"] == -2
    assert table.active == "Bob"
    new_turn(table)
    assert dice(look(table)) == 9


def test_a_move_may_follow_the_attack_and_then_ends_the_turn():
    table = duel()
    table.act("Ann", "melee", hit=MISS, pace="crawl")
    table.act("Ann", "move", metres=3)
    assert (table.active, table["Ann"].posture) == ("Bob", "prone")


@pytest.mark.parametrize(("moves_first", "metres"), [(True, 6), (False, None)])
def test_the_targets_move_is_filled_in_or_asked_if_only_its_pace_is_known(moves_first, metres):
    table = duel()
    table.edit("Bob", items=(gear("pistol", "right"),))
    if moves_first:
        table.act("Ann", "move", metres=6)
    table.act("Ann", "melee", pace="walk", hit=MISS)
    assert question(look(table, who="Bob"), "target_moved").value == metres


def test_the_targets_posture_and_cover_are_filled_in():
    table = duel()
    table.edit("Bob", posture="kneeling", cover="peeking")
    assert (dice(look(table)), look(table).question.id) == (6, "hit")
    table.edit("Bob", cover="hidden")
    assert look(table, target=str(table["Bob"].id)).question.id == "on_the_line"
    assert look(table, "melee").question.id == "hit"


def test_aiming_adds_up_at_one_target_and_is_spent_by_the_shot():
    table = duel()
    for _ in range(2):
        table.act("Ann", "aim")
        new_turn(table)
    assert dice(look(table, target=str(table["Cy"].id))) == 9
    assert dice(table.act("Ann", "shooting", range=8, hit=MISS)) == 11
    new_turn(table)
    assert dice(look(table)) == 9


def test_moving_loses_the_aim():
    table = duel()
    table.act("Ann", "aim")
    new_turn(table)
    table.act("Ann", "move", metres=2)
    assert dice(look(table)) == 9


def test_several_targets_keep_the_turn_and_cost_each_attack():
    table = duel()
    assert dice(table.act("Ann", "shooting", range=8, several_targets=True, hit=MISS)) == 7
    again = look(table, range=None)
    assert (dice(again), question(again, "range").offered, question(again, "target").value) == (
        7,
        8,
        str(table["Cy"].id),
    )
    assert "once a turn" in reasons(look(table, target=str(table["Bob"].id)))
    assert "action is used" in reasons(look(table, "aim"))
    assert dice(table.act("Ann", "shooting", range=8, target=str(table["Cy"].id), hit=MISS)) == 7
    assert table.active == "Bob"


@pytest.mark.parametrize("second", ["Bob", "Cy"])
def test_a_second_attack_is_refused_unless_several_targets_were_named_first(second):
    table = duel()
    table.act("Ann", "melee", hit=MISS, goes_on=True)
    assert "named before the first" in reasons(look(table, "melee", target=str(table[second].id)))


def test_a_rifle_attacks_one_target_a_turn():
    table = duel(gear("rifle", "both"))
    assert question(look(table), "several_targets").folded
    table.act("Ann", "shooting", range=8, several_targets=True, hit=MISS, goes_on=True)
    assert "1 target a turn" in reasons(look(table, target=str(table["Cy"].id)))


def test_a_foe_who_runs_every_turn_but_acts_later_is_never_a_still_target():
    table = duel()
    table.next()
    table.act("Bob", "move", metres=12, pace="run")
    new_turn(table)
    assert look(table).question.id == "angle"
    assert dice(look(table, angle="across")) == 8
    new_turn(table)
    assert dice(look(table, angle="across")) == 9


@pytest.mark.parametrize(("reaction", "defence", "expected"), [(3, 0, 2), (4, 1, 3), (0, 0, 0)])
def test_a_target_defends_with_half_its_reaction_rounded_up_and_its_defence(reaction, defence, expected):
    table = duel(bob={"reaction": reaction, "defence": defence})
    assert question(look(table), "defence_dice").value == expected


def test_each_rolls_their_own_dice():
    table = duel(bob={"defence": 1})
    outcome = look(table, hit=Throw(total=2), defence=MISS)
    rollers = [question(outcome, key).by for key in ("hit", "defence", "wound.location")]
    assert rollers == [table["Ann"].id, table["Bob"].id, 0]


@pytest.mark.parametrize(("severities", "lost"), [(("medium",), 0), (("medium", "light"), 2), (("heavy", "medium"), 4)])
def test_each_full_three_of_harm_is_a_penalty_token(severities, lost):
    table = duel(ann={"penalty_tokens": 1})
    table.edit("Ann", wounds=tuple(Wound("leg", severity) for severity in severities))
    assert dice(look(table)) == 9 - 2 - lost


def test_wounded_legs_limit_the_pace_and_a_useless_hand_takes_nothing():
    table = duel(gear("pistol"), gear("rifle"))
    table.edit("Ann", wounds=(Wound("leg", "heavy", "left"), Wound("arm", "heavy", "right")))
    paces = question(look(table, "move"), "pace").options
    assert [option.id for option in paces if not option.refusal] == ["slow_walk", "walk", "crawl"]
    assert "right arm" in reasons(look(table, "draw", item=str(table["Ann"].items[1].id)))
    table.act("Ann", "draw")
    assert table["Ann"].items[0].place == "left"


def test_a_bottle_a_gun_butt_and_any_small_thing_are_improvised():
    assert dice(look(duel(gear("bottle")), "melee")) == 7
    table = duel()
    assert dice(look(table, "melee")) == 9
    assert dice(look(table, "melee", item=str(table["Ann"].items[0].id))) == 7
    assert dice(look(table, "tossing", optimal=8)) == 7


@pytest.mark.parametrize(
    ("successes", "defended", "wounds"),
    [
        (2, 2, []),
        (1, 3, []),
        (1, 0, ["light"]),
        (4, 2, ["light"]),
        (4, 1, ["medium"]),
        (4, 0, ["medium"]),
        (6, 1, ["heavy"]),
    ],
)
def test_net_successes_propose_the_wound(successes, defended, wounds):
    table = duel(bob={"defence": 3})
    table.act("Ann", "melee", {"wound.part": "leg"}, hit=Throw(total=successes), defence=Throw(total=defended))
    assert [wound.severity for wound in table["Bob"].wounds] == wounds


def test_a_six_succeeds_and_ones_cancel_nothing():
    assert look(duel(), hit=Throw((1, 1, 2, 3, 4, 5, 6, 9, 10))).figures["net"].value == 3


@pytest.mark.parametrize("typed", [-1, 10])
def test_impossible_successes_are_refused(typed):
    assert "from 0 to 9" in reasons(look(duel(), hit=Throw(total=typed)))


def test_a_called_shot_lands_where_it_was_aimed():
    table = duel()
    table.act("Ann", "melee", called_shot=True, called_shot_penalty=3, aimed_at="head", hit=Throw(total=5))
    assert table["Bob"].wounds == (Wound("head", "heavy"),)
    assert table["Bob"].out


def test_an_empty_pool_is_rolled_only_by_a_ruling():
    table, answers = duel(ann={"penalty_tokens": 1}), {"pace": "fast_run", "hit": Throw((7,)), "wound.part": "arm"}
    with pytest.raises(Refused, match="comes to −1"):
        table.act("Ann", "melee", answers)
    table.act("Ann", "melee", answers, waive=True)
    assert table["Bob"].wounds[0].severity == "light"


def test_a_burst_empties_the_gun_and_reloading_takes_a_turn():
    table = duel(gear("submachine_gun", "both", rounds=5))
    table.act("Ann", "shooting", range=8, burst=True, burst_dice=1, burst_rounds=5, hit=MISS)
    assert (table["Ann"].items[0].weapon.rounds, table["Ann"].rounds_spent) == (0, 5)
    new_turn(table)
    assert reasons(look(table)) == "empty"
    assert preset("pool").order.suggest(table.rules, table.fight, table["Ann"]) == "reload"
    table.act("Ann", "reload")
    assert (table["Ann"].items[0].weapon.rounds, table.active) == (30, "Bob")


def test_drawing_frees_the_hands_that_it_needs_and_keeps_the_turn():
    table = duel(gear("pistol", "right"), Item("Torch", place="left"), gear("rifle"))
    table.act("Ann", "draw")
    assert [item.place for item in table["Ann"].items] == ["holster", "belt", "both"]
    table.act("Ann", "posture", posture="prone", cover="peeking")
    assert (table.active, table["Ann"].posture, table["Ann"].cover) == ("Ann", "prone", "peeking")


def test_a_thrown_knife_lands_on_the_ground_and_can_be_picked_up():
    table = duel(gear("throwing_knife"))
    table.act("Ann", "hurling", range=3, hit=MISS, goes_on=True)
    assert (len(table["Ann"].items), len(table.fight.ground)) == (0, 1)
    table.act("Ann", "draw")
    assert (table["Ann"].items[0].place, table.fight.ground) == ("right", ())


def test_eight_opponents_are_ready_in_both_languages():
    assert len({one.name for language in ("en", "ru") for one in ready_opponents(SHIPPED, "pool", language)}) == 16


@pytest.mark.parametrize(("total", "fits"), [(24, False), (25, True), (34, True), (35, False)])
def test_initiative_takes_the_total_that_a_player_calls_out(total, fits):
    table = duel()
    while table.fight.phase != "initiative":
        table.next()
    answers = {f"initiative.{key}": Throw((1,)) for key in table.fight.characters}
    outcome = table.preview(Next(), answers | {f"initiative.{table['Ann'].id}": Throw(total=total)})
    # Ann's Reaction 4 and Wits 20 leave the d10 the totals from 25 to 34.
    assert outcome.ready == fits
    assert not fits or outcome.fight.characters[table["Ann"].id].memory(InitiativeRoll).die == total - 24


def test_one_who_is_out_leaves_the_front_of_the_target_list():
    table = duel()
    table.edit("Bob", out=True)
    target = question(look(table), "target")
    assert [words(option.label) for option in target.options] == ["Cy", "Bob"]
    assert target.value == str(table["Cy"].id)


@pytest.mark.parametrize(("change", "goes_out"), [(0, True), (1, False)])
def test_a_modifier_on_body_changes_the_harm_that_one_can_bear(change, goes_out):
    table = duel(bob={"body": 3})
    bob, boost = table["Bob"].id, Modifier(figure="body", amount=change)
    table.do(SetEffect(TimedEffect("Tonic", 3, "end", bob, bob, modifiers=(boost,))))
    heavy_leg = look(table, hit=Throw(total=5), **{"wound.part": "leg"})
    assert question(heavy_leg, "wound.out").value == goes_out


def test_the_attack_on_a_second_named_target_is_under_way():
    table, order = duel(), PoolOrder()
    assert not order.under_way(table.rules, table.fight, table["Ann"])
    table.act("Ann", "shooting", range=8, several_targets=True, hit=MISS)
    assert order.under_way(table.rules, table.fight, table["Ann"]) == "shooting"
    table.act("Ann", "shooting", range=8, hit=MISS)
    assert not order.under_way(table.rules, table.fight, table["Ann"])


def test_the_dice_beside_an_attacks_name_are_its_whole_pool():
    table = duel(ann={"penalty_tokens": 1})
    assert words(look(table, "wrestling").note) == "7 dice"
