"""What a character has begun and has yet to finish: a step bought for later, the rest of a move, a result to come.

Each is a plan in `turn.pending`. When its slot comes it is checked again, and carried out if it needs no answer. If it
needs one, it goes to the head of `turn.plans` and waits for the GM as a declaration does.
"""

from collections.abc import Iterable
from itertools import pairwise

from tracker.rules.character import Character, Plan, Taken
from tracker.rules.fight import Event, Fight
from tracker.rules.questions import Answers, Choice, Question, Roll
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.meeting import mark_unseen
from tracker.rules.turn import ties
from tracker.rules.words import Label, is_phrase, say

WATCH = "watch"
"""The id of the question of whom or what a plan or a prepared action watches."""
_KEPT_CHOICES = "target", "item", "variant", "fixture", "when"


def due_plan(fight: Fight, character: Character) -> Plan | None:
    """The plan that a character's next slot in this phase carries."""
    return next((plan for plan in character.turn.plans if plan.phase == fight.phase), None)


def due_offer(fight: Fight, actor: int) -> Plan | None:
    """The plan, prepared action or reaction that the GM is now offered for a character."""
    plan = due_plan(fight, fight.characters[actor])
    return plan if plan and plan.trigger and actor == fight.active else None


def being_finished(act: Resolution, actor: int, action: str) -> Plan | None:
    """The begun plan that this action is now carrying out, if it is."""
    plan = due_plan(act.fight, act[actor])
    return plan if plan and plan.begun and plan.action == action and not act.interrupting else None


def pending_labels(fight: Fight, character: Character) -> list[Label]:
    """All that a character has declared or begun and not yet done. A later phase is named once."""
    begun = (plan for plan in character.turn.pending if not plan.trigger)
    plans = sorted((*character.turn.plans, *begun), key=lambda plan: plan.phase != fight.phase)
    return [
        plan.summary if before and before.begun and before.phase == plan.phase else pending_label(fight, plan)
        for before, plan in pairwise((None, *plans))
        if plan
    ]


def pending_label(fight: Fight, plan: Plan) -> Label:
    """What is begun and belongs to a later phase names it."""
    later = plan.begun and plan.phase != fight.phase
    return say("named", name=say(f"phase.{plan.phase}"), value=plan.summary) if later else plan.summary


def answers_to_keep(act: Resolution, questions: list[Question]) -> Answers:
    """The answers to these questions, with the target, the weapon and the like even where they were only offered."""
    given = {question.id: act.answers[question.id] for question in questions if question.id in act.answers}
    return {key.removeprefix(act.prefix): answer for key, answer in (choices_made(questions) | given).items()}


def choices_made(questions: Iterable[Question]) -> Answers:
    """Whom and what an action was for. A default must not come to mean someone else when it is resolved again."""
    choices = (one for one in questions if isinstance(one, Choice) and one.id.rpartition(".")[2] in _KEPT_CHOICES)
    return {choice.id: choice.value for choice in choices if choice.value}


def postpone(act: Resolution, actor: int, plan: Plan, *, ahead: bool = False) -> None:
    """Leaves something for its moment, behind the others of that moment unless it is to go `ahead` of them.

    What the GM overrules in this command stays overruled.
    """
    overruled = (objection.reason for objection in act.objections if objection.reason not in plan.allowed)
    plan = replace(plan, begun=True, allowed=(*plan.allowed, *overruled))
    waiting = act[actor].turn.pending
    plans = sorted((plan, *waiting) if ahead else (*waiting, plan), key=_place)
    act.put(act[actor].with_turn(pending=tuple(plans)))


def _place(plan: Plan) -> tuple[int, bool, bool, int]:
    """A shot that waits for its target is given up last of all."""
    return plan.time, bool(plan.waits_for), plan.at_end, -plan.speed_change


def forgive(act: Resolution, plan: Plan) -> None:
    act.objections = [one for one in act.objections if one.final or one.reason not in plan.allowed]


def without(character: Character, plan: Plan) -> Character:
    plans = tuple(other for other in character.turn.plans if other is not plan)
    return character.with_turn(plans=plans, pending=tuple(one for one in character.turn.pending if one is not plan))


def drop(act: Resolution, actor: int, plan: Plan, reason: Label) -> None:
    """An offer that is not taken up has cost nothing, and leaves no line."""
    act.put(without(act[actor], plan))
    if plan.trigger:
        return
    act.log(say("pending.dropped", who=act[actor].who, what=plan.summary), reason, private=True)
    act.preset.order.give_up(act, actor, plan)


def tells_of_a_drop(event: Event) -> bool:
    return is_phrase(event.text, "pending.dropped")


def drop_all(act: Resolution, actor: int, reason: Label) -> None:
    while begun := [plan for plan in (*act[actor].turn.plans, *act[actor].turn.pending) if plan.begun]:
        drop(act, actor, min(begun, key=lambda plan: plan.phase != act.fight.phase), reason)


def carry_out_due(act: Resolution, actor: int) -> bool:
    """Deals with the pending plan whose slot has come. Returns whether that slot is over, with no need of the GM."""
    order = act.preset.order
    if (plan := order.due_pending(act.rules, act.fight, act[actor])) is None:
        return False
    slot = order.slot(act.rules, act.fight, act[actor], plan.phase)
    character = without(act[actor], plan)
    if plan.trigger and plan.spends not in character.markers:
        act.put(character.with_turn(final_slot=None))
        return True
    act.put(character.with_turn(plans=(plan, *character.turn.plans)))
    if plan.trigger:
        return False
    mark_unseen(act, [actor])
    trial = act.scratch(plan.answers)
    trial.slot, trial.actor = slot, actor
    order.carry_out(trial, actor, plan)
    ties.after_acting(trial, actor, act.fight)
    forgive(trial, plan)
    if bar := next((objection for objection in trial.objections if objection.bars), None):
        drop(act, actor, plan, bar.reason)
    elif trial.objections or trial.waits_in_secret or any(map(_needs_the_gm, trial.questions)):
        return False
    else:
        act.adopt(trial)
        done = (Taken(slot, trial.summary or plan.summary),) if slot else ()
        act.put(without(act[actor], plan).with_turn(taken=(*act[actor].turn.taken, *done)))
    # Someone who is falling still does all that belongs to the same instant.
    if order.slot(act.rules, act.fight, act[actor], plan.phase) != act[actor].turn.final_slot:
        act.put(act[actor].with_turn(final_slot=None))
    return True


def _needs_the_gm(question: Question) -> bool:
    return question.unanswered or (isinstance(question, Roll) and question.throw is None and not question.spare)
