"""Upgrades of stored records. Each takes and returns JSON values, as it must outlive changes to the types."""

import zlib
from collections.abc import Callable
from typing import Any

import msgspec

from tracker.rules.presets import GAMES, preset


def _from_format_1(kind: str, value: Any, preset_name: str) -> Any:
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
    return _with_gains(value) if kind in ("Fight", "Item") else value


def _with_gains(value: Any) -> Any:
    """With what the games have added to every character and item inside a value."""
    if isinstance(value, list):
        return [_with_gains(part) for part in value]
    if not isinstance(value, dict):
        return value
    value = {key: part if key == "turn" else _with_gains(part) for key, part in value.items()}
    for game in GAMES:
        value = preset(game).part_from_format_1(value)
    return value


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
    return gained | {"turn": preset(preset_name).turn_from_format_1(turn) if preset_name else {}}


UPGRADES: dict[int, Callable[[str, Any, str], Any]] = {1: _from_format_1}
"""By the version that it upgrades from: takes a record's kind, its value and its fight's preset ("" on the shelf).

The kind is the name of the record's class, or "Member" for a character of the party.
"""
