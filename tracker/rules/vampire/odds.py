"""Exact chances of Vampire's rolls. icepool is imported on first use, to keep it out of the start."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from tracker.rules.engine.outcome import Odds
from tracker.rules.vampire.damage import Blow
from tracker.rules.vampire.dice import SIDES, Pool
from tracker.rules.words import Label, say

if TYPE_CHECKING:
    from icepool import Die

_FACES = range(1, SIDES + 1)


@lru_cache(maxsize=64)
def _die(worths: tuple[int, ...]) -> Die[int]:
    """One object for each kind of die, because icepool keeps the sums that it has worked out on the die."""
    import icepool

    return icepool.Die(worths).simplify()


@lru_cache(maxsize=512)
def _net(dice: int, worths: tuple[int, ...]) -> Die[int]:
    return (dice @ _die(worths)).clip(0, None)


def _worths(pool: Pool) -> tuple[int, ...]:
    return tuple(map(pool.worth, _FACES))


def _successes(pool: Pool) -> Die[int]:
    net = _net(pool.dice, _worths(pool))
    return net + 1 if pool.willpower else net


def _botch(pool: Pool) -> float:
    """No die succeeds, less the rolls that have no 1 either."""
    if not pool.may_botch:
        return 0
    die = _die(tuple(_FACES))
    fails = die.probability("<", pool.difficulty)
    return float(fails**pool.dice - (fails - die.probability(1)) ** pool.dice)


def roll_odds(pool: Pool, needed: int = 1) -> Odds:
    success = float(_successes(pool).probability(">=", needed))
    return Odds(((say("vampire.success"), success), (say("vampire.botch"), _botch(pool))))


def attack_odds(hit: Pool, defence: Pool | None, abort: Pool | None, blow: Blow, boxes_left: int) -> Odds:
    """`abort` is the Willpower roll that the defence hangs on, if any."""
    net = _successes(hit)
    chances = list(roll_odds(hit).chances)
    if defence:
        stopped = _successes(defence)
        if abort:
            stopped = (_successes(abort) > 0).if_else(stopped, 0)
        net = (net - stopped).clip(0, None)
        chances.append((say("vampire.past_defence"), float(net.probability(">", 0))))
    most = max(boxes_left, 1)
    harm = _harm(net, blow, most)
    if boxes_left:
        chances.append((say("odds.out"), harm[most]))
    return Odds(tuple(chances), tuple((_bar(levels, most), chance) for levels, chance in enumerate(harm)))


def _harm(net: Die[int], blow: Blow, most: int) -> list[float]:
    """The chance of each number of levels, the last standing for that many or more."""
    hits = net.probability(">", 0)
    if not hits:
        return [1.0] + [0.0] * most
    dice = net.truncate(1).map(lambda successes: blow.damage_after(successes).dice)
    damage = (dice @ _die(_worths(blow.damage))).clip(0, None)
    taken = (damage - _successes(blow.soak)).map(lambda rolled: min(blow.levels(rolled + blow.automatic), most))
    return [float(hits * taken.probability(levels) + (1 - hits) * (levels == 0)) for levels in range(most + 1)]


def _bar(levels: int, most: int) -> Label:
    return say("vampire.bar_most" if levels == most else "vampire.bar", levels=levels)
