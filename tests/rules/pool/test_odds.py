"""The odds that an attack shows, against every way its dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.rules.pool.duel import duel, look, reasons
from tracker.rules.commands import Act
from tracker.rules.presets import resolve
from tracker.rules.questions import Throw
from tracker.wording import words

COINS = {"pool/amounts/die/value": 2, "pool/amounts/success_from/value": 2}


def every_ending(table, answers, chance=Fraction(1)):
    outcome = resolve(table.rules, table.fight, Act(table["Ann"].id, "melee"), answers)
    if (roll := outcome.question) is None:
        yield outcome.fight.characters[table["Bob"].id], chance
        return
    for faces in product(range(1, roll.sides + 1), repeat=roll.count):
        yield from every_ending(table, answers | {roll.id: Throw(faces)}, chance / roll.sides**roll.count)


def shown(outcome):
    (odds,) = (work_out() for work_out in outcome.odds)
    return {words(label): chance for label, chance in (*odds.chances, *odds.bars)}


@pytest.mark.parametrize(
    ("dice", "answers", "house_rules"),
    [
        (1, {"defence_dice": 1}, None),
        (3, {"called_shot": True, "called_shot_penalty": 0, "aimed_at": "arm"}, None),
        (5, {"defence_dice": 1}, COINS),
        (6, {"defence_dice": 2, "called_shot": True, "called_shot_penalty": 0, "aimed_at": "head"}, COINS),
        (2, {"defence_dice": 2, "helpless": True}, COINS),
    ],
)
def test_the_odds_equal_every_roll_played_through(dice, answers, house_rules):
    table = duel(ann={"melee": dice, "body": 0}, house_rules=house_rules)
    counted = Counter(dict.fromkeys(("miss", "light", "medium", "heavy"), 0))
    for bob, chance in every_ending(table, answers):
        counted[bob.wounds[0].severity if bob.wounds else "miss"] += chance
        counted["to hit"] += chance * len(bob.wounds)
        counted["to take out"] += chance * bob.out
    expected = {name: float(chance) for name, chance in counted.items()}
    assert shown(look(table, "melee", **answers)) == pytest.approx(expected, abs=1e-12)


def test_sixty_dice_have_odds_and_one_more_is_refused():
    table = duel(ann={"shooting": 56})
    assert shown(look(table))["miss"] == 0.5**60
    too_many = look(table, aimed_turns=1)
    assert "61 dice" in reasons(too_many)
    assert not too_many.odds
    assert "from 0 to 60" in reasons(look(table, defence_dice=61))
