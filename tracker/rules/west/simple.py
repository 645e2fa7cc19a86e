"""Doing a simple action: alone for time, or as a step inside a main action."""

from collections.abc import Callable
from typing import NamedTuple

from tracker.rules.questions import Extras, Option
from tracker.rules.west import body, doors, hands, horses, leaps, loading, takts
from tracker.rules.west.attack import snap_shot
from tracker.rules.west.data import SimpleAction
from tracker.rules.west.effort import Effort
from tracker.rules.west.step import Step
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
    "dismount": horses.dismount,
    "handle": hands.handle,
    "quick_draw": hands.quick_draw,
    "release": hands.release,
    "load": loading.load,
    "door": doors.door,
    "break_in": doors.break_in,
    "examine": body.examine,
}
_DOORS = ("door", "break_in")
_IN_MID_MOVE = ("run_through", "shoot_lock")
"""The variants of the door actions that need not come before or after a move."""


class Bought(NamedTuple):
    """A simple action inside a main one. `entry` prefixes its answers."""

    entry: str
    action: str
    takt: int


def perform(effort: Effort, action: str, takt: int) -> Step:
    act, step = effort.act, Step(effort, action, takt)
    if action not in ("turn", "release") and act.answer("turning") is True:
        body.turn_first(Step(effort, "turn", takt))
    HANDLERS[action](step)
    if action not in ("turn", "release"):
        act.flag("turning", say("turning_first"))
    return step


def alone(effort: Effort, action: str) -> None:
    act = effort.act
    step = perform(effort, action, effort.takt)
    time = Sum(tuple(step.times))
    act.summary, act.note = step.summary, say("time", n=time.whole) if time.terms else ""
    if time.terms:
        act.show("time", say("time_taken"), time.whole, time)
    show_takts(effort)
    if lines := effort.settle_counters():
        act.log(say("tires", who=effort.me.who), *lines, private=True)


def show_takts(effort: Effort) -> None:
    for takt in takts.TAKTS:
        if used := takts.time_used(effort.me, takt):
            filled = say("out_of", n=used, most=effort.west.amount("takt_time"))
            effort.act.show(f"takt{takt}", say(f"phase.takt{takt}"), filled)


def bought_steps(effort: Effort) -> list[Bought]:
    """The steps that the answers put inside this main action, in the order of their takts."""
    entries = effort.act.answer("steps")
    steps = []
    for entry in entries if isinstance(entries, tuple) else ():
        late = effort.takt == 2 or effort.act.answer(f"{entry}.takt") == "2"
        if (action := entry.partition("#")[0]) in HANDLERS:
            steps.append(Bought(entry, action, 2 if late else 1))
    return sorted(steps, key=lambda step: step.takt)


def perform_bought(effort: Effort, steps: list[Bought]) -> None:
    """Does the steps, and offers more."""
    act, stays = effort.act, effort.act.stays
    effort.inside_main = True
    moving = takts.move_deed(effort.me) is not None
    for number, step in enumerate(steps, 1):
        with act.section(say("step_heading", n=number, name=effort.west.simple[step.action].name), step.entry):
            at_edge = moving and step.action in _DOORS
            whens = (
                Option(str(t), say(f"edge.{t}" if at_edge else f"phase.takt{t}"))
                for t in takts.TAKTS[effort.takt - 1 :]
            )
            act.choose("takt", say("when"), whens)
            done = perform(effort, step.action, step.takt)
            if step.action in _DOORS and done.variant_id not in _IN_MID_MOVE:
                _check_edge(effort, steps, step)
    options = tuple(
        Option(key, rule.name, _least_price(rule), _ban(effort, key)) for key, rule in effort.west.simple.items()
    )
    with act.section(say("steps_heading")):
        act.ask(Extras(id="steps", label=say("add_step"), options=options, value=tuple(step.entry for step in steps)))
    act.stays = stays
    show_takts(effort)


def _check_edge(effort: Effort, steps: list[Bought], step: Bought) -> None:
    """In a move that fills the turn, doors come first in the first takt or last in the second."""
    move, at = takts.move_deed(effort.me), steps.index(step)
    if move is None or move.takts != takts.TAKTS or move.stopped:
        return
    outside = steps[:at] if step.takt == 1 else steps[at + 1 :]
    if any(other.action not in _DOORS and not effort.west.simple[other.action].free for other in outside):
        effort.act.object(say("door_only_at_the_edge"))


def _least_price(rule: SimpleAction) -> Label:
    """Nothing where the usual variant's price depends on an item."""
    times = [variant.time for variant in rule.variants.values()]
    return say("from_nice", n=min(filter(None, times))) if times[0] and not rule.free else ""


def _ban(effort: Effort, action: str) -> Label:
    bans = [Step(effort, action, takt).ban(effort.west.simple[action]) for takt in takts.TAKTS[effort.takt - 1 :]]
    return bans[0] if all(bans) else ""
