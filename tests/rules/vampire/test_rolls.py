"""Rolls of any two traits, disciplines, and modifiers on every figure."""

import pytest

from tests.rules.vampire.vampires import declaring, fight, kindred, next_turn, shown, started, typed
from tests.support.fight_driver import Refused, question
from tracker.rules.character import Marker, Power
from tracker.rules.commands import Act
from tracker.rules.commands.ending import Reset
from tracker.rules.memories import InitiativeRoll
from tracker.rules.modifiers import Modifier
from tracker.rules.record import replace
from tracker.rules.vampire.data import VampireRules
from tracker.wording import words


@pytest.mark.parametrize(
    ("first", "second", "pool"),
    [("manipulation", "subterfuge", 5), ("dexterity", "stealth", 3), ("strength", "none", 2), ("willpower", "none", 5)],
)
def test_any_two_traits_are_rolled_with_what_bears_on_them(first, second, pool):
    sheet = {"manipulation": 4, "subterfuge": 3, "stealth": 2, "celerity": 2, "potence": 2, "lethal": 4}
    table = fight(kindred("A", "armour_2", **sheet))
    assert table.act("A", "roll", typed(roll=1), first=first, second=second).figures["pool"].value == pool
    assert table.active == "A" and shown(table, "roll")["pool"] == pool


@pytest.mark.parametrize(("theirs", "result"), [(2, "success"), (3, "failure")])
def test_a_resisted_roll_needs_more_successes_than_the_rivals_own_pool(theirs, result):
    table = fight(kindred("A"), kindred("B", perception=4, alertness=3, bashing=2))
    answers = {"first": "dexterity", "resisted": True, "resist.first": "perception"}
    outcome = table.act("A", "roll", typed(roll=3, resist_roll=theirs) | answers)
    assert (question(outcome, "resist.roll").count, question(outcome, "resist.roll").by) == (6, table["B"].id)
    assert words(outcome.figures["result"].value) == result


def test_a_sheet_older_than_a_trait_rolls_its_default():
    table = fight(kindred("A"))
    table.fight = table.fight.with_character(replace(table["A"], sheets={"vampire": {"vampire": 1, "blood": 9}}))
    assert shown(table, "frenzy", difficulty=6)["pool"] == 3


def test_a_discipline_remembers_its_roll_cost_and_effect():
    table = fight(kindred("A", powers=(Power("Presence", 2),), charisma=4, intimidation=2), kindred("B"))
    usage = {"target": str(table["B"].id), "blood": 1, "effect": "dread", "rolls": True, "difficulty": 7}
    usage |= {"first": "charisma", "second": "intimidation", "modifier1.figure": "vampire/pool", "modifier1.amount": -1}
    table.act("A", "discipline", typed(roll=1) | usage)
    assert not next_turn(table).fight.effects
    figures = table.act("A", "discipline", typed(roll=1)).figures
    assert (figures["pool"].value, figures["difficulty"].value, table["A"].trait("vampire", "blood")) == (6, 7, 8)
    assert [effect.name for effect in table.fight.effects] == ["dread"] and shown(table, "attack", "B")["pool"] == 2


def carrying(figure):
    return (Marker("note", "curse", modifiers=(Modifier(figure=figure, amount=1, game="vampire"),)),)


def every_figure(on_a=(), on_b=()):
    table = declaring(kindred("A"), kindred("B"))
    table.edit("A", markers=on_a)
    table.edit("B", markers=on_b)
    table.act("B", "defend")
    figures = shown(started(table), "attack")
    try:
        table.act("A", "move", metres=27)
    except Refused:
        figures["run"] = 26
    return figures | {"rating": next_turn(table)["A"].memory(InitiativeRoll).rating}


FIGURES = {
    "pool": "pool",
    "difficulty": "difficulty",
    "attack_dice": "pool",
    "attack_difficulty": "difficulty",
    "damage": "damage",
    "initiative": "rating",
    "metres": "run",
    "defence_dice": "defence.pool",
    "defence_difficulty": "defence.difficulty",
    "soak": "soak",
}


@pytest.mark.parametrize(("figure", "changed"), FIGURES.items())
def test_each_figure_takes_its_modifiers_and_no_other_does(figure, changed):
    plain, defends = every_figure(), figure.startswith(("defence", "soak"))
    modified = every_figure(on_b=carrying(figure)) if defends else every_figure(on_a=carrying(figure))
    assert {key for key in plain | modified if plain.get(key) != modified.get(key)} == {changed}
    assert {*FIGURES, "soak_difficulty", "frenzy_difficulty"} == set(fight(kindred("A")).rules[VampireRules].figures)


def test_every_roll_of_an_attack_is_its_owners():
    table = fight(kindred("A"), kindred("B"))
    answers = typed(hit=3, defence_abort=1, defence_roll=1, damage=2) | {"defence.variant": "dodge"}
    rolls = {one.id: one.by for one in table.preview(Act(1, "attack"), answers).questions if hasattr(one, "by")}
    assert rolls == {"hit": 1, "defence.abort": 2, "defence.roll": 2, "damage": 1, "soak": 2}


def test_a_reset_leaves_a_sheet_older_than_a_trait_its_default():
    table = fight(kindred("A"))
    table.fight = table.fight.with_character(replace(table["A"], sheets={"vampire": {"vampire": 1}}))
    table.do(Reset())
    assert table.rules[VampireRules].value(table["A"], "courage") == 3
