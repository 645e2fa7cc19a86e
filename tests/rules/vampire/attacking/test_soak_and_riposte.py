import pytest

from tests.rules.vampire.powers.casting import has, rolls
from tests.rules.vampire.vampires import MISS, declaring, fight, kindred, shown, started, typed
from tests.support.fight_driver import Refused
from tracker.rules.commands import Act
from tracker.wording import words

TO_THE_LETTER = {"vampire/switches/armour_soaks_all/value": False}


@pytest.mark.parametrize(("house_rules", "dice"), [(None, 4), (TO_THE_LETTER, 0)])
def test_to_the_letter_a_ghoul_does_not_soak_lethal(house_rules, dice):
    table = fight(kindred("A", "knife"), kindred("B", ghoul=1, stamina=3, fortitude=1), house_rules=house_rules)
    assert shown(table, "attack")["soak"] == dice


def test_the_gm_adjusts_a_soak_and_lets_a_called_shot_pass_the_armour():
    table = fight(kindred("A", "knife"), kindred("B", "armour_3"))
    answers = ({}, {"more_soak": -2}, {"called": "head"}, {"called": "head", "past_armour": True})
    assert [shown(table, "attack", **one)["soak"] for one in answers] == [5, 3, 5, 2]


def parrying(attacker_has, defender_has):
    table = declaring(kindred("A", *attacker_has), kindred("B", defender_has, melee=4))
    table.act("B", "defend", variant="parry")
    return started(table)


def test_a_blade_that_beats_a_brawl_attack_rolls_its_damage_and_the_margin():
    table, answers = parrying([], "sword"), typed(hit=1, defence_roll=4)
    assert rolls(table, "A", "attack", answers)["riposte.damage"] == (2 + 2 + 3, 6)
    table.act("A", "attack", answers | typed(riposte_damage=3, riposte_soak=1))
    assert has(table, "A", "lethal") == 2


@pytest.mark.parametrize(
    ("attacker_has", "defender_has", "parried"), [([], "sword", 1), ([], "club", 4), (["knife"], "sword", 4)]
)
def test_no_riposte_on_a_tie_with_a_club_or_against_a_weapon(attacker_has, defender_has, parried):
    asked = rolls(parrying(attacker_has, defender_has), "A", "attack", typed(hit=1, defence_roll=parried))
    assert set(asked) == {"hit", "defence.roll"}


def test_a_shot_reaches_exactly_twice_the_range():
    table = fight(kindred("A", "light_pistol"), kindred("B"))
    assert [shown(table, "attack", range=metres)["difficulty"] for metres in (20, 20.1, 40)] == [6, 8, 8]
    with pytest.raises(Refused, match="40 m at most"):
        table.act("A", "attack", MISS, range=40.1)
    table.act("A", "attack", MISS, range=40)


@pytest.mark.parametrize(("of_the_dice", "damage"), [(1, 3), (0, 2), (-1, 2)])
def test_typed_successes_are_of_the_dice_and_willpower_adds_its_own_in_view(of_the_dice, damage):
    table, answers = fight(kindred("A"), kindred("B")), typed(hit=of_the_dice) | {"willpower": True}
    asked = {one.id: one for one in table.preview(Act(1, "attack"), answers).questions}
    assert asked["damage"].count == damage and "Willpower adds 1" in words(asked["hit"].note)
