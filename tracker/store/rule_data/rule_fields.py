"""What the types of the rule data do not say about its fields. A field is named `Class.field`, after the class that
declares it."""

from collections.abc import Mapping
from typing import Any

UNSHOWN = {
    "Section.name", "Rule.origin", "Purchase.origin", "Amount.low", "Amount.high", "Amount.star", "Switch.star",
    "Trait.kind", "Trait.group", "Trait.short", "Weapon.rounds", "Weapon.spent_cases", "Weapon.open",
}  # fmt: skip
"""Bookkeeping: neither shown nor changed by the GM."""

FIXED = {"Trait.low", "Trait.high", "Trait.choices"}
"""Shown but not changed, since sheets that are already stored depend on them."""

ASKED_IF_EMPTY = {"Row.melee", "Row.shooting"}
"""Figures that the GM is asked for in play where the table has none. One is neither emptied nor filled in."""

COPIES = {"Weapon.rounds": "capacity"}
"""Fields that follow another: a weapon comes off its table loaded."""

RANGED_BY_RULE = {"Amount.value", "Trait.default"}
"""Numbers that lie between their own rule's `low` and `high`."""

REFERENCES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "Rolled.area": (("",), ("west/traits",)),
    "Move.parallel": ((), ("west/mains",)),
    "Restricted.not_wounded": ((), ("common/parts",)),
    "Restricted.not_during": (("move",), ("west/moves", "west/mains")),
    "Weapon.reload_class": (("",), ("west/reload_classes",)),
    "WoundTag.part": ((), ("common/parts",)),
    "AttackKind.ability": ((), ("pool/traits",)),
    "AttackKind.attribute": ((), ("pool/traits",)),
    "Skilled.ability": ((), ("vampire/traits",)),
}
"""Fields whose values, or keys, name other rules: the words that they take besides, and the tables."""

NEW_ENTRIES: dict[str, dict[str, Any]] = {
    "Rolled.nice": {"price": 1, "effect": "own_accuracy", "amount": 1},
    "Rolled.damnit": {"price": 1, "effect": "stress", "amount": 1},
    "Move.parallel": {},
    "WestRules.mains": {},
    "GameRules.gear": {"weapon": {"capacity": 6, "range": 20, "damage": 4, "adds_strength": False}},
    "CommonRules.wound_tags": {"part": "arm"},
    "WestRules.moves": {"distance": {"metres": 10}},
    "WestRules.reload_classes": {"load": 3},
    "WestRules.sturdiness": {"kick": 0, "axe_blows": 1},
    "VampireRules.called_shots": {},
    "VampireRules.covers": {},
    "VampireRules.sides": {},
    "Section.notes": {},
}
"""The tables that take new entries, and what one starts as. The rest have code behind each of their keys."""

LISTS = {"Rolled.nice", "Rolled.damnit", "Move.parallel"}
"""The tables that a shipped entry may be taken out of, since nothing refers to one."""

ASCENDING = (
    ("west/amounts/damnit_from/value", "west/amounts/nice_from/value", 1),
    ("west/amounts/medium_from/value", "west/amounts/heavy_from/value", 0),
    ("pool/amounts/medium_from/value", "pool/amounts/heavy_from/value", 0),
    ("pool/amounts/success_from/value", "pool/amounts/die/value", 0),
)
"""Pairs of figures, and the least by which the second exceeds the first."""

_SHOOTS = ("firearm", "bow", "thrown")
_READ_WHEN = {
    "Purchase.amount": ("effect", (
        "metres", "accuracy_against", "own_accuracy", "speed", "fatigue", "stress", "catch_breath", "calm_down",
        "stumble",
    )),
    "Purchase.hard_amount": ("effect", ("metres",)),
    "Purchase.falls": ("effect", ("stumble",)),
    "Purchase.noise": ("effect", ("noise", "stumble", "drop_small", "drop_large")),
    "MainAction.amount": ("does", ("shoot", "aim", "melee", "recover", "notice")),
    "WoundTag.forbids_loading": ("part", ("arm",)),
    "Weapon.capacity": ("use", ("firearm", "bow")),
    "Weapon.reload_class": ("use", ("firearm", "bow")),
    "Weapon.range": ("use", _SHOOTS),
    "Weapon.rate": ("use", _SHOOTS),
    "Trait.low": ("kind", ("number", "counter")),
    "Trait.high": ("kind", ("number", "counter")),
    "Trait.default": ("kind", ("number", "counter")),
    "Trait.choices": ("kind", ("choice",)),
}  # fmt: skip
_READ_BY_GAMES = {
    "Gear.armour": ("vampire",),
    "Weapon.reload_class": ("west",),
    "Weapon.damage": ("vampire",),
    "Weapon.damage_kind": ("vampire",),
    "Weapon.adds_strength": ("vampire",),
    "Weapon.difficulty": ("vampire",),
    "Weapon.rate": ("vampire",),
    "Weapon.quality": ("pool", "west"),
}
_READ_WITH = {"Move.down_fatigue": "down", "Move.hard_down": "down", "Move.far_fatigue": "far_agility"}
_ON_SLOPES = ("Purchase.slope", "Purchase.hard_amount")
EFFECTS_OF_MOVES = ("metres", "even_breath", "stall")
"""The effects that do nothing on another main action."""


def is_read(field: str, folder: str, record: Mapping[str, Any], action: Mapping[str, Any]) -> bool:
    """Whether the rules read a field of this record; `action` is the rule whose list holds the record."""
    if field in _ON_SLOPES and not action.get("hard"):
        return False
    if field in _READ_WITH and record[_READ_WITH[field]] is None:
        return False
    if field in ASKED_IF_EMPTY and record[field.partition(".")[2]] is None:
        return False
    if field in _READ_WHEN and record[_READ_WHEN[field][0]] not in _READ_WHEN[field][1]:
        return False
    return folder in _READ_BY_GAMES.get(field, (folder,))
