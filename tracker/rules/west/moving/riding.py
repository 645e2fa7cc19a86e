"""Riding, a house rule: a horse keeps its gait from turn to turn, until its rider sets another."""

from typing import get_args

from tracker.rules.character import Character, Plan
from tracker.rules.fight import Fight
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import moves_on_map, on_map
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.turn import pending
from tracker.rules.value_types import Metres
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.data import MainAction, WestRules
from tracker.rules.west.deeds import Gait, Riding
from tracker.rules.west.moving import move_by_takts
from tracker.rules.west.turn import takts, triggers
from tracker.rules.west.turn.moments import RIDE_ON
from tracker.rules.words import Label, say

_GAITS: tuple[Gait, ...] = get_args(Gait)


def gait_of(fight: Fight, rider: Character) -> Gait | None:
    """How fast someone rides; None on foot, or on a horse that stands."""
    horse = fight.horse_of(rider.id)
    return rider.memory(Riding).gait if horse and horse.moving else None


def forbid_faster_than_a_walk(effort: Effort) -> None:
    if (gait := gait_of(effort.act.fight, effort.me)) in ("trot", "gallop"):
        effort.act.forbid(say("not_during", what=say("riding_at", gait=say(f"gait.{gait}"))))


def ride(effort: Effort, rule: MainAction) -> None:
    """The main action: sets the gait, or stops."""
    act, west = effort.act, effort.west
    if (horse := act.fight.horse_of(effort.actor)) is None:
        act.forbid(say("on_foot"))
        return
    options = [Option(key, say(f"gait.{key}"), say("metres", metres=west.amount(f"ride_{key}"))) for key in _GAITS]
    options.append(Option("stop", say("gait.stop")))
    takts_left = len(takts.TAKTS) - effort.takt + 1
    most = {gait: _share(act, gait) * takts_left for gait in _GAITS}
    way = moves_on_map.Way(
        act, effort.actor, next((most[key] for key in _GAITS if key == act.answer("gait")), most["trot"])
    )
    usual = "stop" if horse.moving else "trot"
    if way.journey:
        usual = next((gait for gait in _GAITS if way.journey.metres <= most[gait]), _GAITS[-1])
    chosen = act.choose("gait", say("gait"), options, usual, keyed=True)
    on_map.mark(act, "gait", way.journey)
    gait = next((key for key in _GAITS if key == chosen), None)
    act.fight = act.fight.with_fixture(replace(horse, moving=gait is not None))
    act.summary = say("named", name=rule.name, value=say(f"gait.{gait or 'stop'}"))
    left = tuple(plan for plan in effort.me.turn.pending if plan.action != RIDE_ON)
    act.put(effort.me.remembering(Riding(gait or "walk")).with_turn(pending=left))
    if gait:
        share = _set_out(act, way, most[gait]) / takts_left
        act.show("takts", say("takts_taken"), takts_left)
        _cover(act, effort.actor, Plan(RIDE_ON, {}, act.fight.phase, time=effort.clock), share)
        effort.details.append(_summary(gait, share))
        if effort.takt == 1:
            _ride_later(act, effort.actor, gait, 2, share)


def _set_out(act: Resolution, way: moves_on_map.Way, most: Metres) -> Metres:
    """A rider covers all that the gait gives, unless their path on the map is shorter."""
    metres = (way.ask_metres(say("distance"), most, note=say("of_metres", metres=most)) or 0) if way.journey else most
    if metres > most:
        act.object(say("metres_between", low=0, high=most))
    way.must_be_clear(metres)
    way.set_out(metres, metres)
    return metres


def keep_riding(act: Resolution) -> None:
    """The first takt's share comes at its end, which leaves the rider their slot to stop or change the gait in."""
    for horse in act.fight.fixtures:
        rider = act.fight.characters.get(horse.rider)
        if rider and not rider.out and (gait := gait_of(act.fight, rider)):
            _ride_later(act, rider.id, gait, 1, _share(act, gait), act.rules[WestRules].amount("takt_time"))
            _ride_later(act, rider.id, gait, 2, _share(act, gait))


def ride_on(act: Resolution, actor: int, plan: Plan) -> None:
    """Along the rest of the path, or else straight on. A horse that meets an obstacle stops."""
    gait, horse = gait_of(act.fight, act[actor]), act.fight.horse_of(actor)
    if gait is None or horse is None:
        act.forbid(say("horse_stands" if horse else "on_foot"))
        return
    wanted = moves_on_map.metres_ahead(act.fight, actor) or _share(act, gait)
    metres = moves_on_map.carry_on(act, actor, wanted)
    _cover(act, actor, plan, metres)
    act.summary = _summary(gait, metres) if metres else say("horse_stops")
    if metres:
        act.log(say("does", who=act[actor].who, what=act.summary))
    if metres < wanted:
        act.fight = act.fight.with_fixture(replace(horse, moving=False))
        act.put(act[actor].with_turn(pending=tuple(one for one in act[actor].turn.pending if one.action != RIDE_ON)))
        act.log(say("does", who=act[actor].who, what=say("horse_stops")))


def _cover(act: Resolution, actor: int, plan: Plan, metres: Metres) -> None:
    before, track = act.fight, moves_on_map.part_of(moves_on_map.track_ahead(act.fight, actor), 0, metres)
    stage = move_by_takts.stage_of(act, actor, plan, track)
    move_by_takts.cover_share(act, actor, metres)
    triggers.come_true(act, actor, before, stage)


def _ride_later(act: Resolution, actor: int, gait: Gait, takt: int, metres: Metres, time: int = 0) -> None:
    pending.postpone(act, actor, Plan(RIDE_ON, {}, takts.phase_of(takt), _summary(gait, metres), time=time))


def _share(act: Resolution, gait: Gait) -> float:
    return act.rules[WestRules].amount(f"ride_{gait}") / len(takts.TAKTS)


def _summary(gait: Gait, metres: Metres) -> Label:
    return say("rides", gait=say(f"gait.{gait}"), metres=metres)
