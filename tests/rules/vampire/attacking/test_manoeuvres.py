"""Holds, bites, the stake, automatic fire, blindness and numbers."""

import pytest

from tests.rules.vampire.vampires import MISS, declaring, fight, kindred, next_turn, shown, started, typed
from tests.support.fight_driver import Refused, question
from tracker.rules.character import Marker
from tracker.rules.commands import Act
from tracker.rules.commands.edits import Edit
from tracker.rules.items import Item, Weapon
from tracker.rules.questions import Throw
from tracker.rules.vampire import health
from tracker.rules.vampire.attacking import holds
from tracker.rules.vampire.attacking.damage import Hurt
from tracker.wording import words

STRONG = {"strength": 4, "brawl": 3, "melee": 1}
NO_HARM = typed(hit=1, damage=0)


def gripping(kind, **victim):
    table = fight(kindred("A", "knife", **STRONG), kindred("B", "knife", **victim), kindred("C"), dice=(10, 5, 1))
    table.act("A", kind, NO_HARM)
    return table


def allowed(table, name):
    previews = {action.id: table.preview(Act(table[name].id, action.id)) for action in table.actions}
    usable = {key for key, outcome in previews.items() if not outcome.objections}
    return usable - {"raise", "frenzy", "rotschreck", "roll", "heal", "pass", "wait"}


@pytest.mark.parametrize(
    ("action", "pool", "difficulty", "damage"),
    [
        ("clinch", 7, 6, 4),
        ("hold", 7, 6, None),
        ("tackle", 7, 7, 5),
        ("sweep", 5, 7, 4),
        ("disarm", 3, 7, None),
        ("stake", 3, 9, 5),
    ],
)
def test_the_figures_of_each_manoeuvre(action, pool, difficulty, damage):
    figures = shown(fight(kindred("A", "stake", **STRONG), kindred("B", "knife")), action)
    assert (figures["pool"], figures["difficulty"], figures.get("damage")) == (pool, difficulty, damage)


def test_potence_is_dice_or_successes_on_every_roll_of_strength():
    table = fight(kindred("A", potence=2, **STRONG), kindred("B"))
    assert shown(table, "hold")["pool"] == 9 and shown(table, "hold", potence=True)["pool"] == 7
    table.act("A", "hold", hit=Throw((1,) * 7), potence=True)
    assert holds.is_held(table.fight, table["B"].id)


def test_a_weapon_may_hit_by_strength():
    maul = Item("Maul", weapon=Weapon("melee", by_strength=True))
    assert shown(fight(kindred("A", maul, **STRONG), kindred("B")), "attack")["pool"] == 5


def test_in_a_clinch_either_may_only_crush_bite_or_escape_and_the_bite_waits_a_turn():
    table = gripping("clinch")
    assert allowed(table, "B") == {"squeeze", "escape"}
    assert allowed(next_turn(table, (10, 5, 1)), "A") == {"squeeze", "attack", "feed", "release"}
    assert question(table.preview(Act(table["A"].id, "attack")), "item").value == "bite"
    table.act("A", "squeeze", typed(damage=4, soak=0))
    assert health.marks(table["B"]) == "//" and allowed(table, "B") == {"squeeze", "attack", "feed", "escape"}


def test_a_held_one_can_only_try_to_escape_and_needs_more_successes():
    table = gripping("hold")
    assert allowed(table, "B") == {"escape"} and not health.marks(table["B"])
    outcome = table.act("B", "escape", typed(roll=2, resist_roll=2))
    assert [(one.count, one.by) for one in outcome.questions if one.id.endswith("roll")] == [(3, 3), (7, 1)]
    assert holds.is_held(table.fight, table["B"].id)
    next_turn(table, (10, 5, 1)).next()
    table.act("B", "escape", typed(roll=3, resist_roll=2))
    assert not holds.holds_of(table.fight, table["A"].id)


def test_a_held_target_gives_two_dice_and_cannot_defend():
    table = gripping("hold")
    table.next()
    at_b = {"target": str(table["B"].id)}
    assert shown(table, "attack", "C", **at_b)["pool"] == 5
    with pytest.raises(Refused, match="hold prevents"):
        table.act("C", "attack", MISS | at_b | {"defence.variant": "dodge"})


def test_a_hold_ends_when_it_is_let_go_or_either_goes_out():
    table = gripping("hold")
    table.act("A", "release")
    assert not holds.holds_of(table.fight, table["B"].id) and table.active == "B"
    table = gripping("hold")
    table.do(Hurt(table["A"].id), {"levels": 7})
    assert not holds.holds_of(table.fight, table["B"].id)
    next_turn(table, (10, 5, 1)).do(Edit(table["A"].with_traits("vampire", bashing=0)), typed(initiative_1=9))
    assert not table["A"].out and not holds.holds_of(table.fight, table["B"].id)


def test_a_simultaneous_hold_does_not_stop_the_tied_action():
    table = fight(kindred("A"), kindred("B", "knife"), dice=(5, 5))
    table.act("A", "hold", NO_HARM)
    table.act("B", "attack", MISS)
    assert "B attacks A (Knife)" in table.log


@pytest.mark.parametrize(("theirs", "own", "postures"), [(0, 1, ("standing", "prone")), (1, 0, ("prone", "standing"))])
def test_in_a_tackle_both_roll_at_seven_and_a_target_who_stays_up_is_off_balance_next_turn(theirs, own, postures):
    table = fight(kindred("A"), kindred("B"))
    outcome = table.act("A", "tackle", NO_HARM | typed(balance=theirs) | {"own_balance": Throw(total=own)})
    assert words(question(outcome, "balance").note) == "difficulty 7"
    assert (table["A"].posture, table["B"].posture) == postures
    difficulties = [shown(table, "attack", "B")["difficulty"]]
    assert shown(next_turn(table), "attack", item="bite")["pool"] == 4 and "feed" in allowed(table, "A")
    difficulties += shown(table, "attack", "B")["difficulty"], shown(next_turn(table), "attack", "B")["difficulty"]
    assert difficulties == [6, 6 + theirs, 6] and "feed" not in allowed(table, "A")


def test_a_sweep_fells_on_a_failed_roll_at_eight_and_getting_up_takes_the_action():
    table = fight(kindred("A"), kindred("B"))
    assert words(question(table.act("A", "sweep", NO_HARM | typed(balance=0)), "balance").note) == "difficulty 8"
    with pytest.raises(Refused, match="getting up"):
        table.act("B", "attack", MISS, metres=3)
    table.act("B", "move")
    assert table["B"].posture == "standing"


@pytest.mark.parametrize(("damage", "dropped"), [(2, []), (3, ["Axe"])])
def test_damage_above_the_targets_strength_disarms_and_never_harms(damage, dropped):
    table = fight(kindred("A", "sword"), kindred("B", "axe"))
    table.act("A", "disarm", typed(hit=1, damage=damage))
    assert [words(item.name) for item in table.fight.ground] == dropped and not health.marks(table["B"])


def test_a_bite_adds_a_die_and_drinks_three_a_turn_until_the_mortal_is_out_and_then_dead():
    table = gripping("hold", vampire=0, bashing=1)
    table.do(Edit(table["A"].with_traits("vampire", blood=2)))
    assert shown(next_turn(table, (10, 5, 1)), "feed")["pool"] == 2 + 3 + 1 + 2
    with pytest.raises(Refused, match="at most 3"):
        table.act("A", "feed", typed(hit=1), points=4)
    states = []
    for _ in range(3):
        table.act("A", "feed", typed(hit=1), points=3)
        states.append((health.state(table["B"]), table["A"].trait("vampire", "blood")))
        next_turn(table, (10, 5, 1))
    assert states == [("up", 5), ("incapacitated", 8), ("dead", 10)] and health.marks(table["B"]) == "/"


@pytest.mark.parametrize(("blood", "wounds", "offered"), [(2, 0, 3), (9, 0, 1), (2, 7, 2)])
def test_feeding_offers_no_more_than_the_pool_takes_and_not_a_mortals_last_point(blood, wounds, offered):
    table = gripping("hold", vampire=0)
    table.do(Edit(table["A"].with_traits("vampire", blood=blood)))
    table.do(Edit(table["B"].with_traits("vampire", blood_lost=wounds)))
    outcome = next_turn(table, (10, 5, 1)).preview(Act(table["A"].id, "feed"))
    assert question(outcome, "points").value == offered


def test_feeding_offers_one_who_cannot_resist_rather_than_one_who_can():
    table = fight(kindred("A"), kindred("B"), kindred("C", vampire=0, bashing=7))
    outcome = table.preview(Act(table["A"].id, "feed"))
    assert question(outcome, "target").value == str(table["C"].id) and not outcome.objections
    assert not any(option.folded for option in question(outcome, "target").options)


def test_a_declared_attack_that_a_hold_stops_is_logged_when_it_is_dropped():
    table = declaring(kindred("A", **STRONG), kindred("B", "knife"))
    table.act("B", "attack")
    started(table).act("A", "hold", NO_HARM)
    assert "A (Knife)" in words(table.next().events[0].text)


def test_after_a_blow_the_shot_back_is_at_point_blank():
    table = fight(kindred("A", "knife"), kindred("B", "heavy_pistol"))
    table.act("A", "attack", MISS)
    assert shown(table, "attack", "B")["difficulty"] == 4


def test_drinking_from_a_vampire_takes_their_pool():
    table = next_turn(gripping("clinch", blood=2), (10, 5, 1))
    table.act("A", "feed", typed(hit=1), points=2)
    assert table["B"].trait("vampire", "blood") == 0 and not table["B"].out


@pytest.mark.parametrize(("vampire", "damage", "paralysed"), [(1, 3, False), (1, 4, True), (0, 4, False)])
def test_three_levels_after_soak_paralyse_a_vampire(vampire, damage, paralysed):
    table = fight(kindred("A", "stake"), kindred("B", vampire=vampire))
    table.act("A", "stake", typed(hit=1, damage=damage, soak=1))
    assert table["B"].out == health.is_staked(table["B"]) == paralysed


def test_a_paralysed_one_is_hit_without_a_roll_until_the_stake_is_pulled():
    table = fight(kindred("A", "sword"), kindred("B", staked=1), kindred("C"))
    assert table.preview(Act(table["A"].id, "attack"), {"target": str(table["B"].id)}).question.id == "damage"
    table.do(Edit(health.unstaked(table["B"])), typed(initiative_3=9))
    assert not table["B"].out


def test_automatic_fire_needs_half_a_magazine_and_empties_it():
    table = fight(kindred("A", "assault_rifle"), kindred("B", "small_smg"))
    table.act("A", "attack", MISS, automatic=True)
    assert table["A"].items[0].weapon.rounds == 0
    for _ in range(3):
        table.act("B", "attack", MISS, burst=True)
        next_turn(table).next()
    for action, answers in (("attack", {"automatic": True}), ("strafe", {})):
        with pytest.raises(Refused, match="half a magazine"):
            table.act("B", action, MISS | answers)


@pytest.mark.parametrize(("others", "hits", "dice"), [("", 7, [9]), ("C", 7, [10, 9]), ("CD", 2, [7, 7])])
def test_a_strafing_is_shared_evenly_and_a_lone_target_gets_half(others, hits, dice):
    table = fight(kindred("A", "assault_rifle"), *(kindred(name) for name in "BCD"))
    strip = {f"strip{at}": str(table[name].id) for at, name in enumerate(others, 1)}
    outcome = table.preview(Act(table["A"].id, "strafe"), typed(hit=hits) | strip)
    assert (outcome.figures["pool"].value, outcome.figures["difficulty"].value) == (13, 8)
    assert [one.count for one in outcome.questions if one.id.endswith(".damage")] == dice


def test_dodging_a_strafing_is_at_one_more():
    table = declaring(kindred("A", "assault_rifle"), kindred("B"))
    table.act("B", "defend")
    outcome = started(table).preview(Act(table["A"].id, "strafe"), typed(hit=4))
    assert words(outcome.question.note) == "difficulty 7" and outcome.question.by == table["B"].id


def test_the_blind_fight_at_two_more():
    table = declaring(kindred("A"), kindred("B"))
    for name in "AB":
        table.edit(name, markers=(Marker("blind", "blind"),))
    table.act("B", "defend")
    figures = shown(started(table), "attack")
    assert (figures["difficulty"], figures["defence.difficulty"]) == (8, 8)


@pytest.mark.parametrize(("foes", "difficulty"), [(1, 6), (2, 7), (5, 10), (6, 10)])
def test_each_close_opponent_after_the_first_adds_one_up_to_four(foes, difficulty):
    brawlers = (kindred(f"B{number}") for number in range(foes))
    table = declaring(kindred("A"), kindred("Gun", "rifle"), *brawlers, dice=(10, *[1] * 7))
    while table.active != "A":
        table.act(table.active, "attack")
    assert shown(table, "attack")["difficulty"] == difficulty
    table.act("A", "full_defence")
    table.act("Gun", "pass")
    outcome = table.preview(Act(table["B0"].id, "attack"), typed(hit=1))
    assert words(outcome.question.note) == f"difficulty {difficulty}"


def test_a_manoeuvre_and_a_trait_that_the_gm_adds_play_with_no_code():
    name = {"en": "Head butt", "ru": "Удар головой"}
    house_rules = {
        "vampire/traits/house_1": {"name": name | {"en": "Savate"}, "group": name, "default": 4},
        "vampire/manoeuvres/house_2": {"name": name, "attribute": "stamina", "ability": "house_1", "damage": 2},
    }
    table = fight(kindred("A"), kindred("B", vampire=0), house_rules=house_rules)
    figures = table.act("A", "house_2", typed(hit=1, damage=2, soak=0)).figures
    assert (figures["pool"].value, figures["damage"].value, health.marks(table["B"])) == (6, 4, "//")
    assert shown(table, "roll", first="wits", second="house_1")["pool"] == 6
