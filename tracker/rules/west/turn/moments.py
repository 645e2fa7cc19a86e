"""The moments of a turn. A moment is a slot: a unit of time in a takt, and within it a Speed.

An action begins in the slot of its first unit of time, and what it does is true from the slot of its last. So what
ends sooner comes first, and what ends together goes by Speed. An action that takes no time has just the one slot.
"""

from collections.abc import Container, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from tracker.rules.character import Character, Plan, Slot
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution, TurnOrder
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn import advancing, changes
from tracker.rules.turn.order import ranker
from tracker.rules.turn.simultaneous import Unfelt
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import SimpleDeed, Timed
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, say

GO_ON, RIDE_ON = "go_on", "ride_on"
"""The plans for a takt's share of a move, and of a ride. They are no actions, so the GM never picks them."""


def changed(slot: Slot, speed_change: int) -> Slot:
    return replace(slot, speed=slot.speed + speed_change, rank=(slot.rank[0] - speed_change, *slot.rank[1:]))


def moment(act: Resolution, actor: int, takt: int, time: int, speed: int) -> Slot:
    own = act.preset.order.standing(act.rules, act.fight, act[actor], takts.phase_of(takt))
    return replace(changed(own, speed - own.speed), time=time)


def end_of(act: Resolution, actor: int, deed: Timed) -> Slot:
    return moment(act, actor, deed.takts[-1], deed.last_unit, deed.speed)


def ready_only_at(act: Resolution, actor: int, weapon: int, now: Slot) -> Slot | None:
    """The card has a weapon in hand and loaded as soon as that is begun. This is when it is done, if not by `now`."""
    ends = (end_of(act, actor, deed) for deed in act[actor].deeds(SimpleDeed) if weapon in deed.readied)
    return next((end for end in ends if end.phase == now.phase and (end.time, end.rank) > (now.time, now.rank)), None)


@contextmanager
def happening_at(act: Resolution, at: Slot) -> Iterator[None]:
    """Inside, the map and the cards are read as of this moment, and whoever shares it is simultaneous."""
    begun, act.slot = act.slot, at
    try:
        yield
    finally:
        act.slot = begun


def in_its_slot(act: Resolution, actor: int, plan: Plan) -> AbstractContextManager[None]:
    """A part of an action that need not wait meets the fight just as it would after a wait."""
    if act.slot is None or act.interrupting:
        return nullcontext()
    return happening_at(act, slot_for(act.preset.order, act.rules, act.fight, act[actor], plan))


def slot_for(order: TurnOrder, rules: Rulebook, fight: Fight, character: Character, plan: Plan) -> Slot:
    """A plan follows what the character has done in its takt. Covering ground waits for none of that."""
    if plan.at:
        return plan.at
    slot = changed(order.standing(rules, fight, character, plan.phase), plan.speed_change)
    if plan.action not in (GO_ON, RIDE_ON):
        return replace(slot, time=max(slot.time, plan.time))
    loss = takts.quick_draw_loss(rules[WestRules], character, takts.takt_of(plan.phase))
    return replace(changed(slot, loss), time=plan.time)


def is_now(act: Resolution, actor: int, plan: Plan, *, but: Container[int] = ()) -> bool:
    """Whether a plan's moment has come: it is of this takt, and nothing of anyone's is due before it or with it."""
    fight, order, me = act.fight, act.preset.order, act[actor]
    if plan.phase != fight.phase or plan.at_end:
        return False
    mine = slot_for(order, act.rules, fight, me, plan)
    # What goes with a slowed move keeps its own Speed, and so comes first.
    is_slowed = plan.action == GO_ON and plan.speed_change < 0 and act.slot and not act.declaring
    parallel = order.standing(act.rules, fight, me, plan.phase) if is_slowed and takts.parallel_due(me) else None
    if parallel and _is_before(act, actor, parallel, actor, mine):
        return False
    own = (one for one in me.turn.pending if one.phase == fight.phase and not (one.trigger or one.at_end))
    earlier = (
        one.at or not _is_before(act, actor, mine, actor, slot_for(order, act.rules, fight, me, one)) for one in own
    )
    return (act.interrupting or not any(earlier)) and not is_anyone_sooner(act, actor, mine, but=but)


def is_anyone_sooner(
    act: Resolution, actor: int, mine: Slot, *, undecided_too: bool = True, but: Container[int] = ()
) -> bool:
    """Whether anyone else `but` these acts before a moment or with it, or has dealt a wound that tells by then.

    Those `undecided` have yet to choose what they do.
    """
    fight = act.fight
    if act.declaring or act.slot is None:
        return False
    wounded = act[actor].memory(Unfelt).moment or act[actor].turn.final_slot
    if wounded and _is_before(act, actor, wounded, actor, mine):
        return True
    everyone = [one for one in fight.characters.values() if one.id not in but]
    offers = ((one.id, plan.at) for one in everyone for plan in one.turn.pending if plan.trigger)
    if any(at and at.phase == mine.phase and _is_before(act, key, at, actor, mine) for key, at in offers):
        return True
    if not _is_before(act, actor, act.slot, actor, mine):
        return False  # The actor's slot has come already, so only an answer to a trigger could cut in.
    others = [other for other in everyone if other.id != actor]
    if not undecided_too:
        known = (changes.as_known(fight, one.id, actor, act.slot).characters[one.id] for one in others)
        others = [act[one.id] for one in known if one.turn.plans or one.turn.pending or takts.main_deeds(one)]
    slots = ((one.id, advancing.live_slot(act.rules, act.preset.order, fight, one, fight.phase)) for one in others)
    return any(slot and not _is_before(act, actor, mine, key, slot) for key, slot in slots)


def _is_before(act: Resolution, one: int, first: Slot, other: int, second: Slot) -> bool:
    rank = ranker(act.fight)
    return (first.time, rank(one, first)) < (second.time, rank(other, second))


def announcement(act: Resolution, actor: int, plan: Plan) -> Label:
    return say("will_do", who=act[actor].who, when=when(act, plan), what=plan.summary)


def log_wait(act: Resolution, actor: int, plan: Plan) -> None:
    """Only the GM reads of a wait: it may be for someone unseen, and even its place in the log would tell."""
    act.log_for_gm(announcement(act, actor, plan), tone="plain")


def when(act: Resolution, plan: Plan) -> Label:
    if plan.at_end or plan.time >= act.rules[WestRules].amount("takt_time"):
        return say(f"at_end_of.{plan.phase}")
    return say("later_in_takt") if plan.phase == act.fight.phase else say("in_second_takt")
