"""What a rest costs a vampire: blood for each night, and for each wound that closes."""

from collections.abc import Collection

from tracker.rules.character import Character
from tracker.rules.rulebook import Rulebook
from tracker.rules.vampire import health
from tracker.rules.vampire.data import VAMPIRE, VampireRules


def pay_for_rest(
    rules: Rulebook, before: Character, rested: Character, nights: int, relieved: Collection[str]
) -> Character:
    """One whose blood is among the `relieved` counters feeds each night. Lighter wounds are paid for first."""
    if not health.is_vampire(before):
        return rested
    game, feeds = rules[VampireRules], "blood" in relieved
    full, days = health.generation(game, before).blood, max(nights, 1)
    left: dict[str, int] = {kind: before.trait(VAMPIRE, kind) for kind in health.MARKS}
    blood = full if feeds else max(before.trait(VAMPIRE, "blood") - nights * game.amount("night_blood"), 0)
    for kind in ("bashing", "lethal"):
        if kind in relieved:
            healed = left[kind] if feeds else min(left[kind], blood // game.amount("heal_blood"))
            left[kind] -= healed
            blood -= healed * game.amount("heal_blood")
    will = min(rested.trait(VAMPIRE, "willpower_points"), before.trait(VAMPIRE, "willpower"))
    if "aggravated" in relieved:
        price = game.amount("aggravated_blood")
        affordable = days * (full // price) if feeds else blood // price
        healed = min(left["aggravated"], affordable, days + will)
        left["aggravated"] -= healed
        blood, will = blood - healed * price, will - max(healed - days, 0)
    paid = rested.with_traits(VAMPIRE, **left, willpower_points=will)
    return paid.with_traits(VAMPIRE, blood=full if feeds else blood)
