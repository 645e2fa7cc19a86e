"""Upgrades of stored records. Each takes and returns JSON values, as it must outlive changes to the types."""

from collections.abc import Callable
from typing import Any

from tracker.rules.presets import preset


def _from_format_1(kind: str, value: Any, preset_name: str) -> Any:
    if kind == "Character":
        return _character_from_format_1(value, preset_name)
    return value


def _character_from_format_1(character: dict[str, Any], preset_name: str) -> dict[str, Any]:
    turn = dict(character.get("turn", {}))
    deeds, memory = turn.pop("deeds", []), dict(turn.pop("memory", {}))
    turn |= {"old_deeds": deeds, "old_memory": memory, "deeds": [], "memory": []}
    if "die" in memory or "rating" in memory:
        turn["memory"].append(
            {"type": "engine.initiative", "die": memory.pop("die", 0), "rating": memory.pop("rating", 0)}
        )
    if "target" in memory:
        turn["memory"].append({"type": "engine.target", "target": memory.pop("target")})
    return character | {"turn": preset(preset_name).turn_from_format_1(turn) if preset_name else turn}


UPGRADES: dict[int, Callable[[str, Any, str], Any]] = {1: _from_format_1}
"""By the version that it upgrades from: takes a record's kind, its value and its fight's preset ("" on the shelf)."""
