"""Carrying a change over: what was done to one state is done to another, as when the past is corrected."""

from collections.abc import Hashable
from typing import Any, TypeVar

from msgspec import Struct

from tracker.rules.character import Character
from tracker.rules.record import Memory, with_fields
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import Rulebook

T = TypeVar("T")
_MISSING: Any = object()
_TALLIES = "rounds", "spent_cases", "rounds_spent"


def merged(before: T, after: T, now: T) -> T:
    """`now`, changed as `before` was changed into `after`. Where both have changed a plain value, `after` wins."""
    result: T = _merged(before, after, now)
    return result


def merged_character(rules: Rulebook, preset: Preset, before: Character, after: Character, now: Character) -> Character:
    """Counters move by as much as they moved, so that one more fatigue is still one more."""
    character = merged(before, after, now)
    for game in preset.games:
        for key, trait in rules[game].traits.items():
            if trait.kind == "counter" and (change := after.trait(game.folder, key) - before.trait(game.folder, key)):
                value = min(max(now.trait(game.folder, key) + change, trait.low), trait.high)
                character = character.with_traits(game.folder, **{key: value})
    return character


def _merged(before: Any, after: Any, now: Any) -> Any:
    if before == after:
        return now
    if before == now:
        return after
    if now is _MISSING:
        return now
    if not type(before) is type(after) is type(now):
        return after
    if isinstance(now, Struct):
        return with_fields(now, {field: _merged_field(before, after, now, field) for field in now.__struct_fields__})
    if isinstance(now, dict):
        return _merged_dict(before, after, now)
    if isinstance(now, tuple) and all(isinstance(part, Struct) for part in (*before, *after, *now)):
        return tuple(_merged_dict(_keyed(before), _keyed(after), _keyed(now)).values())
    return after


def _merged_field(before: Struct, after: Struct, now: Struct, field: str) -> Any:
    was, became, present = (getattr(record, field) for record in (before, after, now))
    if field in _TALLIES:
        return min(max(present + became - was, 0), getattr(after, "capacity", present + became))
    return _merged(was, became, present)


def _merged_dict(before: dict[Any, Any], after: dict[Any, Any], now: dict[Any, Any]) -> dict[Any, Any]:
    parts = ((key, _merged(*(one.get(key, _MISSING) for one in (before, after, now)))) for key in now | after)
    return {key: part for key, part in parts if part is not _MISSING}


def _keyed(records: tuple[Struct, ...]) -> dict[Hashable, Struct]:
    """A record is known by its id, a memory by its type, and anything else by all that it holds."""
    keyed: dict[Hashable, Struct] = {}
    for record in records:
        name = getattr(record, "id", 0) or (type(record) if isinstance(record, Memory) else repr(record))
        copy = 0
        while (name, copy) in keyed:
            copy += 1
        keyed[name, copy] = record
    return keyed
