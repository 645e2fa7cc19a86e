"""Exact chances of an attack by the table. icepool is imported on first use, to keep it out of the start."""

from collections import Counter
from functools import lru_cache

from tracker.rules.character import SEVERITIES
from tracker.rules.pool.data import PoolRules
from tracker.rules.resolving.outcome import Odds
from tracker.rules.value_types import Severity
from tracker.rules.words import say


def severity_for(pool: PoolRules, net_successes: int) -> Severity | None:
    """The wound that so many net successes propose, or None for a miss."""
    if net_successes <= 0:
        return None
    if net_successes >= pool.amount("heavy_from"):
        return "heavy"
    return "medium" if net_successes >= pool.amount("medium_from") else "light"


def attack_odds(pool: PoolRules, dice: int, defence_dice: int, going_out: dict[Severity, float] | None) -> Odds:
    """`going_out` is None for an attack that does not wound."""
    chances = _harm(pool, dice, defence_dice)
    if going_out is None:
        return Odds(((say("odds.hit"), 1 - chances[None]),))
    bars = (say("miss"), chances[None]), *((say(f"severity.{key}"), chances[key]) for key in SEVERITIES)
    out = sum(chances[key] * going_out[key] for key in SEVERITIES)
    return Odds(((say("odds.hit"), 1 - chances[None]), (say("odds.out"), out)), bars)


def fright_odds(pool: PoolRules, dice: int) -> Odds:
    return Odds(((say("odds.fright"), 1 - _harm(pool, dice, 0)[None]),))


def _harm(pool: PoolRules, dice: int, defence_dice: int) -> dict[Severity | None, float]:
    ways: Counter[Severity | None] = Counter()
    for net, count in _net_successes(dice, defence_dice, pool.amount("die"), pool.amount("success_from")):
        ways[severity_for(pool, net)] += count
    return {harm: ways[harm] / ways.total() for harm in (None, *SEVERITIES)}


@lru_cache(maxsize=128)
def _net_successes(dice: int, defence_dice: int, sides: int, success_from: int) -> tuple[tuple[int, int], ...]:
    """Each number of net successes, with the number of ways to roll it."""
    import icepool

    die = icepool.d(sides).map(lambda face: int(face >= success_from)).simplify()
    return tuple((dice @ die - defence_dice @ die).items())
