"""The distances that the GM has given. Each holds, both ways, until one of its two characters moves."""

from tracker.rules.character import Character
from tracker.rules.engine.resolution import Resolution

_CENTIMETRES = 100


def _key(other: int) -> str:
    return f"range.{other}"


def between(character: Character, other: int) -> float | None:
    return character.turn.old_memory.get(_key(other), 0) / _CENTIMETRES or None


def remember(act: Resolution, one: int, other: int, metres: float | None) -> None:
    for keeper, far in ((one, other), (other, one)):
        act.put(act[keeper].old_remembering(**{_key(far): round((metres or 0) * _CENTIMETRES)}))


def forget(act: Resolution, mover: int) -> None:
    for other in act.fight.characters.values():
        if between(other, mover):
            remember(act, mover, other.id, None)
