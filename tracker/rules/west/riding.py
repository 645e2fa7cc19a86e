"""Riding, a house rule: a horse keeps its gait from turn to turn, until its rider sets another."""

from typing import get_args

from tracker.rules.character import Character, Plan
from tracker.rules.engine import pending
from tracker.rules.engine.resolution import Resolution
from tracker.rules.fight import Fight
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.west import stages, takts
from tracker.rules.west.data import MainAction, WestRules
from tracker.rules.west.deeds import Gait, Riding
from tracker.rules.west.effort import Effort
from tracker.rules.west.moments import RIDE_ON
from tracker.rules.words import Label, say

_GAITS: tuple[Gait, ...] = get_args(Gait)


def gait_of(fight: Fight, rider: Character) -> Gait | None:
    """How fast someone rides; None on foot, or on a horse that stands."""
    horse = fight.horse_of(rider.id)
    return rider.memory(Riding).gait if horse and horse.moving else None


def ride(effort: Effort, rule: MainAction) -> None:
    """The main action: sets the gait, or stops."""
    act, west = effort.act, effort.west
    if (horse := act.fight.horse_of(effort.actor)) is None:
        act.forbid(say("on_foot"))
        return
    options = [Option(key, say(f"gait.{key}"), say("metres", metres=west.amount(f"ride_{key}"))) for key in _GAITS]
    options.append(Option("stop", say("gait.stop")))
    chosen = act.choose("gait", say("gait"), options, "stop" if horse.moving else "trot", keyed=True)
    gait = next((key for key in _GAITS if key == chosen), None)
    act.fight = act.fight.with_fixture(replace(horse, moving=gait is not None))
    act.summary = say("named", name=rule.name, value=say(f"gait.{gait or 'stop'}"))
    left = tuple(plan for plan in effort.me.turn.pending if plan.action != RIDE_ON)
    act.put(effort.me.remembering(Riding(gait or "walk")).with_turn(pending=left))
    if gait:
        effort.details.append(_cover_takt(act, effort.actor, gait))
        if effort.takt == 1:
            _ride_later(act, effort.actor, gait, 2)


def keep_riding(act: Resolution) -> None:
    """The first takt's share comes at its end, which leaves the rider their slot to stop or change the gait in."""
    for horse in act.fight.fixtures:
        rider = act.fight.characters.get(horse.rider)
        if rider and not rider.out and (gait := gait_of(act.fight, rider)):
            _ride_later(act, rider.id, gait, 1, act.rules[WestRules].amount("takt_time"))
            _ride_later(act, rider.id, gait, 2)


def ride_on(act: Resolution, actor: int) -> None:
    if gait := gait_of(act.fight, act[actor]):
        act.summary = _cover_takt(act, actor, gait)
        act.log(say("does", who=act[actor].who, what=act.summary))
    else:
        act.forbid(say("horse_stands" if act.fight.horse_of(actor) else "on_foot"))


def _ride_later(act: Resolution, actor: int, gait: Gait, takt: int, time: int = 0) -> None:
    pending.postpone(act, actor, Plan(RIDE_ON, {}, takts.phase_of(takt), _summary(act, gait), time=time))


def _cover_takt(act: Resolution, actor: int, gait: Gait) -> Label:
    stages.cover_share(act, actor, _share(act, gait))
    return _summary(act, gait)


def _share(act: Resolution, gait: Gait) -> float:
    return act.rules[WestRules].amount(f"ride_{gait}") / len(takts.TAKTS)


def _summary(act: Resolution, gait: Gait) -> Label:
    return say("rides", gait=say(f"gait.{gait}"), metres=_share(act, gait))
