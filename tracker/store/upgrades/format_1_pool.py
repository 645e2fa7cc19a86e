"""Reads the dice-pool turn state of format 1. It takes and returns JSON values."""

from typing import Any

_CENTIMETRES = 100


def turn_from_format_1(turn: dict[str, Any]) -> dict[str, Any]:
    turn = with_table_memory(turn)
    deeds = [_deed(old) for old in turn.pop("old_deeds")]
    old = turn.pop("old_memory")
    aim = [{"type": "pool.aim", "target": old["aimed_at"], "turns": old["aimed_turns"]}] if "aimed_at" in old else []
    return turn | {"deeds": deeds, "memory": turn["memory"] + aim}


def with_table_memory(turn: dict[str, Any]) -> dict[str, Any]:
    """With the distances and rulings that attacks by the table left moved from `old_memory` to `memory`."""
    old, memory = dict(turn["old_memory"]), list(turn["memory"])
    distances = {key.removeprefix("range."): old.pop(key) for key in turn["old_memory"] if key.startswith("range.")}
    if distances:
        given = {other: {"facts": {"metres": far / _CENTIMETRES}} for other, far in distances.items()}
        memory.append({"type": "engine.surroundings", "given": given})
    if "cover_dice" in old:
        memory.append({"type": "pool.cover", "cover": "partial", "dice": old.pop("cover_dice")})
    if "lighting_dice" in old:
        memory.append({"type": "pool.light", "dice": old.pop("lighting_dice")})
    return turn | {"old_memory": old, "memory": memory}


def _deed(old: dict[str, Any]) -> dict[str, Any]:
    figures = old.get("figures", {})
    if old["kind"] == "move":
        return {"type": "pool.move", "pace": old["action"], "name": old["name"], "metres": figures.get("metres")}
    if old["kind"] == "attack":
        # Format 1 knew that there were several targets, but not who the others were.
        named = [old["target"]] if "several_targets" in figures else []
        return {"type": "pool.attack", "target": old["target"], "named": named}
    return {"type": "pool.busy"}
