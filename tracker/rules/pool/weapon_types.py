"""The types of weapon. Each has a rate, and a character may have a rating of their own for it."""

from tracker.rules.items import Item, Weapon

USES = {"shooting": ("firearm", "bow"), "tossing": ("thrown",), "hurling": ("thrown",), "melee": ("melee", "brawl")}
"""The weapons made for each kind of attack. Anything else that is used for it is improvised."""


def is_throw(kind: str) -> bool:
    return USES.get(kind) == ("thrown",)


def proper_weapon(item: Item | None, kind: str) -> Weapon | None:
    return item.weapon if item and item.weapon and item.weapon.use in USES.get(kind, ()) else None


def weapon_type(item: Item | None, kind: str) -> str:
    """The key of the type and of its rating on the sheet. Tossing, hurling and wrestling are each a type."""
    if kind == "melee":
        return _melee_type(item)
    return _shooting_type(item) if kind == "shooting" and item else kind


def _melee_type(item: Item | None) -> str:
    if item is None or (item.weapon and item.weapon.use == "brawl"):
        return "unarmed"
    return "two_handed" if item.two_handed else "one_handed"


def _shooting_type(item: Item) -> str:
    if item.weapon and item.weapon.use == "bow":
        return "bows"
    if "burst" in item.tags:
        return "automatics"
    if "shotgun" in item.tags:
        return "shotguns"
    return "rifles" if item.two_handed else "pistols"
