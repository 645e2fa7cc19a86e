"""A move as it happens: a share of its metres in each takt, what it costs, and whatever ends it early."""

from tracker.rules.character import Character, Plan
from tracker.rules.harm.limbs import Gait, gait_refusal
from tracker.rules.map.records import Track
from tracker.rules.record import replace
from tracker.rules.resolving import moves_on_map, situation
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.turn import pending
from tracker.rules.value_types import Metres
from tracker.rules.west import counters, hearing
from tracker.rules.west.data import Move, WestRules
from tracker.rules.west.deeds import Consequences, Mishap, Moved, Timed
from tracker.rules.west.turn import moments, takts, triggers
from tracker.rules.west.turn.moments import GO_ON
from tracker.rules.words import Label, say


def cover_share(act: Resolution, actor: int, metres: Metres, *, backward: bool = False, goes_on: bool = False) -> None:
    """Someone on foot or on horseback covers a takt's share of their metres, and on a map of their path."""
    if metres:
        situation.moved(act, actor, same_course=goes_on)
        moves_on_map.cover(act, actor, metres, backward=backward)


def gait_of(move: Move) -> Gait:
    return "crawl" if move.posture == "prone" else "walk" if move.one_takt_agility is None else "run"


def is_too_low(mover: Character, move: Move) -> bool:
    """A move lowers the mover for free, but never raises them."""
    heights = "prone", "kneeling", "standing"
    return heights.index(mover.posture) < heights.index(move.posture)


def posture_refusal(mover: Character) -> Label:
    return say("because_of", what=say(f"posture.{mover.posture}"))


def lower(act: Resolution, actor: int, rule: Move) -> None:
    """Starting a move lowers the mover for free, also for the steps at its start."""
    if not is_too_low(act[actor], rule):
        act.put(replace(act[actor], posture=rule.posture))


def go_on(act: Resolution, actor: int, plan: Plan) -> None:
    """A stage that has waited for its slot is checked again, and has a line of its own."""
    me, move = act[actor], takts.move_deed(act[actor])
    if move is None or (rule := act.rules[WestRules].moves.get(move.action)) is None:
        act.rule_out(say("no_such_action"))
        return
    if move.stopped:
        act.log(say("does", who=me.who, what=plan.summary))
        return
    act.forbid(gait_refusal(act.rules, me, gait_of(rule)))
    if act.fight.horse_of(actor):
        act.forbid(say("on_horseback"))
    if is_too_low(me, rule):
        act.forbid(posture_refusal(me))
    if shut := door_in_the_way(act, move):
        _come_to_a_door(act, actor, move, rule, plan, *shut)
    else:
        _play_and_log(act, actor, move, rule, plan)


def door_in_the_way(act: Resolution, move: Moved) -> tuple[int, Metres] | None:
    stretch = moves_on_map.part_of(move.track, move.covered, move.share(takts.current_takt(act.fight)))
    return moves_on_map.door_in_the_way(act, stretch)


def _play_and_log(act: Resolution, actor: int, move: Moved, rule: Move, plan: Plan) -> None:
    line = len(act.events)
    act.log(say("does", who=act[actor].who, what=plan.summary), *play_stage(act, actor, move, rule, plan))
    act.events.insert(line, act.events.pop())


def _come_to_a_door(
    act: Resolution, actor: int, move: Moved, rule: Move, plan: Plan, door: int, metres: Metres
) -> None:
    """The mover waits for a door that someone is still opening, and stops at one that has been shut."""
    thing = next(one for one in act.fight.fixtures if one.id == door)
    changes = (change for one in act.fight.characters.values() for change in one.turn.changes)
    ends = [change.at.time for change in changes if thing in change.after.fixtures and change.at.phase == plan.phase]
    if thing.open and max(ends, default=-1) >= plan.time:
        act.summary = say("gets_ready")
        pending.postpone(act, actor, replace(plan, time=max(ends) + 1, follows=False), ahead=True)
        return
    short = replace(move, shares=(metres, 0) if takts.takt_of(plan.phase) == 1 else (move.share(1), metres))
    act.put(act[actor].amending(move, short))
    act.summary = say("move_summary", move=move.name, metres=metres)
    _play_and_log(act, actor, short, rule, replace(plan, summary=act.summary))
    if (now := takts.move_deed(act[actor])) and not now.stopped:
        # Ending it counts from what was planned, to tell whether a long move has turned out short.
        act.put(act[actor].amending(now, replace(now, shares=move.shares)))
        end_move(act, actor, say("move_is_over"))
    act.log(say("stops_at_a_door", who=act[actor].who, what=thing.name))


def play_stage(act: Resolution, actor: int, move: Moved, rule: Move, plan: Plan) -> list[Label]:
    """This takt's part of a move. Returns the log's lines for fatigue and stress."""
    before, takt, lines = act.fight, takts.current_takt(act.fight), []
    stage = stage_of(act, actor, plan, moves_on_map.part_of(move.track, move.covered, move.share(takt)))
    covered = replace(move, covered=move.covered + move.share(takt), ended_after=len(act[actor].turn.deeds))
    act.put(act[actor].amending(move, covered))
    act.put(replace(act[actor], posture=rule.posture, cover=act[actor].cover if move.keeps_cover else "none"))
    if takt == move.takts[0]:
        lines += suffer(act, actor, replace(move.consequences, drops=()))
    cover_share(act, actor, move.share(takt), backward=move.backward, goes_on=takt != move.takts[0])
    if move.drops_at <= covered.covered:
        _drop_on_the_way(act, actor, move)
    if rule.quiet and move.share(takt):
        hearing.catch_sneaker(act, actor)
    if move.mishap and move.mishap.takt == takt:
        lines += _suffer(act, actor, move.mishap)
    triggers.come_true(act, actor, before, stage)
    return lines


def stage_of(act: Resolution, actor: int, plan: Plan, track: Track) -> Timed:
    """A takt's share of a move or a ride, as a deed of one moment."""
    slot = moments.slot_for(act.preset.order, act.rules, act.fight, act[actor], plan)
    return Timed(action=plan.action, takts=(takts.takt_of(plan.phase),), start=slot.time, speed=slot.speed, track=track)


def _drop_on_the_way(act: Resolution, actor: int, move: Moved) -> None:
    carried = [item.id for item in act[actor].items if item.id in move.consequences.drops]
    suffer(act, actor, Consequences(drops=tuple(carried)))
    for key in carried if move.drops_at <= move.metres else ():
        moves_on_map.leave_on(act, key, move.track, move.drops_at)


def suffer(act: Resolution, actor: int, consequences: Consequences) -> list[Label]:
    """Returns the log's lines for fatigue and stress."""
    for marker in consequences.markers:
        act.put(act[actor].with_marker(marker))
    for item in act[actor].items:
        if item.id in consequences.drops:
            act.drop(actor, item)
            act.log(say("drops", who=act[actor].who, item=item.name))
    for text, details in consequences.lines:
        act.log(text, details)
    return counters.settle(act, actor, consequences.fatigue, consequences.stress)


def _suffer(act: Resolution, actor: int, mishap: Mishap) -> list[Label]:
    lines = suffer(act, actor, mishap.consequences)
    if mishap.floors:
        act.put(replace(act[actor], posture="prone"))
        if act[actor].deeds(Moved)[-1].action == "climb" and (hop := moves_on_map.hop(act, actor)):
            hop.drop(by_the_edge=False)
    end_move(act, actor)
    return lines


def end_move(act: Resolution, actor: int, reason: Label = "", *, got_down: bool = False) -> None:
    """The mover stops where they are, and lets fall what was yet to fall. Fatigue follows the metres really moved."""
    move = takts.move_deed(act[actor])
    if move is None or move.stopped:
        return
    first = min(move.covered, move.share(1))
    ended = replace(move, stopped=True, got_down=got_down, shares=(first, move.covered - first))
    if 0 < ended.metres < move.metres:
        ended = replace(ended, takts=move.takts[:1])
    act.put(act[actor].amending(move, ended))
    moves_on_map.halt(act, actor)
    if ended.metres:
        _drop_on_the_way(act, actor, ended)
    for plan in act[actor].turn.pending:
        if plan.action == GO_ON and move.metres:  # One of no metres gives nothing up, and is still told in its place.
            pending.drop(act, actor, plan, reason)
    if 0 < ended.metres <= move.near_metres < move.metres:
        spared = counters.settle(act, actor, move.spared, ())
        act.log(say("does", who=act[actor].who, what=say("not_covered")), *spared, private=True)
