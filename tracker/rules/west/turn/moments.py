"""Everything takes effect at its own moment of the turn: now, if nobody comes first, or else as a pending plan."""

from collections.abc import Callable

from tracker.rules.character import Character, Plan, Slot
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution, TurnOrder
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn import advancing, pending, rehearsal
from tracker.rules.turn.order import ranker
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.data import WestRules
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, say

GO_ON, RIDE_ON = "go_on", "ride_on"
"""The plans for a takt's share of a move, and of a ride. They are no actions, so the GM never picks them."""


def changed(slot: Slot, speed_change: int) -> Slot:
    return replace(slot, speed=slot.speed + speed_change, rank=(slot.rank[0] - speed_change, *slot.rank[1:]))


def slot_for(order: TurnOrder, rules: Rulebook, fight: Fight, character: Character, plan: Plan) -> Slot:
    """A plan follows what the character has done in its takt. Covering ground waits for none of that."""
    slot = changed(order.standing(rules, fight, character, plan.phase), plan.speed_change)
    if plan.action not in (GO_ON, RIDE_ON):
        return replace(slot, time=max(slot.time, plan.time))
    loss = takts.quick_draw_loss(rules[WestRules], character, takts.takt_of(plan.phase))
    return replace(changed(slot, loss), time=plan.time)


def is_now(act: Resolution, actor: int, plan: Plan) -> bool:
    """Whether a plan's moment has come: it is of this takt, and nothing of anyone's is due before it or with it."""
    fight, order, me = act.fight, act.preset.order, act[actor]
    if plan.phase != fight.phase:
        return False
    rank = ranker(fight)

    def place(character: Character, slot: Slot) -> tuple[int, tuple[int, ...]]:
        return slot.time, rank(character.id, slot)

    mine = place(me, slot_for(order, act.rules, fight, me, plan))
    waiting = (slot_for(order, act.rules, fight, me, one) for one in me.turn.pending if one.phase == fight.phase)
    if not act.interrupting and any(place(me, slot) <= mine for slot in waiting):
        return False
    if act.declaring or act.slot is None or mine <= place(me, act.slot):
        return True
    others = (other for other in fight.characters.values() if other.id != actor)
    slots = ((other, advancing.live_slot(act.rules, order, fight, other, fight.phase)) for other in others)
    return not any(slot and place(other, slot) <= mine for other, slot in slots)


def at_its_moment(effort: Effort, plan: Plan, work: Callable[[], Label]) -> Plan | None:
    """Does the work now; or else checks it ahead, and returns the plan left pending. The work returns its summary."""
    if is_now(effort.act, effort.actor, plan):
        work()
        return None
    plan = _foresee(effort, plan, work)
    pending.postpone(effort.act, effort.actor, plan)
    return plan


def announcement(act: Resolution, actor: int, plan: Plan) -> Label:
    return say("will_do", who=act[actor].who, when=when(act, plan), what=plan.summary)


def when(act: Resolution, plan: Plan) -> Label:
    if plan.time >= act.rules[WestRules].amount("takt_time"):
        return say(f"at_end_of.{plan.phase}")
    return say("later_in_takt") if plan.phase == act.fight.phase else say("in_second_takt")


def _foresee(effort: Effort, plan: Plan, work: Callable[[], Label]) -> Plan:
    """Runs the work as the actor will meet it, without dice. Only its questions, objections and price remain."""
    act, takt = effort.act, takts.takt_of(plan.phase)
    real = act.fight, act.events, act.declaring, act.summary, act.speed_change, effort.takt
    asked, priced = len(act.questions), effort.priced
    act.fight = rehearsal.rehearse_pending(act, effort.actor, plan.phase)
    act.events, act.declaring, act.speed_change, effort.takt = [], True, 0, takt
    time = max(plan.time, takts.clock(effort.me, takt))
    with effort.counters_apart():
        summary = work()
    answers = plan.answers | pending.answers_to_keep(act, act.questions[asked:])
    plan = replace(plan, answers=answers, summary=summary, time=time, price=effort.priced - priced)
    plan = replace(plan, speed_change=plan.speed_change + act.speed_change)
    act.fight, act.events, act.declaring, act.summary, act.speed_change, effort.takt = real
    return plan
