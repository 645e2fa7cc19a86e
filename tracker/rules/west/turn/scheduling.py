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
    plan = replace(checked_ahead(effort, plan, work), follows=not (plan.time or plan.at_end))
    pending.postpone(effort.act, effort.actor, plan)
    return plan


def keep_pace(effort: Effort) -> None:
    """What waits behind a step comes right after it, whether that took more time than was foreseen, or none."""
    waiting, phase = effort.me.turn.pending, takts.phase_of(effort.takt)
    shots = (plan.at.time + 1 for plan in waiting if plan.at and not plan.trigger and plan.phase == phase)
    time = max([takts.clock(effort.me, effort.takt), *shots])
    paced = (replace(plan, time=time) if plan.follows and plan.phase == phase else plan for plan in waiting)
    effort.act.put(effort.me.with_turn(pending=tuple(paced)))


def checked_ahead(effort: Effort, plan: Plan, work: Work) -> Plan:
    """The plan with its answers, its time and its price. The work's questions and objections are the action's own.

    A slowed shot keeps the shooter's Speed: it begins then, and waits by itself.
    """
    act, later, asked = effort.act, _later(effort, plan), len(effort.act.questions)
    time = max(plan.time, takts.clock(later.me, later.takt))
    summary = work(later)
    price = later.priced - effort.priced
    effort.priced, effort.nice_spent, effort.free_vaults = later.priced, later.nice_spent, later.free_vaults
    answers = plan.answers | pending.answers_to_keep(act, act.questions[asked:])
    return replace(plan, answers=answers, summary=summary, time=time, price=price)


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
