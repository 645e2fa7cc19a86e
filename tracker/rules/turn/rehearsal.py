"""Declaring an action, and foreseeing the fight after a character's own plans, with their dice left unrolled."""

from functools import partial

from tracker.rules.character import Plan
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Action, Resolution
from tracker.rules.secrecy.lines import as_declared
from tracker.rules.turn.order import DECLARE
from tracker.rules.turn.pending import answers_to_keep, without
from tracker.rules.words import say


def declare(act: Resolution, actor: int, action: Action) -> None:
    act.preset.order.declare(act, actor, action, partial(_keep_as_a_plan, act, actor, action))


def _keep_as_a_plan(act: Resolution, actor: int, action: Action) -> None:
    """Checks an action against the fight as the actor will meet it, and keeps it as a plan."""
    real, logged, act.declaring = act.fight, list(act.events), True
    act.fight = rehearse(act, actor)
    act.preset.order.before_declaring(act, actor)
    phase = act.fight.phase
    act.fight = rehearse_pending(act, actor, phase)
    action.perform(act, actor)
    plan = Plan(
        action.id, answers_to_keep(act, act.questions), phase, act.summary or action.rule.name, act.speed_change
    )
    act.fight, act.events = real, logged
    act.put(act[actor].with_turn(plans=(*act[actor].turn.plans, plan)))
    who, openly = act[actor].who, act.preset.order.declares_openly
    heard = say("declares", who=who, what=as_declared(action.group, plan.summary))
    act.log(say("declares", who=who, what=plan.summary), private=not openly, shows=heard)
    act.stays = act.preset.order.may_declare_more(act, actor)


def rehearse(act: Resolution, actor: int) -> Fight:
    """The fight after the actor's own declarations, with their dice left unrolled."""
    fight = replace(act.fight.with_character(act[actor].with_turn(plans=())), active=actor)
    if fight.phase == DECLARE:
        phases = act.preset.order.phases(act.rules, fight)
        fight = replace(fight, phase=phases[phases.index(DECLARE) + 1])
    trial = Resolution(act.rules, act.preset, fight, {})
    for plan in act[actor].turn.plans:
        if not plan.begun:
            trial.fight = rehearse_pending(trial, actor, plan.phase)
        trial.fight = _try_out(trial, actor, plan)
    return trial.fight


def rehearse_pending(act: Resolution, actor: int, last_phase: str) -> Fight:
    """The fight in a phase, after all that the actor has pending up to its end."""
    trial, phases = act.scratch(), act.preset.order.phases(act.rules, act.fight)
    for phase in phases[: phases.index(last_phase) + 1] if last_phase in phases else ():
        while plan := next((plan for plan in trial[actor].turn.pending if plan.phase == phase), None):
            trial.put(without(trial[actor], plan))
            trial.fight = _try_out(trial, actor, plan)
    return replace(trial.fight, phase=last_phase)


def rehearse_turn(act: Resolution, actor: int) -> Fight:
    """The fight after all that the actor has declared or begun."""
    trial = Resolution(act.rules, act.preset, rehearse(act, actor), {})
    return rehearse_pending(trial, actor, act.preset.order.phases(act.rules, act.fight)[-1])


def _try_out(act: Resolution, actor: int, plan: Plan) -> Fight:
    if plan.trigger or plan.waits_for:
        return act.fight  # It may never happen.
    plans = act[actor].turn.plans
    fight = act.fight.with_character(act[actor].with_turn(plans=(plan,) if plan.begun else plans))
    trial = Resolution(act.rules, act.preset, replace(fight, phase=plan.phase), plan.answers)
    trial.declaring = True
    act.preset.order.carry_out(trial, actor, plan)
    return trial.fight.with_character(trial[actor].with_turn(plans=plans)) if plan.begun else trial.fight
