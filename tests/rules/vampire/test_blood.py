"""Blood for Attributes and for healing, ghouls, and the Beast."""

import pytest

from tests.rules.vampire.vampires import MISS, declaring, fight, kindred, next_turn, shown, started, typed
from tests.support.fight_driver import Refused, question
from tracker.rules.commands import Act, Next
from tracker.rules.memories import InitiativeRoll
from tracker.rules.party.fighters import as_member
from tracker.rules.questions import Throw
from tracker.rules.turn.repeating import LastAction
from tracker.rules.vampire import health
from tracker.rules.vampire.attacking.damage import Hurt
from tracker.rules.vampire.preset import Reflex
from tracker.rules.vampire.state import Beast


def blood(table, name="A"):
    return table[name].trait("vampire", "blood")


def test_blood_raises_an_attribute_with_no_action_and_within_the_turns_limit():
    table = fight(kindred("A"), kindred("B"))
    table.act("A", "raise", variant="strength")
    assert (table.active, blood(table), shown(table, "attack")["damage"]) == ("A", 9, 3)
    with pytest.raises(Refused, match="limited to 1"):
        table.act("A", "raise", variant="dexterity")
    assert table["A"].trait("vampire", "strength") == 2 and not as_member(table["A"], 1).markers


def test_raised_dexterity_and_stamina_reach_every_figure_that_reads_them():
    table = fight(kindred("A", generation=9), kindred("B"))
    for attribute in ("dexterity", "stamina"):
        table.act("A", "raise", variant=attribute)
    assert shown(table, "attack")["pool"] == 4 and shown(table, "attack", "B")["soak"] == 3
    table.act("A", "move", metres=29)
    assert next_turn(table)["A"].memory(InitiativeRoll).rating == 5


@pytest.mark.parametrize(("generation", "lasting"), [(8, 6), (7, 7), (6, 8)])
def test_dots_past_one_above_the_generations_maximum_last_three_turns(generation, lasting):
    table = fight(kindred("A", generation=generation, strength=lasting - 1), kindred("B"))
    table.act("A", "raise", variant="strength", dots=3)
    strengths = [shown(table, "attack")["damage"], *(shown(next_turn(table), "attack")["damage"] for _ in range(4))]
    assert strengths == [lasting + 2] * 3 + [lasting] * 2


def test_nothing_is_raised_over_ten_and_a_mortal_raises_nothing():
    table = fight(kindred("A", generation=4, strength=9), kindred("B", vampire=0))
    with pytest.raises(Refused, match="10 at most"):
        table.act("A", "raise", dots=2)
    with pytest.raises(Refused, match="not a vampire"):
        table.act("B", "raise")


def test_healing_at_rest_takes_the_turn():
    table = declaring(kindred("A"), kindred("B", lethal=2))
    table.act("B", "heal")
    assert (health.marks(table["B"]), blood(table, "B"), table.active) == ("X", 9, "A")
    with pytest.raises(Refused, match="turn healing"):
        started(table).act("A", "attack", MISS | {"defence.variant": "dodge", "defence.abort_by": "point"})
    table.act("A", "attack", MISS)
    assert table.fight.turn == 2


@pytest.mark.parametrize(("successes", "marks", "left"), [(1, "X", 9), (0, "XX", 9), (-1, "XXX", 8)])
def test_healing_while_acting_is_stamina_and_survival_at_eight(successes, marks, left):
    table = fight(kindred("A", lethal=2, stamina=3, survival=2), kindred("B"))
    figures = table.act("A", "heal", typed(roll=successes), acting=True).figures
    assert (figures["pool"].value, figures["difficulty"].value) == (4, 8)
    assert (health.marks(table["A"]), blood(table), table.active) == (marks, left, "A")


def test_someone_who_has_acted_can_only_heal_by_the_roll():
    table = fight(kindred("A", lethal=1), kindred("B"))
    table.act("A", "attack", MISS)
    assert table.preview(Reflex(table["A"].id, "heal")).question.id == "roll"
    with pytest.raises(Refused, match="something else has been done"):
        table.do(Reflex(table["A"].id, "heal"), {"acting": False})


@pytest.mark.parametrize(("gear", "soak", "marks"), [("club", 3, "///"), ("rifle", 3, "XXX"), ("claws", 1, "***")])
def test_a_ghoul_soaks_like_a_vampire_but_halves_nothing(gear, soak, marks):
    table = fight(kindred("A", gear), kindred("B", ghoul=1, fortitude=1))
    assert table.act("A", "attack", typed(hit=1, damage=3, soak=0)).figures["soak"].value == soak
    assert health.marks(table["B"]) == marks


def test_a_ghoul_holds_two_blood_spends_one_a_turn_and_dies_like_a_mortal():
    table = fight(kindred("A", ghoul=1, generation=7, bashing=1), kindred("B"))
    table.act("A", "raise")
    assert blood(table) == 1
    with pytest.raises(Refused, match="limited to 1"):
        table.act("A", "heal")
    table.do(Hurt(table["A"].id), {"kind": "lethal", "levels": 8})
    assert health.state(table["A"]) == "dead"


def test_extra_health_levels_come_first_and_carry_no_penalty():
    table = fight(kindred("A", extra_health=2, lethal=3), kindred("B"))
    assert shown(table, "attack")["pool"] == 3
    for levels, state in ((5, "up"), (1, "incapacitated"), (1, "torpor")):
        table.do(Hurt(table["A"].id), {"kind": "lethal", "levels": levels})
        assert health.state(table["A"]) == state


@pytest.mark.parametrize(("urge", "dice"), [("frenzy", 2), ("rotschreck", 4)])
def test_only_self_control_is_capped_by_the_blood_in_the_pool_and_the_gm_gives_the_difficulty(urge, dice):
    table = fight(kindred("A", self_control=4, courage=4, blood=2, lethal=4))
    assert table.preview(Act(table["A"].id, urge)).question.id == "difficulty"
    assert table.preview(Act(table["A"].id, urge), {"difficulty": 7}).question.count == dice


def test_each_success_holds_a_frenzy_off_for_a_turn_and_five_end_it():
    table = fight(kindred("A"), kindred("B"))
    key = f"frenzy.{table['A'].id}.roll"
    table.act("A", "frenzy", typed(roll=2), difficulty=7)
    next_turn(table)
    while table.fight.phase != "initiative":
        table.next()
    assert table.fight.turn == 3 and question(table.preview(Next()), key).note.values["difficulty"] == 7
    table.next(typed(initiative_1=10, initiative_2=5) | {key: typed(roll=3)["roll"]})
    assert table["A"].memory(Beast) == Beast() and "A masters the Beast" in table.log


def test_where_initiative_is_kept_the_next_action_asks_for_the_roll():
    table = fight(kindred("A"), house_rules={"common/switches/initiative_each_turn/value": False})
    table.act("A", "rotschreck", typed(roll=1), difficulty=5)
    table.next()
    assert started(table).preview(Act(table["A"].id, "move")).question.id == f"rotschreck.{table['A'].id}.roll"


def test_a_frenzy_ignores_wounds_and_fear_and_a_point_controls_one_action():
    table = fight(kindred("A", "rifle", lethal=4), kindred("B"))
    table.act("A", "rotschreck", gives_in=True)
    table.act("A", "frenzy", typed(roll=0), difficulty=6)
    assert shown(table, "attack")["pool"] == 3 and not table["A"].memory(Beast).rotschreck.rules
    with pytest.raises(Refused, match="already overcome"):
        table.act("A", "rotschreck", gives_in=True)
    with pytest.raises(Refused, match="takes a Willpower point"):
        table.act("A", "aim")
    table.act("A", "aim", control=True)
    assert table["A"].trait("vampire", "willpower_points") == 4
    assert next_turn(table)["A"].memory(InitiativeRoll).rating == 4


def test_rotschreck_only_flees_until_a_point_controls_the_turn():
    table = fight(kindred("A", celerity=1), kindred("B"))
    table.act("A", "rotschreck", typed(roll=-1), difficulty=9)
    table.act("A", "celerity")
    assert table.preview(Act(table["A"].id, "move")).ready
    with pytest.raises(Refused, match="anything but flight"):
        table.act("A", "attack", MISS)
    table.act("A", "attack", MISS, control=True)
    table.next()
    table.act("A", "attack", MISS)
    with pytest.raises(Refused, match="anything but flight"):
        next_turn(table).act("A", "attack", MISS)


def test_spending_blood_does_not_take_the_place_of_the_action_to_repeat():
    table = fight(kindred("A", celerity=1), kindred("B"))
    table.act("A", "attack", MISS)
    table.act("A", "raise")
    assert table["A"].memory(LastAction).action == "attack"


def test_an_incapacitated_vampire_heals_from_the_list_of_actions_too():
    table = fight(kindred("A", lethal=7, blood=5), kindred("B"), kindred("C"))
    assert table["A"].out
    table.act("A", "heal", {f"initiative.{table['A'].id}": Throw((1,))})
    assert (table["A"].out, table["A"].trait("vampire", "lethal")) == (False, 6)
