"""Exact chances of Vampire's rolls. icepool is imported on first use, to keep it out of the start."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from tracker.rules import limits
from tracker.rules.record import Record
from tracker.rules.resolving.outcome import Odds
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.attacking.damage import Blow
from tracker.rules.vampire.dice import SIDES, Pool
from tracker.rules.words import Label, say

if TYPE_CHECKING:
    from icepool import Die

_FACES = range(1, SIDES + 1)


def offer(act: Resolution, odds: Callable[[], Odds], *pools: Pool | None) -> None:
    """Adds the odds to the preview, unless a pool is too large to be rolled."""
    if all(pool.dice <= limits.POOL_DICE for pool in pools if pool):
        act.odds.append(odds)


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
    return net + pool.sure_successes if pool.sure_successes else net


def _botch(pool: Pool) -> float:
    """The chance that no die succeeds and at least one shows a 1."""
    if not pool.may_botch:
        return 0
    die = _die(tuple(_FACES))
    fails = die.probability("<", pool.difficulty)
    return float(fails**pool.dice - (fails - die.probability(1)) ** pool.dice)


def chance(pool: Pool, needed: int = 1, against: Pool | None = None) -> float:
    """Of so many successes, after those of a resisting pool are taken off."""
    net = _successes(pool) - _successes(against) if against else _successes(pool)
    return float(net.probability(">=", needed))


def roll_odds(pool: Pool, needed: int = 1, against: Pool | None = None) -> Odds:
    return Odds(((say("vampire.success"), chance(pool, needed, against)), (say("vampire.botch"), _botch(pool))))


def urge_odds(pool: Pool, lacking: int) -> Odds:
    """`lacking` successes would end the urge."""
    return Odds(((say("vampire.odds.holds_off"), chance(pool)), (say("vampire.overcome"), chance(pool, lacking))))


class Exchange(Record, frozen=True):
    """An attack against a defence. `abort` is the Willpower roll that the defence hangs on, if any.

    `share` gives the part of the attack's successes that comes this target's way.
    """

    hit: Pool
    defence: Pool | None = None
    abort: Pool | None = None
    share: Callable[[int], int] | None = None

    def _net(self) -> Die[int]:
        net = _successes(self.hit)
        if self.share:
            net = net.map(self.share, star=False)
        if self.defence is None:
            return net
        stopped = _successes(self.defence)
        if self.abort:
            stopped = (_successes(self.abort) > 0).if_else(stopped, 0)
        return (net - stopped).clip(0, None)

    def chance_to_land(self) -> float:
        return float(self._net().probability(">", 0))

    def chance_of_damage(self, blow: Blow, least: int) -> float:
        """The chance of at least so many successes of damage, before soak."""
        lands = self.chance_to_land()
        return lands and lands * float(self._damage(blow).probability(">=", least))

    def harm(self, blow: Blow, most: int) -> list[float]:
        """The chance of each number of levels, the last standing for that many or more."""
        lands = self.chance_to_land()
        if not lands:
            return [1.0] + [0.0] * most
        taken = (self._damage(blow) - _successes(blow.soak)).map(lambda left: min(blow.levels(left), most))
        return [lands * float(taken.probability(levels)) + (1 - lands) * (levels == 0) for levels in range(most + 1)]

    def _damage(self, blow: Blow) -> Die[int]:
        """The successes of damage, given that the attack lands."""
        dice = self._net().truncate(1).map(lambda successes: blow.damage_after(successes).dice)
        return (dice @ _die(_worths(blow.damage))).clip(0, None) + blow.damage.automatic

    def odds(self, blow: Blow | None, boxes_left: int) -> Odds:
        chances = list(roll_odds(self.hit).chances)
        if self.defence:
            chances.append((say("vampire.past_defence"), self.chance_to_land()))
        if blow is None:
            return Odds(tuple(chances))
        most = max(boxes_left, 1)
        harm = self.harm(blow, most)
        if boxes_left:
            chances.append((say("odds.out"), harm[most]))
        return Odds(tuple(chances), tuple((_bar(levels, most), chance) for levels, chance in enumerate(harm)))


def _bar(levels: int, most: int) -> Label:
    return say("vampire.bar_most" if levels == most else "vampire.bar", levels=levels)
