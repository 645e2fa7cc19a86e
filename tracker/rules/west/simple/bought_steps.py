"""Simple actions inside a main one. Each comes at the start or the end of a takt, or waits for a trigger."""

from collections.abc import Callable
from functools import partial

from tracker.rules.character import Marker, Plan
from tracker.rules.questions import Extras, Option
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.turn import pending
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.shots import check_single_shot
from tracker.rules.west.condition import has_ready_gun
from tracker.rules.west.deeds import SHOTS, MainDeed, PlansSet
from tracker.rules.west.simple import performing
from tracker.rules.west.simple.step import Step, ban
from tracker.rules.west.turn import moments, preparing, scheduling, takts, triggers
from tracker.rules.west.turn.triggers import ON_A_TRIGGER
from tracker.rules.words import Label, is_phrase, say

EDGES = "start1", "end1", "start2", "end2"
_DOORS = ("door", "break_in")
_IN_MID_MOVE = ("run_through", "shoot_lock")
"""The variants of the door actions that need not come before or after a move."""
_ON_ARRIVAL = ("posture", "leap", "climb_over")
_MAY_PASS_LATER = ("map.beyond_reach", "door_only_at_the_edge", "horse_is_moving", "snatch_is_too_far")


class BoughtStep(Record, frozen=True):
    """`entry` prefixes its answers. `edges` are where it may come, the usual one first; it has none if it is a plan."""

    entry: str
    action: str
    edges: tuple[str, ...]


def named_steps(effort: Effort) -> list[tuple[str, str]]:
    """The entry and the action of each step that the answers put inside this main action."""
    entries = effort.act.answers.get("steps")
    named = ((entry, entry.partition("#")[0]) for entry in (entries if isinstance(entries, tuple) else ()))
    return [(entry, action) for entry, action in named if action in performing.HANDLERS]


def asked_edges(effort: Effort, entry: str) -> tuple[str, ...]:
    """The moments that the answers leave open to a step. A caller may name just the `takt`, and leave the rest."""
    left = EDGES[2 * (effort.takt - 1) :]
    when, takt = (effort.act.answer(f"{entry}.{key}") for key in ("when", "takt"))
    if when == ON_A_TRIGGER:
        return ()
    return tuple(edge for edge in left if edge == when) or tuple(edge for edge in left if edge[-1] == takt) or left


def bought_steps(effort: Effort, moves_in: tuple[int, ...] = (), hurdle_in: int = 1) -> list[BoughtStep]:
    """`moves_in` are the takts of the move that the steps are part of, and `hurdle_in` that of its first obstacle."""
    steps = []
    for entry, action in named_steps(effort):
        edges, variant = asked_edges(effort, entry), effort.act.answer(f"{entry}.variant")
        ducks = action == "cover" and (variant == "hide" or (variant is None and effort.me.cover != "hidden"))
        usual = EDGES[0]
        if moves_in and (action == "climb_over" or variant == "run_through"):
            usual = f"{'end' if action == 'climb_over' else 'start'}{hurdle_in}"
        elif moves_in and (ducks or action in _ON_ARRIVAL):
            usual = f"end{moves_in[-1]}"
        elif ducks and any(deed.does in ("shoot", "aim", "melee") for deed in effort.me.deeds(MainDeed)):
            usual = EDGES[-1]
        if edges and usual not in edges:
            # The takt is named, so only the edge is left: the usual one, unless the move is not in that takt.
            busy = not moves_in or int(edges[0][-1]) in moves_in
            usual = edges[-1] if usual.startswith("end") and busy else edges[0]
        steps.append(BoughtStep(entry, action, edges[edges.index(usual) :] if edges else ()))
    return steps


def perform_around(effort: Effort, steps: list[BoughtStep], in_takt: Callable[[int], None]) -> None:
    """Pays for the steps, and does each at its moment. `in_takt` does the main action's own part of a takt."""
    act, stays, speed_change = effort.act, effort.act.stays, effort.act.speed_change
    effort.inside_main = True
    _hold_ready(effort, steps)
    left, done = [step for step in steps if step.edges], list[BoughtStep]()
    for takt in takts.TAKTS[effort.takt - 1 :]:
        _perform_at(effort, f"start{takt}", steps, left, done)
        in_takt(takt)
        _perform_at(effort, f"end{takt}", steps, left, done)
        _count_back_from_the_end(effort, takt)
    scheduling.keep_pace(effort)
    offered = () if act.glancing else effort.west.simple.items()
    options = tuple(Option(key, rule.name, _least_price(effort, key), _ban(effort, key)) for key, rule in offered)
    with act.section(say("steps_heading")):
        act.ask(Extras(id="steps", label=say("add_step"), options=options, value=tuple(step.entry for step in steps)))
    act.stays, act.speed_change = stays, speed_change
    performing.show_takts(effort)


def _hold_ready(effort: Effort, steps: list[BoughtStep]) -> None:
    """Plans and reactions hold from the roll, as the action itself may set them off. Declared ones may hold already."""
    act, main = effort.act, takts.main_deeds(effort.me)[-1].action
    held = {entry for deed in effort.me.deeds(PlansSet) if deed.action == main for entry in deed.entries}
    plans = [step for step in steps if not step.edges]
    for step in plans:
        with act.section(_heading(effort, steps, step), step.entry):
            _ask_when(effort, ON_A_TRIGGER)
            _plan(effort, step.action, is_set=step.entry in held)
    reactions = [entry for n in range(effort.reactions) if (entry := f"reaction#{n}") not in held]
    for _ in reactions:
        triggers.hold(act, effort.actor, Marker("reaction", act.rules[CommonRules].markers["reaction"].name))
    if entries := (*(step.entry for step in plans if step.entry not in held), *reactions):
        act.put(effort.me.with_deed(PlansSet(main, entries)))


def _heading(effort: Effort, steps: list[BoughtStep], step: BoughtStep) -> Label:
    return say("step_heading", n=steps.index(step) + 1, name=effort.west.simple[step.action].name)


def _ask_when(effort: Effort, when: str) -> None:
    whens = (*EDGES[2 * (effort.takt - 1) :], ON_A_TRIGGER)
    effort.act.choose("when", say("when"), (Option(key, say(f"when.{key}")) for key in whens), when)


def _perform_at(
    effort: Effort, edge: str, steps: list[BoughtStep], left: list[BoughtStep], done: list[BoughtStep]
) -> None:
    """Steps keep the order in which they were bought, as far as their moments allow."""
    act = effort.act
    for step in [step for step in left if edge in step.edges]:
        plan, may_wait = _plan_at(effort, step.action, edge), edge != step.edges[-1]
        if may_wait and any(
            EDGES.index(one.edges[0]) <= EDGES.index(step.edges[-1]) for one in left[: left.index(step)]
        ):
            continue
        with act.section(_heading(effort, steps, step), step.entry):
            outside = done if edge == EDGES[0] else [one for one in left if one != step]
            work = partial(_perform_inside, step.action, edge, [one.action for one in outside])
            if may_wait and _works_only_later(effort, plan, work):
                continue
            _ask_when(effort, edge)
            if waiting := scheduling.at_its_moment(effort, plan, work):
                moments.log_wait(act, effort.actor, waiting)
        left.remove(step)
        done.append(step)


def _plan_at(effort: Effort, action: str, edge: str) -> Plan:
    """An obstacle is climbed as the mover comes to it, so that follows the takt's share of the move at once."""
    plan = Plan(action, {}, takts.phase_of(int(edge[-1])), at_end=edge.startswith("end"))
    before = [one for one in effort.me.turn.pending if one.phase == plan.phase]
    if action != "climb_over" or not plan.at_end or any(one.at_end for one in before):
        return plan
    slowed = (one.speed_change for one in before if one.action == moments.GO_ON)
    return replace(plan, at_end=False, speed_change=next(slowed, 0))


def _works_only_later(effort: Effort, plan: Plan, work: scheduling.Work) -> bool:
    if plan.action not in (*_DOORS, "handle", "quick_draw", "dismount"):
        return False
    reasons = (objection.reason for objection in scheduling.objections_ahead(effort, plan, work))
    return any(is_phrase(reason, *_MAY_PASS_LATER) for reason in reasons)


def _perform_inside(action: str, edge: str, outside: list[str], effort: Effort) -> Label:
    """In a move that fills the turn, doors come first or last of all: no other step may lie `outside` them."""
    step, move = performing.perform(effort, action), takts.move_deed(effort.me)
    fills_the_turn = move is not None and move.takts == takts.TAKTS and not move.stopped
    in_the_way = edge in EDGES[1:-1] or any(one not in _DOORS and not effort.west.simple[one].free for one in outside)
    if action in _DOORS and step.variant_id not in _IN_MID_MOVE and fills_the_turn and in_the_way:
        effort.act.object(say("door_only_at_the_edge"))
    return step.summary


def _count_back_from_the_end(effort: Effort, takt: int) -> None:
    """The steps at a takt's end begin just in time to be done with it."""
    act, end = effort.act, effort.west.amount("takt_time")
    last = [plan for plan in effort.me.turn.pending if plan.at_end and plan.phase == takts.phase_of(takt)]
    time = min(end - sum(plan.price for plan in last), end - 1)
    for plan in last:
        act.put(pending.without(effort.me, plan))
    for plan in last:
        time = max(time, plan.time)
        pending.postpone(act, effort.actor, replace(plan, time=time))


def _plan(effort: Effort, action: str, *, is_set: bool) -> None:
    """A plan costs its Nice! even where the takt is free. A declared one may be on the card already."""
    dodges = {"leap": True, "posture": effort.me.posture != "prone", "cover": effort.me.cover != "hidden"}
    trigger, paid = preparing.ask_trigger(effort, dodging=dodges.get(action, False)), effort.nice_spent
    objected = len(effort.act.objections)
    response = response_to_trigger(effort, action)
    if is_set:
        del effort.act.objections[objected:]  # It was checked when it was declared, and may have fired since.
    if effort.nice_spent == paid and response.price:
        Step(effort, action, effort.takt).pay_nice(response.price)
    effort.details.append(preparing.hold_ready(effort, "plan", trigger, response, is_set=is_set))


def response_to_trigger(effort: Effort, action: str, *, out_of_turn: bool = False) -> Plan:
    """Checks a simple action that is to wait for a trigger. A shot's target is whoever sets it off.

    One that is checked as `out_of_turn` costs nothing.
    """

    def check(later: Effort) -> Label:
        later.act.interrupting, later.prepaid, later.on_a_trigger = out_of_turn, None, True
        if action not in SHOTS:
            return performing.perform(later, action).summary
        step = Step(later, action, later.takt)
        check_single_shot(step)
        bought = {one for _, one in named_steps(effort)}
        if not has_ready_gun(later.me) and not bought & {"quick_draw", "handle", "load"}:
            later.act.object(say("no_gun_ready"), remedies=("quick_draw", "handle"))
        if later.me.cover == "hidden" and "cover" not in bought and (out_of_turn or not takts.move_deed(later.me)):
            later.act.object(say("peek_before_shooting"), remedies=("cover",))
        step.spend()
        return say("trigger.shot")

    return scheduling.checked_ahead(effort, Plan(action, {}, takts.phase_of(effort.takt)), check)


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
