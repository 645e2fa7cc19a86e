"""The exact odds of an attack with 30 dice, worked out for the first time."""

import time
from importlib import import_module

from tests.rules.vampire.vampires import fight, kindred
from tests.support.fight_driver import SHIPPED
from tracker.rules.character import SEVERITIES
from tracker.rules.commands import Act
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.odds import attack_odds


def thirty_dice():
    import_module("icepool")
    table = fight(kindred("A", dexterity=2, brawl=1), kindred("B"))
    attack = table.preview(Act(table["A"].id, "attack"), {"modifier": 27})
    assert attack.figures["pool"].value == 30
    pool, times = SHIPPED[PoolRules], {}
    for name, work in (
        ("Vampire", attack.odds[0]),
        ("dice pool", lambda: attack_odds(pool, 30, 5, dict.fromkeys(SEVERITIES, 0.4))),
    ):
        started = time.perf_counter()
        work()
        times[name] = time.perf_counter() - started
    return times
