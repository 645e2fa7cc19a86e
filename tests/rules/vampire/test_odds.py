"""The odds against every possible roll, sent through the real resolver."""

from collections import Counter
from itertools import product

import pytest

from tests.rules.vampire.vampires import declaring, fight, kindred, typed
from tracker.rules.commands import Act
from tracker.rules.items import Item, Weapon
from tracker.rules.presets import resolve
from tracker.rules.questions import Throw
from tracker.rules.vampire import health
from tracker.rules.vampire.attacking import holds
from tracker.rules.vampire.state import Beast
from tracker.wording import words


def endings(table, command, answers, chance=1.0):
    """Every way that a command's dice can fall. Throws that the resolver reads alike are followed up once."""
    outcome = resolve(table.rules, table.fight, command, answers)
    assert not outcome.refusals
    if (roll := outcome.question) is None:
        yield outcome, chance
        return
    readings, weights = {}, Counter()
    for throw, ways in Counter(tuple(sorted(dice)) for dice in product(range(1, 11), repeat=roll.count)).items():
        answered = answers | {roll.id: Throw(throw)}
        asked = resolve(table.rules, table.fight, command, answered).questions
        reading = words(next(question.result for question in asked if question.id == roll.id))
        readings[reading] = answered
        weights[reading] += ways / 10**roll.count
    for reading, answered in readings.items():
        yield from endings(table, command, answered, chance * weights[reading])


def shown(table, command, answers):
    (odds,) = table.preview(command, answers).odds
    return {words(label): chance for label, chance in (*odds().chances, *odds().bars)}


@pytest.mark.parametrize(
    "answers",
    [
        {"dice": 3, "difficulty": 6},
        {"dice": 3, "difficulty": 8, "needed": 2, "specialty": True},
        {"dice": 2, "difficulty": 10, "needed": 2, "willpower": True},
        {"dice": 2, "difficulty": 2},
    ],
)
def test_the_odds_of_a_roll_are_exact(answers):
    table, answers, results = fight(kindred("A")), answers | {"rolls": True}, Counter()
    command = Act(table["A"].id, "other")
    for outcome, chance in endings(table, command, answers):
        results[words(outcome.figures["result"].value)] += chance
    assert shown(table, command, answers) == pytest.approx({key: results[key] for key in ("success", "botch")})


@pytest.mark.parametrize(
    ("gear", "target", "answers", "house_rules"),
    [
        ("knife", {"vampire": 0}, {"defence.variant": "dodge"}, None),
        ("knife", {}, {"potence": True, "willpower": True}, {"vampire/switches/ones_spare_damage/value": False}),
        ("claws", {"fortitude": 1}, {"defence.variant": "block", "defence.abort_by": "point"}, None),
        ("club", {}, {"specialty": True, "potence": True, "modifier": -1}, None),
    ],
)
def test_the_odds_of_an_attack_are_exact(gear, target, answers, house_rules):
    attacker = kindred("A", gear, dexterity=1, strength=0, potence=1)
    defender = kindred("B", stamina=1, dexterity=3, willpower=1, lethal=5, **target)
    table = fight(attacker, defender, house_rules=house_rules)
    command, found = Act(table["A"].id, "attack"), Counter()
    for outcome, chance in endings(table, command, answers):
        hurt = outcome.fight.characters[table["B"].id]
        found[("harm 0", "harm 1", "harm 2+")[len(health.marks(hurt)) - 5]] += chance
        found["to take out"] += chance * hurt.out
        hit = words(next(question.result for question in outcome.questions if question.id == "hit"))
        found["botch"] += chance * (hit == "botch")
        found["success"] += chance * (hit not in ("botch", "0 successes"))
    odds = shown(table, command, answers)
    assert found["to take out"] > 0
    assert {key: odds[key] for key in found} == pytest.approx(found)


def test_a_declaration_shows_its_odds_against_the_defence_already_declared():
    table = declaring(kindred("A"), kindred("B"))
    table.act("B", "full_defence")
    odds = shown(table, Act(table["A"].id, "attack"), {})
    assert odds["success"] == pytest.approx(0.74) and odds["past the defence"] < odds["success"]


def assert_exact(table, action, answers, events):
    """`events` tells, by the label of its odds, whether a thing has come about in an outcome."""
    command, found = Act(table["A"].id, action), Counter()
    for outcome, chance in endings(table, command, answers):
        for label, came_about in events.items():
            found[label] += chance * bool(came_about(outcome))
    odds = shown(table, command, answers)
    assert all(0 < chance < 1 for chance in found.values())
    assert {label: odds[label] for label in events} == pytest.approx(found)


def after(outcome, name):
    return next(one for one in outcome.fight.characters.values() if one.name == name)


def result_is(*results):
    return lambda outcome: words(outcome.figures["result"].value) in results


WEAK = {"dexterity": 1, "strength": 1, "stamina": 1, "athletics": 0, "brawl": 1, "willpower": 1}


@pytest.mark.parametrize(
    ("action", "answers", "label", "came_about"),
    [
        ("hold", {"defence.variant": "dodge"}, "past the defence", lambda one: holds.is_held(one.fight, 3)),
        ("sweep", {"defence.variant": "dodge"}, "to knock down", lambda one: after(one, "B").posture == "prone"),
        ("tackle", {}, "to knock down", lambda one: after(one, "B").posture == "prone"),
        ("disarm", {}, "to disarm", lambda one: one.fight.ground),
        ("stake", {}, "to paralyse", lambda one: after(one, "B").out),
        ("frenzy", {"difficulty": 7}, "held off", lambda one: not after(one, "A").memory(Beast).frenzy.rules),
        ("heal", {"acting": True}, "success", lambda one: not health.marks(after(one, "A"))),
        ("roll", {"resisted": True, "resist.difficulty": 8}, "success", result_is("success")),
    ],
)
def test_the_odds_of_an_effect_are_exact(action, answers, label, came_about):
    table = fight(kindred("A", "stake", bashing=1, **WEAK), kindred("B", "knife", **WEAK))
    assert_exact(table, action, answers, {label: came_about})


def test_the_odds_of_breaking_free_are_exact():
    table = fight(kindred("A", potence=1, **WEAK), kindred("B", **WEAK), dice=(1, 10))
    table.act("B", "hold", typed(hit=1))
    assert_exact(table, "escape", {"potence": True}, {"success": result_is("success")})


def test_the_odds_of_a_strafing_are_exact_for_each_target():
    gun = Item("Gun", weapon=Weapon(damage=1, adds_strength=False), tags=("burst",))
    table = fight(kindred("A", gun), kindred("B", ghoul=1, **WEAK), kindred("C", vampire=0, lethal=6))
    answers = {"modifier": -10, "strip1": str(table["C"].id)}
    events = {
        "B: to harm": lambda one: health.marks(after(one, "B")),
        "C: to take out": lambda one: after(one, "C").out,
    }
    assert_exact(table, "strafe", answers, events)
