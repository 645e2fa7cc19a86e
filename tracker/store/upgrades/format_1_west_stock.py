"""What Wild West sheets and stock weapons of format 1 gain. It takes and returns JSON values."""

from typing import Any

_FIGHTING = 4
_SPENT_IN_PLAY = "rounds", "spent_cases", "open"
_STOCK: dict[str, tuple[dict[str, Any], int]] = {
    "Derringer": ({"reload_class": "derringer", "capacity": 2, "range": 3}, -2),
    "Winchester": ({"reload_class": "winchester", "capacity": 12, "hands": 2, "range": 80}, 2),
    "Sawn-off": ({"reload_class": "derringer", "capacity": 2, "range": 8}, 4),
    "Double-barrel": ({"reload_class": "rifle", "capacity": 2, "hands": 2, "range": 20}, 4),
    "Springfield rifle": ({"reload_class": "rifle", "capacity": 1, "hands": 2, "range": 150}, 2),
    "Remington carbine": ({"reload_class": "derringer", "capacity": 1, "hands": 2, "range": 100}, 2),
    "Sharps carbine": ({"reload_class": "percussion_carbine", "capacity": 1, "hands": 2, "range": 100}, 2),
    "Sharps rifle": ({"reload_class": "percussion_rifle", "capacity": 1, "hands": 2, "range": 200}, 2),
    "Hawken rifle": ({"reload_class": "muzzle_loader", "capacity": 1, "hands": 2, "range": 100}, 2),
    "Axe": ({"use": "melee"}, 2),
}
"""By English name: the figures that a weapon had, and the wounding that it gains while it still has just those."""


def part_from_format_1(part: dict[str, Any]) -> dict[str, Any]:
    if "west" in part.get("sheets", ()):
        return part | {"sheets": part["sheets"] | {"west": {"fighting": _FIGHTING} | part["sheets"]["west"]}}
    if part.get("weapon") and isinstance(part["name"], dict) and part["name"]["en"] in _STOCK:
        stock, wounding = _STOCK[part["name"]["en"]]
        figures = {key: value for key, value in part["weapon"].items() if key not in _SPENT_IN_PLAY}
        if figures == stock:
            return part | {"weapon": part["weapon"] | {"wounding": wounding}}
    return part
