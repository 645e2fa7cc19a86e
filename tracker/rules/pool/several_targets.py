"""Attacking several targets in a turn: they are named first, and each is attacked once, up to the weapon's rate."""

from tracker.rules.character import NEUTRAL, Character
from tracker.rules.fight import Fight
from tracker.rules.pool.deeds import Attacked
from tracker.rules.pool.tally import Tally
from tracker.rules.questions import Option
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.words import say


def name_targets(tally: Tally, me: Character, target: Character, rate: int) -> tuple[int, ...]:
    """All of this turn's targets, or none if there is only one."""
    earlier = me.deeds(Attacked)
    if not earlier:
        return _ask_for_others(tally, me, target, rate) if tally.tick("several_targets", rare=rate < 2) else ()
    everyone = tuple(dict.fromkeys((*earlier[-1].named, *(deed.target for deed in earlier), target.id)))
    # The number of attacks is a house rule, so a GM who decides them makes as many as they like.
    if not tally.act.fight.gm_decides:
        _check_further_attack(tally.act, earlier, target, rate)
    elif len(everyone) == 1:
        return ()
    return everyone


def still_to_attack(act: Resolution, me: Character, rate: int) -> list[int]:
    """Those who were named, while the weapon's rate allows another attack."""
    made = me.deeds(Attacked)
    return named_and_left(act.fight, made) if len(made) < rate else []


def named_and_left(fight: Fight, made: list[Attacked]) -> list[int]:
    done = {deed.target for deed in made}
    return [key for last in made[-1:] for key in last.named if key not in done and key in fight.characters]


def _ask_for_others(tally: Tally, me: Character, first: Character, rate: int) -> tuple[int, ...]:
    act, named = tally.act, [first.id]
    for number in range(2, max(rate, 2) + 1):
        others = [one for one in act.fight.characters.values() if one.id not in (me.id, *named) and not one.out]
        others.sort(key=lambda one: one.side in (me.side, NEUTRAL))
        options = [Option(str(one.id), one.who) for one in others]
        if number > 2 or not options:
            options.insert(0, Option("nobody", say("pool.nobody")))
        chosen = act.choose(f"target{number}", say("pool.nth_target", n=number), options)
        if chosen is None or chosen == "nobody":
            break
        named.append(int(chosen))
    return tuple(named)


def _check_further_attack(act: Resolution, earlier: list[Attacked], target: Character, rate: int) -> None:
    named = earlier[-1].named
    if not named:
        act.forbid(say("pool.name_targets_first"))
    elif len(earlier) >= rate:
        act.object(say("pool.over_the_rate", n=rate))
    elif any(deed.target == target.id for deed in earlier):
        act.object(say("pool.already_attacked", who=target.who))
    elif len(named) > 1 and target.id not in named:
        act.object(say("pool.was_not_named", who=target.who))
