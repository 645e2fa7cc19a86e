"""Doing each part of an action at its own moment: now, if nobody comes first, or else as a pending plan."""

from collections.abc import Callable
from copy import copy
from typing import TypeAlias

from tracker.rules.character import Plan
from tracker.rules.record import replace
from tracker.rules.resolving.outcome import Objection
from tracker.rules.turn import pending, rehearsal
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.turn import moments, takts
from tracker.rules.words import Label

Work: TypeAlias = Callable[[Effort], Label]
"""Does a part of an action, and returns its summary."""


def at_its_moment(effort: Effort, plan: Plan, work: Work) -> Plan | None:
    """Does the work now; or else checks it ahead, and returns the plan that is left pending."""
    if moments.is_now(effort.act, effort.actor, plan):
        with moments.in_its_slot(effort.act, effort.actor, plan):
            work(effort)
        return None
    checked = checked_ahead(effort, plan, work)
    if plan.phase == effort.act.fight.phase and not plan.at_end:
        # A slowed shot begins at the shooter's own Speed and then waits by itself, as one that is begun at once does.
        checked = replace(checked, speed_change=plan.speed_change)
    pending.postpone(effort.act, effort.actor, checked)
    return checked


def keep_pace(effort: Effort, done: Plan) -> None:
    """What waits behind a step follows it at once, also if the step has taken more or less time than was foreseen."""
    waiting = effort.me.turn.pending
    if done.at or done.at_end or done.trigger or any(one.at and not one.trigger for one in waiting):
        return
    foreseen, end = done.time + done.price, takts.clock(effort.me, effort.takt)

    def moved(plan: Plan) -> Plan:
        follows = plan.phase == done.phase and not (plan.at_end or plan.trigger or plan.waits_for)
        is_fixed = plan.time >= effort.west.amount("takt_time") or plan.time < foreseen
        return replace(plan, time=plan.time + end - foreseen) if follows and not is_fixed else plan

    effort.act.put(effort.me.with_turn(pending=tuple(map(moved, waiting))))


def checked_ahead(effort: Effort, plan: Plan, work: Work) -> Plan:
    """The plan with its answers, its time and its price. The work's questions and objections are the action's own."""
    act, later, asked = effort.act, _later(effort, plan), len(effort.act.questions)
    time = max(plan.time, takts.clock(later.me, later.takt))
    summary = work(later)
    price = later.priced - effort.priced
    effort.priced, effort.nice_spent, effort.free_vaults = later.priced, later.nice_spent, later.free_vaults
    answers = plan.answers | pending.answers_to_keep(act, act.questions[asked:])
    speed_change = plan.speed_change + later.act.speed_change
    return replace(plan, answers=answers, summary=summary, time=time, price=price, speed_change=speed_change)


def objections_ahead(effort: Effort, plan: Plan, work: Work) -> list[Objection]:
    """What would be said against the work at a moment. Nothing else comes of asking."""
    later = _later(effort, plan)
    later.act.questions, later.act.objections, later.act.stale, later.act.figures = [], [], [], {}
    work(later)
    return later.act.objections


def _later(effort: Effort, plan: Plan) -> Effort:
    """The action as it will stand after all that the actor has pending, with no dice and no log.

    The copy shares the form with the action itself: its questions, objections and figures.
    """
    later, act = copy(effort), copy(effort.act)
    act.fight = rehearsal.rehearse_pending(act, effort.actor, plan.phase)
    act.events, act.told, act.declaring, act.speed_change, act.slot = [], [], True, 0, None
    later.act, later.takt, later.earliest = act, takts.takt_of(plan.phase), 0
    later.fatigue, later.stress, later.details = [], [], []
    return later
