"""The difficulty of a power's roll, and the rolls that others make against a power."""

from collections.abc import Iterable

from tracker.rules.character import Character
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.dice import Pool, roll
from tracker.rules.vampire.pools import PoolBuilder, is_of_the_will
from tracker.rules.vampire.powers import lasting
from tracker.rules.vampire.powers.parts import PowerRoll
from tracker.rules.vampire.state import Dared
from tracker.rules.vampire.traits import trait, traits_label
from tracker.rules.words import Term, say


def difficulty(act: Resolution, rule: PowerRoll, others: Iterable[Character]) -> Term:
    """The power's own figure, or the traits of whichever of the others has the best."""
    sums = [sum(trait(act, other, key) for key in rule.versus) for other in others] if rule.versus else []
    return Term(traits_label(act, rule.versus), max(sums)) if sums else Term(say("vampire.difficulty"), rule.difficulty)


def builder(act: Resolution, roller: int, rule: PowerRoll) -> PoolBuilder:
    return PoolBuilder(act, roller, rule.traits, wounds=not is_of_the_will(rule.traits))


def resisting_pool(act: Resolution, roller: int, rule: PowerRoll, user: Character) -> Pool:
    return builder(act, roller, rule).shown_pool(difficulty(act, rule, [user]))


def dares(act: Resolution, attacker: int, target: int) -> bool:
    """Whether an attack on someone who daunts attackers goes ahead. One roll passed holds for the turn."""
    me, them = act[attacker], act[target]
    if act.declaring or them.out or Dared(target) in me.deeds(Dared):
        return True
    for _, _, power in lasting.at_work(act.rules[VampireRules], them):
        if power.roll and power.daunts:
            with act.section(power.name, "dare"):
                pool = resisting_pool(act, attacker, power.roll, them)
                rolled = roll(act, "roll", traits_label(act, power.roll.traits), pool, by=attacker)
            if rolled and not rolled.successes:
                act.summary = say("vampire.daunted")
                act.log(say("vampire.does_not_dare", who=me.who, whom=them.who), rolled.words)
            if not rolled or not rolled.successes:
                return False
            act.put(act[attacker].with_deed(Dared(target)))
            act.log(say("vampire.dares", who=me.who, whom=them.who), rolled.words)
            break
    return True
