"""What a character has left to do in this turn."""

from typing import Final

from tracker.rules.character import Character, Plan
from tracker.rules.commands import due_plan
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.turn.order import has_closed
from tracker.rules.vampire.state import Acted, ActionKind, Dazed, Defended, Quickened, Rested, Waited
from tracker.rules.words import Label, say

ACT, EXTRA = "act", "extra"
DEFENCE = "defence"
"""Stands for the phase of a declared defence, which waits for an attack instead of a slot."""
FIRST: Final = "first"
FURTHER: Final = "further"
CELERITY: Final = "celerity"
FREE = "free"
"""The question that makes a move or a discipline leave the character's action unspent."""


def plans_in(character: Character, phase: str) -> list[Plan]:
    return [plan for plan in character.turn.plans if plan.phase == phase]


def free_plans(character: Character) -> list[Plan]:
    """What is declared to go with the first action, such as a move with an attack."""
    return [plan for plan in plans_in(character, ACT) if plan.answers.get(FREE)]


def without_plans(character: Character, *dropped: Plan | None) -> Character:
    kept = (plan for plan in character.turn.plans if all(plan is not other for other in dropped))
    return character.with_turn(plans=tuple(kept))


def is_dazed(character: Character, turn: int) -> bool:
    dazed = character.memory(Dazed)
    return dazed.odd_turn if turn % 2 else dazed.even_turn


def with_daze(character: Character, turn: int, *, dazed: bool) -> Character:
    old = character.memory(Dazed)
    return character.remembering(replace(old, odd_turn=dazed) if turn % 2 else replace(old, even_turn=dazed))


def idle_refusal(character: Character, turn: int) -> Label:
    """Why the character has no actions at all this turn."""
    if is_dazed(character, turn):
        return say("vampire.cannot_dazed", who=character.who)
    if character.has_marker("frozen"):
        return say("vampire.is_frozen", who=character.who)
    return say("vampire.is_healing", who=character.who) if character.deeds(Rested) else ""


def actions_spent(character: Character, kind: ActionKind) -> int:
    return sum(deed.kind == kind for deed in character.deeds(Acted))


def is_waiting(character: Character) -> bool:
    return bool(character.deeds(Waited)) and not actions_spent(character, FIRST)


def has_first_action(character: Character) -> bool:
    """A turn that was declared as nothing but defence has none."""
    if actions_spent(character, FIRST) or (has_closed(character, ACT) and not is_waiting(character)):
        return False
    return bool(plans_in(character, ACT)) or not (plans_in(character, DEFENCE) or character.deeds(Defended))


def celerity_bought(character: Character) -> int:
    return sum(deed.actions for deed in character.deeds(Quickened))


def celerity_left(character: Character) -> int:
    return celerity_bought(character) - actions_spent(character, CELERITY)


def kind_of_action(fight: Fight, character: Character) -> ActionKind:
    """Which of their actions a character spends by acting now."""
    if fight.phase != EXTRA:
        return FIRST
    if due_plan(fight, character):
        return FURTHER
    steps_in = is_waiting(character) and fight.active != character.id
    return CELERITY if celerity_left(character) > 0 and not steps_in else FIRST


def spent(character: Character, kind: ActionKind) -> Character:
    return without_plans(character.with_deed(Acted(kind)), *(plans_in(character, ACT) if kind == FIRST else ()))


def after_this_action(fight: Fight, character: Character) -> Character:
    """What will be left once the character's next slot is over."""
    return without_plans(spent(character, kind_of_action(fight, character)), due_plan(fight, character))
