"""Turns the records of format 1 into those of format 2."""

import zlib
from collections.abc import Callable
from typing import Any

import msgspec

from tracker.store.upgrades import format_1_pool, format_1_vampire, format_1_west, format_1_west_stock
from tracker.wording import PHRASES

_TURNS: dict[str, Callable[[dict[str, Any]], dict[str, Any]]] = {
    "west": format_1_west.turn_from_format_1,
    "pool": format_1_pool.turn_from_format_1,
    "vampire": format_1_vampire.turn_from_format_1,
    "combined": lambda turn: format_1_west.turn_from_format_1(format_1_pool.with_table_memory(turn)),
}


def from_format_1(kind: str, value: Any, preset_name: str) -> Any:
    if kind == "Member":
        crc = zlib.crc32(msgspec.json.encode(value, order="sorted"))
        return _character_from_format_1(value, preset_name) | {"revision": _revision_of(crc)}
    if kind == "Character":
        if crc_of_member := value.pop("party_print", ""):
            value["revision"] = _revision_of(int(crc_of_member, 16))
        return _character_from_format_1(value, preset_name)
    if kind == "Entry" and isinstance(value["name"], dict) and value["name"].get("id") == "file.step_rename":
        # The first sample holds this id, which was given up before the release.
        value["name"]["id"] = "shelf.renamed"
    if kind == "Entry":
        _require_known_phrases(value)
    return _with_gains(value) if kind in ("Fight", "Item") else value


def _require_known_phrases(value: Any) -> None:
    """Format 1 had no checksums, and every phrase of its time is known, so an unknown one is damage."""
    if isinstance(value, dict) and value.get("type") == "Phrase" and value["id"] not in PHRASES:
        raise LookupError(value["id"])
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _require_known_phrases(part)


def _with_gains(value: Any) -> Any:
    """With what the games have added to every character and item inside a value."""
    if isinstance(value, list):
        return [_with_gains(part) for part in value]
    if not isinstance(value, dict):
        return value
    value = {key: part if key == "turn" else _with_gains(part) for key, part in value.items()}
    return format_1_vampire.part_from_format_1(format_1_west_stock.part_from_format_1(value))


def _revision_of(crc: int) -> int:
    """Format 1 knew a member's state by the CRC of their JSON. Below zero, it meets no revision given since."""
    return -1 - crc


def _character_from_format_1(character: dict[str, Any], preset_name: str) -> dict[str, Any]:
    """The preset turns `old_deeds` and `old_memory` into its own records. Nobody on the shelf is in mid-turn."""
    turn = dict(character.get("turn", {}))
    deeds, memory = turn.pop("deeds", []), dict(turn.pop("memory", {}))
    turn |= {"old_deeds": deeds, "old_memory": memory, "deeds": [], "memory": []}
    if "die" in memory or "rating" in memory:
        turn["memory"].append(
            {"type": "engine.initiative", "die": memory.pop("die", 0), "rating": memory.pop("rating", 0)}
        )
    if "target" in memory:
        turn["memory"].append({"type": "engine.target", "target": memory.pop("target")})
    gained: dict[str, Any] = _with_gains(character)
    return gained | {"turn": _TURNS[preset_name](turn) if preset_name else {}}
