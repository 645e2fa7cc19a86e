"""What a character has left to do in this turn."""

from tracker.rules.character import Character, OldDeed, Plan
from tracker.rules.commands import due_plan
from tracker.rules.engine.order import has_closed
from tracker.rules.fight import Fight

ACT, EXTRA = "act", "extra"
DEFENCE = "defence"
"""Stands for the phase of a declared defence, which waits for an attack instead of a slot."""
FIRST, FURTHER, CELERITY = "first", "further", "celerity"
"""The kinds of action that a turn holds."""
HELD = "held"
"""The deed of keeping what is left of Celerity for defences."""
FREE = "free"
"""The question that makes a move or a discipline leave the character's action unspent."""


def tally(character: Character, kind: str) -> int:
    """How much of something the character has used or gained this turn."""
    return sum(int(deed.figures.get("amount", 1)) for deed in character.old_deeds(kind))


def tallied(character: Character, kind: str, amount: int = 1) -> Character:
    return character.with_old_deed(OldDeed(kind, "", figures={"amount": amount}))


def plans_in(character: Character, phase: str) -> list[Plan]:
    return [plan for plan in character.turn.plans if plan.phase == phase]


def without_plans(character: Character, *dropped: Plan | None) -> Character:
    kept = (plan for plan in character.turn.plans if all(plan is not other for other in dropped))
    return character.with_turn(plans=tuple(kept))


def is_dazed(fight: Fight, character: Character) -> bool:
    return bool(character.turn.old_memory.get(dazed_key(fight.turn)))


def dazed_key(turn: int) -> str:
    """Odd and even turns are kept apart, so that someone dazed now can be dazed for the next turn too."""
    return f"dazed_{turn % 2}"


def is_waiting(character: Character) -> bool:
    return bool(character.old_deeds("wait")) and not character.old_deeds(FIRST)


def has_first_action(character: Character) -> bool:
    """A turn that was declared as nothing but defence has none."""
    if character.old_deeds(FIRST) or (has_closed(character, ACT) and not is_waiting(character)):
        return False
    return bool(plans_in(character, ACT)) or not (
        plans_in(character, DEFENCE) or character.old_deeds("declared_defence")
    )


def celerity_left(character: Character) -> int:
    return tally(character, "quickened") - tally(character, CELERITY)


def kind_of_action(fight: Fight, character: Character) -> str:
    """Which of their actions a character spends by acting now."""
    if fight.phase != EXTRA:
        return FIRST
    if due_plan(fight, character):
        return FURTHER
    steps_in = is_waiting(character) and fight.active != character.id
    return CELERITY if celerity_left(character) > 0 and not steps_in else FIRST


def spent(character: Character, kind: str) -> Character:
    return without_plans(tallied(character, kind), *(plans_in(character, ACT) if kind == FIRST else ()))
