"""How Takt spends tokens when it is asked to, a house rule."""

from collections.abc import Callable

from tracker.rules.west.data import Move, Purchase, Rolled
from tracker.rules.west.purchases.effect_table import EFFECTS

Allowed = Callable[[str, list[str]], bool]
"""Whether one more of a purchase may be added to a basket."""


def spend_nice(action: Rolled, basket: list[str], allowed: Allowed) -> tuple[str, ...]:
    """Nice! goes to own Accuracy, or on a move to being harder to hit."""
    wanted = "accuracy_against" if isinstance(action, Move) else "own_accuracy"
    return tuple(_spread(_with_effects(action.nice, wanted), basket, allowed))


def spend_damnit(action: Rolled, basket: list[str], allowed: Allowed) -> tuple[str, ...]:
    """Damnit! is spread over own Accuracy or a shorter move, being easier to hit, and worry.

    Only where a list runs out of those does it go to others that need no test or choice.
    """
    usual = _with_effects(action.damnit, "own_accuracy", "metres", "accuracy_against", "stress")
    plain = [key for key, purchase in action.damnit.items() if not EFFECTS[purchase.effect].left_to_the_gm]
    return tuple(_spread(plain, _spread(usual, basket, allowed), allowed))


def _with_effects(purchases: dict[str, Purchase], *effects: str) -> list[str]:
    return [key for effect in effects for key, purchase in purchases.items() if purchase.effect == effect]


def _spread(keys: list[str], basket: list[str], allowed: Allowed) -> list[str]:
    """Adds the least bought of these, for as long as one is allowed."""
    basket = list(basket)
    while open_ := [key for key in keys if allowed(key, basket)]:
        basket.append(min(open_, key=basket.count))
    return basket
