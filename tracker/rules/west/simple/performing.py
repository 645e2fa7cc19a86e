"""Doing a simple action, and doing one alone for its time."""

from collections.abc import Callable

from tracker.rules.labels import unready
from tracker.rules.record import replace
from tracker.rules.secrecy.meeting import mark_unseen
from tracker.rules.turn import pending, rehearsal
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.shots import single_shot
from tracker.rules.west.deeds import SHOTS, SimpleDeed
from tracker.rules.west.moving import mounting
from tracker.rules.west.simple import body, doors, hands, leaps, loading, turning
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import scheduling, takts, triggers
from tracker.rules.words import Sum, say

HANDLERS: dict[str, Callable[[Step], None]] = {
    **dict.fromkeys(SHOTS, single_shot),
    "posture": body.posture,
    "turn": turning.turn,
    "cover": body.cover,
    "short_move": leaps.short_move,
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
_SEE_TO_THEIR_OWN_TURN = (*SHOTS, "door", "break_in", "short_move", "turn", "release")


def perform(effort: Effort, action: str) -> Step:
    act, before, step = effort.act, effort.act.fight, Step(effort, action, effort.takt)
    if action not in _SEE_TO_THEIR_OWN_TURN:
        turning.turn_first(effort)
    with effort.counters_apart():
        HANDLERS[action](step)
        if lines := effort.settle_counters():
            act.log(say("tires", who=effort.me.who), *lines, private=True)
    if done := effort.me.deeds(SimpleDeed)[len(before.characters[effort.actor].deeds(SimpleDeed)) :]:
        usable = {item.id for item in before.characters[effort.actor].items if not unready(item)}
        if readied := tuple(item.id for item in effort.me.items if not unready(item) and item.id not in usable):
            act.put(effort.me.amending(done[-1], replace(done[-1], readied=readied)))
        if action in SHOTS and (place := act.fight.positions.get(effort.actor)):
            before = before.with_position(effort.actor, place)  # As in Shooting, turning to a target sets nothing off.
        triggers.come_true(act, effort.actor, before, done[-1])
    if not (act.declaring or act.glancing):
        # One who peeks and ducks again within an action is seen to do both.
        mark_unseen(act, [effort.actor])
    return step


def alone(effort: Effort, action: str) -> None:
    act = effort.act
    if plan := pending.being_finished(act, effort.actor, action):
        effort.prepaid, effort.earliest = plan.price, plan.time
    elif offer := pending.due_offer(act.fight, effort.actor):
        effort.earliest = offer.time
    # Shooting is resolved shot by shot, so its roll's Nice! is still there between shots.
    shooting = takts.shooting_deed(effort.me)
    effort.nice = shooting.nice if shooting else 0
    step = perform(effort, action)
    if plan:
        scheduling.keep_pace(effort)
    if shooting and effort.nice_spent:
        effort.keep_nice(shooting, effort.nice - effort.nice_spent)
    time = Sum(tuple(step.times))
    act.summary, act.note = step.summary, say("time", n=time.whole) if time.terms else ""
    if time.terms:
        act.show("time", say("time_taken"), time.whole, time)
    show_takts(effort)


def show_takts(effort: Effort) -> None:
    """How full the takts will be, with what is pending."""
    me = rehearsal.rehearse_pending(effort.act, effort.actor, takts.phase_of(2)).characters[effort.actor]
    for takt in takts.TAKTS:
        if used := takts.time_used(me, takt):
            filled = say("out_of", n=used, most=effort.west.amount("takt_time"))
            effort.act.show(f"takt{takt}", say(f"phase.takt{takt}"), filled)
