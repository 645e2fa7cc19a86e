"""Reads the shipped rule data and lays a campaign's house rules over it."""

import tomllib
from functools import cache
from typing import Any

import msgspec

from tracker.rules.rulebook import Rulebook, Section
from tracker.rules.shelf import HouseRules
from tracker.store.resources import RESOURCES


@cache
def shipped(folder: str) -> dict[str, Any]:
    """A section's data as it ships. Shared between callers: never change it."""
    data: dict[str, Any] = {}
    for path in sorted((RESOURCES / "rules" / folder).glob("*.toml")):
        data |= tomllib.loads(path.read_text(encoding="utf-8"))
    return data


def effective(folder: str, house_rules: HouseRules) -> dict[str, Any]:
    data = shipped(folder)
    for path, value in sorted(house_rules.items()):
        section, *keys = path.split("/")
        if section == folder:
            data = _with(data, keys, value)
    return data


def _with(data: dict[str, Any], keys: list[str], value: object) -> dict[str, Any]:
    key, *rest = keys
    return {**data, key: _with(data.get(key, {}), rest, value) if rest else value}


def load_rules(house_rules: HouseRules | None = None) -> Rulebook:
    """A section that the house rules make invalid raises `msgspec.ValidationError` when it is first read."""

    def read(section: type[Section]) -> Section:
        return msgspec.convert(effective(section.folder, house_rules or {}), section)

    return Rulebook(read)
