"""Turns pasted actions into house rules."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from tracker.rules import limits
from tracker.rules.party.shelf import HouseRules
from tracker.rules.record import replace
from tracker.rules.west.data import Move, Purchase, Rolled, WestRules
from tracker.rules.west.purchases.effect_table import EFFECTS
from tracker.rules.words import Text
from tracker.store.rule_data.house_rules import fresh_ids, patched
from tracker.store.rule_data.tree import RuleTree
from tracker.store.rule_text.effects import short_name
from tracker.store.rule_text.names import action_named, area_named, plain
from tracker.store.rule_text.pasted import PastedAction, PastedPurchase

NEW, LEFT_OUT = "+", ""
"""What a pasted action may become, besides one of the actions that there are."""
_ONCE = "catch_breath", "even_breath", "early"
"""These change one thing about an action, so a second would do nothing."""


def usual_match(west: WestRules, action: PastedAction) -> str:
    return action_named(west, action.name) or (NEW if action.area else LEFT_OUT)


def fitted(pasted: PastedPurchase, action: Rolled | None) -> Purchase:
    """The purchase as this action, or with None a new main action, can play it."""
    purchase = pasted.purchase
    on_a_slope = purchase.slope != "any" or purchase.hard_amount is not None
    fits = isinstance(action, Move) and (bool(action.hard) or not on_a_slope)
    if EFFECTS[purchase.effect].moves_only and not fits:
        return Purchase(price=purchase.price, effect="words", cap=purchase.cap, name=short_name(pasted.text))
    return replace(purchase, cap=purchase.cap or (1 if purchase.effect in _ONCE else None))


def counterparts(purchases: Iterable[Purchase], present: dict[str, Purchase]) -> list[str]:
    """For each purchase, the id of the present one that it takes the place of, or ""."""
    free, keys = dict(present), []
    for purchase in purchases:
        keys.append(next((key for key, old in free.items() if _kind(old) == _kind(purchase)), ""))
        free.pop(keys[-1], None)
    return keys


def _kind(purchase: Purchase) -> object:
    return purchase.effect, purchase.amount > 0, purchase.slope, purchase.name if purchase.effect == "words" else None


def is_same(new: Purchase, old: Purchase) -> bool:
    return replace(new, name=new.name or old.name, about=old.about, origin=old.origin) == old


def taken(house_rules: HouseRules, west: WestRules, matched: Iterable[tuple[PastedAction, str]]) -> HouseRules:
    """The house rules with these actions in force. They are still to be checked."""
    ids, new_areas = fresh_ids(RuleTree.unchecked(house_rules)), dict[str, str]()
    # Of two sections for the same action, the later one counts.
    for action, match in {plain(one.name) if to == NEW else to: (one, to) for one, to in matched if to}.values():
        present, changes = west.rolled(match), dict[str, Any]()
        path = f"west/{'moves' if isinstance(present, Move) else 'mains'}/{match if present else next(ids)}"
        if present is None:
            changes[path] = {"name": _text(_titled(action.name))}
        area = area_named(west, action.area) or new_areas.get(plain(action.area), "")
        if action.area and not area:
            area = new_areas[plain(action.area)] = next(ids)
            group = msgspec.to_builtins(west.traits["athletics"].group)
            changes[f"west/traits/{area}"] = {"name": _text(_titled(action.area)), "group": group}
        if area:
            changes[f"{path}/area"] = area
        # What we took from the text keeps its own description, and so its origin.
        if action.about and not (present and present.origin == "text"):
            changes[f"{path}/about"] = _text(action.about[: limits.NOTE_LETTERS])
        for token, pasted in action.lists.items():
            listed = _list_changes(pasted, present, getattr(present, token, {}), ids) if pasted else ()
            changes |= {f"{path}/{token}/{key}": entry for key, entry in listed}
        for where, value in changes.items():
            house_rules = patched(house_rules, where, value)
    return house_rules


def _list_changes(
    pasted: tuple[PastedPurchase, ...], action: Rolled | None, present: dict[str, Purchase], ids: Iterator[str]
) -> Iterator[tuple[str, object]]:
    purchases = [fitted(one, action) for one in pasted]
    keys = counterparts(purchases, present)
    yield from ((key, None) for key in present if key not in keys)
    for one, purchase, key in zip(pasted, purchases, keys, strict=True):
        if not (key and present[key].origin != "house" and is_same(purchase, present[key])):
            worded = replace(purchase, about=Text(one.text, one.text))
            yield key or next(ids), msgspec.json.decode(msgspec.json.encode(worded))


def _text(words: str) -> dict[str, str]:
    return {"en": words, "ru": words}


def _titled(name: str) -> str:
    return name.capitalize() if name.isupper() else name
