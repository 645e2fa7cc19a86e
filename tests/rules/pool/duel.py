"""A dice-pool fight in which Ann, with nine dice for any attack, acts first; Bob and Cy, her foes, have no defence."""

from tests.support.fight_driver import SHIPPED, Table
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Act
from tracker.rules.pool.data import PoolRules
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.wording import words

NINE_DICE = {"shooting": 5, "melee": 5, "athletics": 5, "reaction": 4, "body": 4, "wits": 20}
MISS = Throw(total=0)


def gear(key, place=None, **changes):
    item = SHIPPED[PoolRules].gear[key].item()
    return replace(item, place=place or item.place, weapon=replace(item.weapon, **changes))


def roll_initiative(table, *dice):
    keys = list(table.fight.characters)
    table.next({f"initiative.{key}": Throw((die,)) for key, die in zip(keys, dice or [5] * len(keys), strict=True)})


def duel(*items, ann=None, bob=None, posture="standing", house_rules=None):
    items = items or (gear("pistol", "right"),)
    cast = (
        Character("Ann", PLAYERS, {"pool": NINE_DICE | (ann or {})}, posture, items=items),
        Character("Bob", sheets={"pool": {"wits": 7, "reaction": 0} | (bob or {})}),
        Character("Cy", sheets={"pool": {"wits": 6, "reaction": 0}}),
    )
    table = Table("pool", *cast, house_rules=house_rules)
    roll_initiative(table)
    return table


def new_turn(table):
    while table.fight.phase != "initiative":
        table.next()
    roll_initiative(table)


def look(table, action="shooting", who="Ann", **answers):
    return table.preview(Act(table[who].id, action), {"range": 8} | answers)


def dice(outcome):
    return outcome.figures["pool"].value


def terms(outcome):
    return {words(term.source): term.amount for term in outcome.figures["pool"].terms.terms}


def reasons(outcome):
    return "; ".join(words(objection.reason) for objection in outcome.refusals)
