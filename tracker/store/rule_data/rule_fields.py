"""What the types of the rule data do not say about its fields: the common part, joined with what each game declares.

`rules/declaration.py` says what each table means.
"""

from collections.abc import Mapping
from typing import Any

from tracker.rules.game_profile import Fields
from tracker.rules.presets import sections

_COMMON = Fields(
    unshown=(
        "Section.name", "Rule.origin", "Amount.low", "Amount.high", "Amount.star", "Switch.star", "Trait.kind",
        "Trait.group", "Trait.short", "Weapon.rounds", "Weapon.spent_cases", "Weapon.open", "Trait.folded",
        "Trait.exclusive", "Modifier.origin", "Modifier.called",
        "Modifier.against", "Modifier.game", "GameRules.figures", "GameRules.measures", "GameRules.attack_kinds",
    ),
    references={
        "WoundTag.part": ((), ("common/parts",)),
        "Modifier.figure": ((), ("./figures", "./traits")),
        "Modifier.game": (("",), ()),
        "Modifier.attacks": ((), ("./attack_kinds",)),
        "Condition.wound": (("", "any", "weapon_arm"), ("common/parts", "common/wound_tags")),
        "Condition.counter": (("",), ("./measures", "./traits:counter")),
        "Condition.marker": (("",), ("common/markers",)),
    },
    new_entries={
        "GameRules.modifiers": {"amount": -1},
        "Gear.modifiers": {"amount": 1},
        "GameRules.gear": {"weapon": {"capacity": 6, "range": 20, "damage": 4, "adds_strength": False}},
        "GameRules.traits": {"group": {"en": "Own", "ru": "Свои"}},
        "CommonRules.wound_tags": {"part": "arm"},
        "Section.notes": {},
    },
    read_when={
        "WoundTag.forbids_loading": ("part", ("arm",)),
        "WoundTag.disables_hand": ("part", ("arm",)),
        "Weapon.capacity": ("use", ("firearm", "bow")),
        "Weapon.reload_class": ("use", ("firearm", "bow")),
        "Weapon.shots": ("use", ("firearm", "bow", "thrown")),
        "Weapon.range": ("use", ("firearm", "bow", "thrown")),
        "Weapon.rate": ("use", ("firearm", "bow", "thrown")),
        "Trait.low": ("kind", ("number", "counter")),
        "Trait.high": ("kind", ("number", "counter")),
        "Trait.default": ("kind", ("number", "counter")),
        "Trait.choices": ("kind", ("choice",)),
    },
    read_with={"Condition.severity": "wound", "Condition.past": "counter", "Condition.each": "counter"},
    value_words={
        "Gear.place": "place", "Gear.size": "gear.size", "Gear.tags": "gear.tag", "Modifier.weapon_tags": "gear.tag",
        "Modifier.uses": "gear.use", "Condition.posture": "posture", "Condition.severity": "severity",
    },
)  # fmt: skip
_declared = {section.folder: section.declared for section in sections()}
_ALL = *(declared.fields for declared in _declared.values()), _COMMON

UNSHOWN = {field for fields in _ALL for field in fields.unshown}
ASKED_IF_EMPTY = {field for fields in _ALL for field in fields.asked_if_empty}
REFERENCES = {field: tables for fields in _ALL for field, tables in fields.references.items()}
NEW_ENTRIES = {field: entry for fields in _ALL for field, entry in fields.new_entries.items()}
LISTS = {field for fields in _ALL for field in fields.lists}
ASCENDING = tuple(pair for fields in _ALL for pair in fields.ascending)
OFFERED_UNDER = {field: values for fields in _ALL for field, values in fields.offered_under.items()}
VALUE_WORDS = {field: prefix for fields in _ALL for field, prefix in fields.value_words.items()}
_READ_WHEN = {field: values for fields in _ALL for field, values in fields.read_when.items()}
_READ_WITH = {field: other for fields in _ALL for field, other in fields.read_with.items()}
_READ_UNDER = {field: other for fields in _ALL for field, other in fields.read_under.items()}

FIXED = {"Trait.low", "Trait.high", "Trait.choices"}
"""Shown but not changed, since sheets that are already stored depend on them."""

COPIES = {"Weapon.rounds": "capacity"}
"""Fields that follow another: a weapon comes off its table loaded."""

RANGED_BY_RULE = {"Amount.value", "Trait.default"}
"""Numbers that lie between their own rule's `low` and `high`."""

_IN_EVERY_GEAR_TABLE = "use", "hands", "capacity", "rounds", "spent_cases", "open", "range"


def is_read(field: str, folder: str, record: Mapping[str, Any], holder: Mapping[str, Any]) -> bool:
    """Whether the rules read a field of this record; `holder` is the rule whose table holds the record."""
    owner, _, name = field.partition(".")
    if field in _READ_UNDER and not holder.get(_READ_UNDER[field]):
        return False
    if field in _READ_WITH and record[_READ_WITH[field]] in (None, ""):
        return False
    if field in ASKED_IF_EMPTY and record[name] is None:
        return False
    if field in _READ_WHEN and record[_READ_WHEN[field][0]] not in _READ_WHEN[field][1]:
        return False
    if owner == "Weapon" or field == "Gear.armour":
        return name in (*_IN_EVERY_GEAR_TABLE, *_declared[folder].item_fields)
    return True
