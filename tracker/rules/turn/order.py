"""The one turn model. A turn is a list of phases; a phase is a queue of slots.

Resolved slots are stored on the character. Unresolved ones are derived from what the character has done, so a
change of Speed, an arrival or a removal reorders only those and there is no queue to keep in step.
"""

from collections.abc import Callable

from tracker.rules.character import Character, Slot, Taken
from tracker.rules.fight import Fight

INITIATIVE, DECLARE = "initiative", "declare"


def ranker(fight: Fight) -> Callable[[int, Slot], tuple[int, ...]]:
    """Ranks a character's slot by the rules, or by the GM's own order where there is one."""
    places = {character: place for place, character in enumerate(fight.by_hand)}
    way = -1 if fight.phase == DECLARE else 1
    return lambda character, slot: (way * places.get(character, len(places)),) if places else slot.rank


def optional_declaring(fight: Fight) -> tuple[str, ...]:
    """The phase of declarations, if the GM takes them or has begun to."""
    return (DECLARE,) if fight.declare_first or (fight.phase == DECLARE and fight.status != "prepared") else ()


def declarations_are_open(fight: Fight) -> bool:
    """The last declaration leads on to the first slot, but nothing has happened until that is played."""
    phases = {taken.slot.phase for one in fight.characters.values() for taken in one.turn.taken}
    return fight.status != "ended" and (fight.phase == DECLARE or phases == {DECLARE})


def has_taken(character: Character, phase: str) -> bool:
    return any(taken.slot.phase == phase for taken in character.turn.taken)


def has_closed(character: Character, phase: str) -> bool:
    return any(taken.closed and taken.slot.phase == phase for taken in character.turn.taken)


def has_passed(character: Character, phase: str) -> bool:
    return any(taken.passed and taken.slot.phase == phase for taken in character.turn.taken)


def with_taken(character: Character, taken: Taken) -> Character:
    return character.with_turn(taken=(*character.turn.taken, taken))
