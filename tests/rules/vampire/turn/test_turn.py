from functools import partial

import pytest

from tests.rules.vampire.vampires import MISS, declaring, fight, kindred, next_turn, started, typed
from tests.support.fight_driver import Refused, question
from tracker.rules.character import Power
from tracker.rules.commands import Act
from tracker.rules.commands.edits import Add, Edit, Remove
from tracker.rules.commands.ending import End
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.items import Item, Weapon
from tracker.rules.memories import InitiativeRoll
from tracker.rules.questions import Throw
from tracker.rules.vampire.attacking.damage import Hurt
from tracker.rules.vampire.preset import Reflex


def pool_of(table, name, **answers):
    return table.preview(Act(table[name].id, "attack"), answers).figures["pool"].value


def misses_until_the_turn_ends(table):
    order = []
    while table.fight.phase != "initiative":
        order.append((table.fight.phase, table.active))
        table.act(table.active, "attack", MISS)
    return order


def test_the_slowest_declares_first_and_the_fastest_acts_first():
    table = declaring(kindred("A"), kindred("B"), kindred("C"), dice=(5, 9, 1))
    order = misses_until_the_turn_ends(table)
    assert order == [("declare", name) for name in "CAB"] + [("act", name) for name in "BAC"]


def test_a_wound_reorders_only_from_the_next_turn():
    table = fight(kindred("A"), kindred("B"), kindred("C"), dice=(10, 6, 5))
    table.do(Hurt(table["B"].id), {"kind": "lethal", "levels": 4})
    assert [name for _, name in misses_until_the_turn_ends(table)] == ["A", "B", "C"]
    assert [name for _, name in misses_until_the_turn_ends(next_turn(table, (10, 6, 5)))] == ["A", "C", "B"]


def test_initiative_may_be_kept_from_turn_to_turn():
    kept = {"common/switches/initiative_each_turn/value": False}
    table = fight(kindred("A"), kindred("B"), dice=(1, 9), house_rules=kept)
    table.next()
    table.next()
    assert (table.fight.turn, table.fight.phase, table.active) == (2, "declare", "A")


def test_a_newcomer_rolls_and_takes_a_place_in_the_turn():
    table = fight(kindred("A"), kindred("B"))
    arrival = Add(((kindred("C"), 1),))
    table.do(arrival, {table.preview(arrival).question.id: Throw((5,))})
    assert [name for _, name in misses_until_the_turn_ends(table)] == ["A", "C", "B"]


def test_someone_felled_by_a_simultaneous_blow_still_strikes_with_a_whole_pool():
    table = fight(kindred("A", "axe"), kindred("B", "axe", vampire=0), dice=(5, 5))
    table.act("A", "attack", typed(hit=1, damage=8))
    assert table["B"].out and table.active == "B" and pool_of(table, "B") == 3
    table.act("B", "attack", typed(hit=1, damage=7, soak=0))
    assert table["A"].out


def test_someone_felled_by_a_faster_blow_does_not():
    table = fight(kindred("A", "axe"), kindred("B", vampire=0), dice=(6, 5))
    table.act("A", "attack", typed(hit=1, damage=8))
    assert table.fight.turn == 2


def test_someone_waiting_steps_in_ahead_of_the_slower_and_only_once():
    table = fight(kindred("A"), kindred("B"), kindred("C"), dice=(10, 5, 1))
    table.act("A", "wait")
    table.act("B", "attack", MISS)
    table.act("A", "attack", MISS)
    assert table.active == "C" and "A steps in" in table.log
    with pytest.raises(Refused, match="not their turn"):
        table.act("A", "attack", MISS)


def test_nobody_waits_or_steps_in_before_their_own_slot():
    table = fight(kindred("A"), kindred("B"))
    for action in ("wait", "attack"):
        with pytest.raises(Refused, match="not their turn"):
            table.act("B", action, MISS)


def test_a_wait_keeps_the_declaration_for_a_last_call_and_lapses_with_the_turn():
    table = declaring(kindred("A"), kindred("B"))
    table.next()
    table.act("A", "attack")
    table.act("A", "wait")
    table.next()
    assert table.active == "A" and [plan.action for plan in table["A"].turn.plans] == ["attack"]
    table.next()
    assert "A waits out the turn" in table.log
    with pytest.raises(Refused, match="not their turn"):
        next_turn(table, (1, 10)).act("A", "attack", MISS)


def test_a_wait_lasts_into_the_extra_actions():
    table = fight(kindred("A"), kindred("B", celerity=1))
    table.act("A", "wait")
    table.act("B", "celerity")
    table.next()
    table.act("A", "wait")
    assert (table.fight.phase, table.active) == ("extra", "B")
    table.act("A", "attack", MISS)
    assert table.active == "B" and "A steps in" in table.log


@pytest.mark.parametrize(
    ("switched_off", "order"), [("", "BABA"), ("extra_by_rating", "ABAB"), ("extra_in_rotation", "BBAA")]
)
def test_extra_actions_go_by_rating_in_rotation(switched_off, order):
    house_rules = {f"vampire/switches/{switched_off}/value": False} if switched_off else None
    table = fight(kindred("A", celerity=2), kindred("B", celerity=2, wits=3), house_rules=house_rules)
    for name in "AB":
        table.act(name, "celerity", actions=2)
    assert "".join(name for phase, name in misses_until_the_turn_ends(table) if phase == "extra") == order


def test_celerity_adds_dots_until_blood_turns_them_into_actions_beyond_the_blood_limit():
    table = fight(kindred("A", celerity=3), kindred("B"))
    assert table["A"].memory(InitiativeRoll).rating == 7 and pool_of(table, "A") == 6
    table.act("A", "celerity", actions=2)
    assert table["A"].trait("vampire", "blood") == 8 and pool_of(table, "A") == 4
    with pytest.raises(Refused):
        table.act("A", "celerity", actions=2)


def test_several_actions_split_the_smallest_pool_but_celerity_keeps_a_whole_one():
    table = declaring(kindred("A", "sword", melee=5, brawl=3, celerity=1), kindred("B"))
    table.next()
    table.act("A", "celerity")
    table.act("A", "attack", more=True)
    table.act("A", "attack", item="punch")
    assert pool_of(table, "A") == 3
    table.act("A", "attack", MISS, share=4)
    table.next()
    assert table.fight.phase == "extra" and pool_of(table, "A", item="punch") == 1
    table.act("A", "attack", MISS, item="punch")
    assert pool_of(table, "A", item="punch") == 5


def test_a_move_and_an_attack_share_one_slot_and_one_whole_pool():
    table = declaring(kindred("A"), kindred("B"))
    table.next()
    table.act("A", "move", metres=10, free=True)
    table.act("A", "attack")
    table.act("A", "move", table["A"].turn.plans[0].answers)
    assert table.active == "A" and pool_of(table, "A") == 3 and "jog 10 m" in table.log


@pytest.mark.parametrize(("metres", "warned"), [(13, False), (14, True)])
def test_an_attacker_is_only_warned_past_half_a_run(metres, warned):
    outcome = fight(kindred("A"), kindred("B")).act("A", "attack", MISS, metres=metres)
    assert ("warning" in outcome.figures) == warned


def test_nobody_outruns_a_run():
    with pytest.raises(Refused, match="26 m"):
        fight(kindred("A")).act("A", "move", metres=27)


def test_a_discipline_costs_blood_and_leaves_a_timed_effect():
    table = fight(kindred("A", powers=(Power("Presence", 2, 1),)), kindred("B"))
    table.act("A", "discipline", target=str(table["B"].id), effect="awe", turns=1)
    assert [(effect.name, effect.bearer) for effect in table.fight.effects] == [("awe", table["B"].id)]
    assert table["A"].trait("vampire", "blood") == 9
    assert not next_turn(table).fight.effects


def test_a_failed_discipline_leaves_nothing():
    table = fight(kindred("A", powers=(Power("Dominate"),)))
    table.act("A", "discipline", typed(roll=1), rolls=True, needed=2)
    assert not table.fight.effects and "failure" in table.log


def test_a_declaration_spends_nothing_yet():
    table = declaring(kindred("A", "rifle", potence=1), kindred("B"), dice=(1, 10))
    before = table["A"]
    table.act("A", "attack", willpower=True)
    assert (table["A"].sheets, table["A"].items) == (before.sheets, before.items)


def test_a_declared_attack_on_someone_who_has_since_fallen_is_questioned():
    table = declaring(kindred("A"), kindred("B"), kindred("C"), dice=(1, 10, 5))
    table.act("A", "attack")
    started(table).do(Hurt(table["B"].id), {"levels": 7})
    table.next()
    with pytest.raises(Refused, match="B is out"):
        table.act("A", "attack", table["A"].turn.plans[0].answers | MISS)
    table.act("A", "attack", MISS, target=str(table["C"].id))
    assert "A attacks C" in table.log


def test_full_defence_takes_the_whole_turn():
    table = declaring(kindred("A"), kindred("B"), dice=(1, 10))
    table.act("A", "attack", more=True)
    with pytest.raises(Refused, match="whole turn"):
        table.act("A", "full_defence")


def defence_dice(table, name="A", **answers):
    outcome = table.act(name, "attack", typed(hit=1, defence_roll=1) | answers)
    return question(outcome, "defence.roll").count


def test_full_defence_meets_every_attack_with_a_die_fewer():
    table = declaring(kindred("A", athletics=3), kindred("B"), kindred("C"), dice=(1, 5, 4))
    table.act("A", "full_defence")
    started(table)
    assert [defence_dice(table, "B"), defence_dice(table, "C")] == [5, 4]
    assert table.fight.turn == 2


def test_a_declared_defence_is_rolled_when_the_attack_comes_and_splits_the_pool():
    table = declaring(kindred("A"), kindred("B", athletics=3, brawl=4))
    table.act("B", "defend", more=True)
    table.act("B", "attack")
    assert defence_dice(started(table)) == 3
    assert pool_of(table, "B") == 2


@pytest.mark.parametrize(("way", "points"), [({"defence.abort_by": "point"}, 4), (typed(defence_abort=1), 5)])
def test_aborting_takes_willpower_and_the_action(way, points):
    table = fight(kindred("A"), kindred("B"))
    assert defence_dice(table, **{"defence.variant": "dodge"}, **way) == 3
    assert table["B"].trait("vampire", "willpower_points") == points and table.fight.turn == 2


def test_a_failed_willpower_roll_gives_no_defence_and_keeps_the_action():
    table = fight(kindred("A"), kindred("B"))
    outcome = table.act("A", "attack", typed(hit=1, defence_abort=0, damage=0) | {"defence.variant": "dodge"})
    assert question(outcome, "defence.roll") is None and table.active == "B"


def test_a_spent_action_cannot_be_given_up_but_one_of_celerity_defends_freely():
    table = fight(kindred("A", celerity=1), kindred("B"))
    table.act("A", "other")
    with pytest.raises(Refused, match="no action left"):
        defence_dice(table, "B", **{"defence.variant": "dodge", "defence.abort_by": "point"})
    table.act("A", "celerity")
    assert defence_dice(table, "B", **{"defence.variant": "dodge"}) == 3
    assert table.fight.turn == 2 and table["A"].trait("vampire", "willpower_points") == 5


@pytest.mark.parametrize(("vampire", "damage", "dazed"), [(0, 2, False), (0, 3, True), (1, 4, False), (1, 5, True)])
def test_a_heavy_blow_costs_the_next_turn_and_no_other(vampire, damage, dazed):
    table = fight(kindred("A", "club"), kindred("B", vampire=vampire))
    table.act("A", "attack", typed(hit=1, damage=damage, soak=0))
    assert table.active == "B"
    next_turn(table).next()
    assert (table.active != "B") == dazed
    next_turn(table).next()
    assert table.active == "B"


def test_a_declared_attack_with_no_dice_left_can_be_let_go():
    table = declaring(kindred("A"), kindred("B"))
    table.next()
    table.act("A", "attack")
    table.do(Hurt(table["A"].id), {"kind": "lethal", "levels": 6})
    with pytest.raises(Refused, match="no dice"):
        table.act("A", "attack")
    table.act("A", "pass")
    assert table.active == "B" and not table["A"].turn.plans and "A does nothing" in table.log


def test_celerity_that_is_let_go_still_defends():
    table = fight(kindred("A", celerity=3), kindred("B", celerity=1))
    table.act("A", "celerity", actions=2)
    table.act("B", "celerity")
    table.next()
    table.next()
    table.act("A", "pass")
    assert (table.fight.phase, table.active) == ("extra", "B")
    table.act("B", "attack", typed(hit=1, defence_roll=1) | {"defence.variant": "dodge"})
    assert "fended off" in table.log and table.fight.turn == 2


def test_the_odds_of_a_whole_pool_go_once_it_is_to_be_split():
    table = declaring(kindred("A"), kindred("B"))
    attack = Act(table["B"].id, "attack")
    assert table.preview(attack).odds and not table.preview(attack, {"more": True}).odds


def test_the_last_unarmed_attack_is_offered_again():
    table = fight(kindred("A", "knife"), kindred("B"))
    table.act("A", "attack", MISS, item="kick")
    assert question(next_turn(table).preview(Act(table["A"].id, "attack")), "item").value == "kick"


@pytest.mark.parametrize("name", ["Bite", "укус"])
def test_a_natural_weapon_on_the_sheet_replaces_the_usual_one(name):
    table = fight(kindred("A", Item(name, place="body", weapon=Weapon("brawl", damage=2))), kindred("B"))
    options = question(table.preview(Act(table["A"].id, "attack")), "item").options
    assert [option.id for option in options] == [str(table["A"].items[0].id), "punch", "kick"]


def test_the_end_of_a_fight_logs_each_track_and_only_the_blood_that_matters():
    table = fight(kindred("A", blood=4), kindred("B", vampire=0, willpower=3))
    table.do(Hurt(table["A"].id), {"kind": "lethal", "levels": 8})
    table.do(Hurt(table["B"].id), {"kind": "bashing", "levels": 2})
    table.do(End())
    assert "torpor, 7 lethal, blood 4/10, Willpower 5/5" in table.log
    assert "B: still standing, 2 bashing, Willpower 3/3" in table.log


@pytest.mark.parametrize(
    "command", [Hurt, partial(Reflex, action="heal"), TagWound, TagMarker, TagEffect, Remove, Edit]
)
def test_a_menu_that_outlives_its_character_gets_a_refusal(command):
    table = fight(kindred("A"), kindred("B"))
    gone = table["B"]
    table.do(Remove(gone.id))
    with pytest.raises(Refused, match="no longer in the fight"):
        table.do(command(gone if command is Edit else gone.id))
