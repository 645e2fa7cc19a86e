"""Filling a weapon, in any game."""

from collections.abc import Callable

from tracker.rules.items import Item
from tracker.rules.labels import item_label
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.words import Label, say


def reloaded(item: Item, short: int = 0) -> Item:
    """Full, or so many rounds `short` of it, with no spent cases and its action closed."""
    if (weapon := item.weapon) is None:
        return item
    rounds = max(weapon.capacity - short, weapon.rounds)
    return replace(item, weapon=replace(weapon, rounds=rounds, spent_cases=0, open=False))


def ways_to_ready(item: Item, *draws: str) -> tuple[str, ...]:
    """The actions that a weapon is waiting for, given a game's ways to draw it."""
    if not item.in_hand:
        return draws
    return ("reload",) if item.weapon and item.weapon.capacity and not item.weapon.rounds else ()


def pick_gun(act: Resolution, actor: int, refusal: Callable[[Item], Label] = lambda _: "") -> Item | None:
    """Asks which weapon to reload, offering one in hand first. `refusal` is a game's own reason against one."""
    carried = sorted(act[actor].items, key=lambda item: not item.in_hand)
    guns = {str(item.id): item for item in carried if item.weapon and item.weapon.capacity}
    if not guns:
        act.rule_out(say("nothing_to_reload"))
        return None
    options = (Option(key, item_label(gun), refusal=refusal(gun) or _is_full(gun)) for key, gun in guns.items())
    return guns[act.choose("item", say("weapon"), options) or ""]


def reload(act: Resolution, actor: int, gun: Item, short: int = 0) -> Label:
    """Fills a carried weapon, shows the change, and returns the words for the log."""
    filled = reloaded(gun, short)
    act.put(act[actor].with_item(filled))
    if gun.weapon and filled.weapon:
        act.show("rounds", say("rounds"), say("becomes", old=gun.weapon.rounds, new=filled.weapon.rounds))
    return item_label(filled)


def _is_full(gun: Item) -> Label:
    weapon = gun.weapon
    return say("already_full") if weapon and weapon.rounds >= weapon.capacity and not weapon.open else ""
