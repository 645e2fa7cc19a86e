"""A declaration binds: it cannot be added to once someone faster has declared, nor changed while it can be kept."""

from tracker.rules.character import Character, Plan
from tracker.rules.questions import Choice
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.turn.order import DECLARE, has_closed, ranker
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.pools import rehearsed
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import Label, say

_NAMED = ("target", "item")


def _has_declared(character: Character) -> bool:
    return bool(character.turn.plans) or has_closed(character, DECLARE)


def late_refusal(act: Resolution, actor: int) -> Label:
    rank = ranker(act.fight)

    def place(character: Character) -> tuple[int, ...]:
        return rank(character.id, act.preset.order.standing(act.rules, act.fight, character, DECLARE))

    if not _has_declared(act[actor]):
        return ""
    declared = (other for other in act.fight.characters.values() if _has_declared(other))
    faster = next((other for other in declared if place(other) > place(act[actor])), None)
    return say("vampire.declared_after", who=faster.who) if faster else ""


def binding_plan(act: Resolution, actor: int) -> Plan | None:
    """The declared action that the character is about to spend, unless it can no longer be carried out."""
    me, kind = act[actor], actions_left.kind_of_action(act.fight, act[actor])
    if act.declaring or kind == actions_left.CELERITY or not act.rules[VampireRules].on("declarations"):
        return None
    plans = actions_left.plans_in(me, actions_left.ACT if kind == actions_left.FIRST else actions_left.EXTRA)
    plan = next((plan for plan in plans if not plan.answers.get(actions_left.FREE)), None)
    return None if plan is None or plan.action == "wait" or rehearsed(act, actor, plan).objections else plan


def offer_as_declared(act: Resolution, plan: Plan, action: str) -> None:
    if plan.action == action:
        act.answers = {key: plan.answers[key] for key in _NAMED if key in plan.answers} | act.answers


def change_refusal(act: Resolution, before: Character, plan: Plan, action: str) -> Label:
    """Why what was just done is not what was declared. Waiting and giving the action up are open to all."""
    if action in ("wait", "pass") or (act.stays and _may_come_first(before, plan, action)):
        return ""
    chosen = {one.id: one.value for one in act.questions if isinstance(one, Choice) and one.id in _NAMED}
    same = all(plan.answers.get(key, value) == value for key, value in chosen.items())
    return "" if action == plan.action and same and not act.stays else say("vampire.was_declared", what=plan.summary)


def _may_come_first(character: Character, plan: Plan, action: str) -> bool:
    """What takes no action must have been declared too, but for the move that the text allows with any attack."""
    declared = any(other.action == action and other.answers.get(actions_left.FREE) for other in character.turn.plans)
    return declared or (action == "move" and plan.action != "move")


def ask_further_actions(act: Resolution, actor: int, action: str) -> None:
    """Where nothing is declared, a first attack says how many more actions share its pool."""
    me = act[actor]
    first = act.fight.phase == actions_left.ACT and actions_left.has_first_action(me) and not me.turn.plans
    if first and not act.declaring and not act.rules[VampireRules].on("declarations"):
        with act.folded():
            further = act.whole("further", say("vampire.further_actions"), 0, 0, 9)
        plans = (Plan(action, {}, actions_left.EXTRA, say("vampire.further_action")) for _ in range(further))
        act.put(me.with_turn(plans=tuple(plans)))
