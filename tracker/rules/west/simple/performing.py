"""Doing a simple action: alone for time, or as a step inside a main action."""

from collections.abc import Callable
from functools import partial

from tracker.rules.character import Plan
from tracker.rules.questions import Extras, Option
from tracker.rules.record import Record
from tracker.rules.resolving import on_map
from tracker.rules.turn import pending, rehearsal
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.attack import snap_shot
from tracker.rules.west.moving import mounting
from tracker.rules.west.simple import body, doors, hands, leaps, loading
from tracker.rules.west.simple.step import Step, ban
from tracker.rules.west.turn import moments, takts
from tracker.rules.words import Label, Sum, say

HANDLERS: dict[str, Callable[[Step], None]] = {
    "snap_shot": snap_shot,
    "posture": body.posture,
    "turn": body.turn,
    "cover": body.cover,
    "leap": leaps.leap,
    "climb_over": leaps.climb_over,
    "speak": body.speak,
    "look": body.look,
    "listen": body.listen,
    "dismount": mounting.dismount,
    "handle": hands.handle,
    "quick_draw": hands.quick_draw,
    "release": hands.release,
    "load": loading.load,
    "door": doors.door,
    "break_in": doors.break_in,
    "examine": body.examine,
}
_DOORS = ("door", "break_in")
_ON_ARRIVAL = ("posture", "cover", "leap", "climb_over")
"""These are done where the move gets to, so a slowed move holds them back."""
_IN_MID_MOVE = ("run_through", "shoot_lock")
"""The variants of the door actions that need not come before or after a move."""


class BoughtStep(Record, frozen=True):
    """A simple action inside a main one. `entry` prefixes its answers."""

    entry: str
    action: str
    takt: int


def perform(effort: Effort, action: str, takt: int) -> Step:
    act, step = effort.act, Step(effort, action, takt)
    must_turn, given = body.must_turn_to_shoot(effort) if action == "snap_shot" else None, act.answer("turning")
    if action not in ("turn", "release") and (must_turn if given is None else given is True):
        body.turn_first(Step(effort, "turn", takt))
    HANDLERS[action](step)
    if action not in ("turn", "release"):
        with act.folded():
            on_map.flag(act, "turning", say("turning_first"), must_turn or None)
    return step


def alone(effort: Effort, action: str) -> None:
    act = effort.act
    if plan := pending.being_finished(act, effort.actor, action):
        effort.prepaid = plan.price
    # Shooting is resolved shot by shot, so its roll's Nice! is still there between shots.
    shooting = takts.shooting_deed(effort.me)
    effort.nice = shooting.nice if shooting else 0
    step = perform(effort, action, effort.takt)
    if shooting and effort.nice_spent:
        effort.keep_nice(shooting, effort.nice - effort.nice_spent)
    time = Sum(tuple(step.times))
    act.summary, act.note = step.summary, say("time", n=time.whole) if time.terms else ""
    if time.terms:
        act.show("time", say("time_taken"), time.whole, time)
    show_takts(effort)
    _tire(effort)


def _tire(effort: Effort) -> None:
    if lines := effort.settle_counters():
        effort.act.log(say("tires", who=effort.me.who), *lines, private=True)


def show_takts(effort: Effort) -> None:
    """How full the takts will be, with what is pending."""
    me = rehearsal.rehearse_pending(effort.act, effort.actor, takts.phase_of(2)).characters[effort.actor]
    for takt in takts.TAKTS:
        if used := takts.time_used(me, takt):
            filled = say("out_of", n=used, most=effort.west.amount("takt_time"))
            effort.act.show(f"takt{takt}", say(f"phase.takt{takt}"), filled)


def bought_steps(effort: Effort) -> list[BoughtStep]:
    """The steps that the answers put inside this main action, in the order of their takts."""
    entries = effort.act.answer("steps")
    steps = []
    for entry in entries if isinstance(entries, tuple) else ():
        late = effort.takt == 2 or effort.act.answer(f"{entry}.takt") == "2"
        if (action := entry.partition("#")[0]) in HANDLERS:
            steps.append(BoughtStep(entry, action, 2 if late else 1))
    return sorted(steps, key=lambda step: step.takt)


def perform_bought(effort: Effort, steps: list[BoughtStep]) -> None:
    """Pays for the steps, does each at its moment, and offers more."""
    act, stays = effort.act, effort.act.stays
    effort.inside_main = True
    move = takts.move_deed(effort.me)
    for number, step in enumerate(steps, 1):
        with act.section(say("step_heading", n=number, name=effort.west.simple[step.action].name), step.entry):
            at_edge = move is not None and step.action in _DOORS
            whens = (
                Option(str(t), say(f"edge.{t}" if at_edge else f"phase.takt{t}"))
                for t in takts.TAKTS[effort.takt - 1 :]
            )
            act.choose("takt", say("when"), whens)
            arrived = any(one.takt == step.takt and one.action in _ON_ARRIVAL for one in steps[:number])
            plan = Plan(step.action, {}, takts.phase_of(step.takt), speed_change=_lag(effort, step) if arrived else 0)
            if waiting := moments.at_its_moment(effort, plan, partial(_perform_inside, effort, steps, step)):
                act.log(moments.announcement(act, effort.actor, waiting), private=True)
    offered = () if act.glancing else effort.west.simple.items()
    options = tuple(Option(key, rule.name, _least_price(effort, key), _ban(effort, key)) for key, rule in offered)
    with act.section(say("steps_heading")):
        act.ask(Extras(id="steps", label=say("add_step"), options=options, value=tuple(step.entry for step in steps)))
    act.stays = stays
    show_takts(effort)


def _lag(effort: Effort, step: BoughtStep) -> int:
    """How much slower than its mover the move is in this step's takt."""
    stages = (plan for plan in effort.me.turn.pending if plan.action == moments.GO_ON)
    return next((plan.speed_change for plan in stages if plan.phase == takts.phase_of(step.takt)), 0)


def _perform_inside(effort: Effort, steps: list[BoughtStep], step: BoughtStep) -> Label:
    with effort.counters_apart():
        done = perform(effort, step.action, step.takt)
        _tire(effort)
    if step.action in _DOORS and done.variant_id not in _IN_MID_MOVE:
        _check_edge(effort, steps, step)
    return done.summary


def _check_edge(effort: Effort, steps: list[BoughtStep], step: BoughtStep) -> None:
    """In a move that fills the turn, doors come first in the first takt or last in the second."""
    move, at = takts.move_deed(effort.me), steps.index(step)
    if move is None or move.takts != takts.TAKTS or move.stopped:
        return
    outside = steps[:at] if step.takt == 1 else steps[at + 1 :]
    if any(other.action not in _DOORS and not effort.west.simple[other.action].free for other in outside):
        effort.act.object(say("door_only_at_the_edge"))


def _least_price(effort: Effort, action: str) -> Label:
    """Nothing where the usual variant's price depends on an item, nor for ducking in Shooting, which is free."""
    rule = effort.west.simple[action]
    if action == "cover" and takts.is_shooting(effort.me, effort.takt):
        return ""
    times = [variant.time for variant in rule.variants.values()]
    return say("from_nice", n=min(filter(None, times))) if times[0] and not rule.free else ""


def _ban(effort: Effort, action: str) -> Label:
    bans = [ban(effort, action, takt, effort.west.simple[action]) for takt in takts.TAKTS[effort.takt - 1 :]]
    return bans[0] if all(bans) else ""
