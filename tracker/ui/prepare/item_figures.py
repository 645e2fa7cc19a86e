"""Which figures of an item each game reads, and the values that they take."""

from collections.abc import Sequence
from typing import get_args

from tracker.rules.items import Armour, DamageKind, Weapon
from tracker.rules.rulebook import GameRules
from tracker.rules.value_types import ItemTag, Use, limits_of
from tracker.ui.widgets.controls import phrased
from tracker.wording import sentence

_ALL_READ = {"use", "hands", "capacity", "rounds"}
SPANS = {field: limits for field in Weapon.__struct_fields__ if (limits := limits_of(Weapon, field))}


def figures_of(games: Sequence[GameRules]) -> tuple[list[str], list[str], list[str]]:
    """The fields of a weapon, the fields of armour, and the tags that these games read."""
    reads = _ALL_READ.union(*(game.declared.item_fields for game in games))
    weapon = [field for field in Weapon.__struct_fields__ if field in reads]
    armour = list(Armour.__struct_fields__) if "armour" in reads else []
    return weapon, armour, [tag for tag in get_args(ItemTag) if tag in reads]


def options_of(games: Sequence[GameRules], field: str) -> dict[str, str]:
    """The choices for a field of a weapon, with their words; none for a figure."""
    if field == "reload_class":
        classes = (entry for game in games for entry in getattr(game, "reload_classes", {}).items())
        return {"": "—"} | {key: sentence(rule.name) for key, rule in classes}
    return phrased(f"gear.{field}", get_args({"use": Use, "damage_kind": DamageKind}.get(field)))
