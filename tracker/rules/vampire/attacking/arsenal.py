"""What a character can attack with."""

from collections.abc import Callable

from tracker.rules import weapons
from tracker.rules.character import Character
from tracker.rules.items import Item, Weapon
from tracker.rules.labels import item_label
from tracker.rules.questions import Option
from tracker.rules.record import Record
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire import health
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers.lasting import at_work
from tracker.rules.vampire.state import LastWeapon
from tracker.rules.words import Label, Name, Text, say

BITE = "bite"


class Means(Record, frozen=True):
    """A weapon, carried or the body's own."""

    item: Item
    weapon: Weapon
    is_bite: bool = False
    ready_in_turn: int = 0


def _spells(name: Name, rule: Text) -> bool:
    return isinstance(name, str) and name.casefold() in (rule.en.casefold(), rule.ru.casefold())


def arsenal(game: VampireRules, character: Character) -> dict[str, Means]:
    """A power's weapons, those in hand, those carried, then the body's own, unless the sheet has its own version."""
    granted = {
        cause.power: Means(Item(power.name, weapon=weapon), weapon, False, cause.since + (power.takes == "turn"))
        for _, cause, power in at_work(game, character)
        if (weapon := power.weapon)
    }
    carried = {
        str(item.id): Means(item, item.weapon, _spells(item.name, game.unarmed[BITE].name))
        for item in sorted(character.items, key=lambda item: (not item.in_hand, item.place == "body"))
        if item.weapon
    }
    own = {
        key: Means(Item(rule.name, weapon=rule.weapon), rule.weapon, key == BITE)
        for key, rule in game.unarmed.items()
        if not any(_spells(means.item.name, rule.name) for means in carried.values())
    }
    if not health.is_vampire(character):
        own.pop(BITE, None)
    return granted | carried | own


def choose_weapon(
    act: Resolution, actor: int, fits: Callable[[Means], bool], refusal: Callable[[Means], Label]
) -> Means | None:
    """Asks which of those that fit, offering the last one used."""
    fitting = {key: means for key, means in arsenal(act.rules[VampireRules], act[actor]).items() if fits(means)}
    if not fitting:
        act.rule_out(say("vampire.no_such_weapon"))
        return None
    options = (Option(key, item_label(means.item), refusal=refusal(means)) for key, means in fitting.items())
    chosen = act.choose("item", say("weapon"), options, act[actor].memory(LastWeapon).key, keyed=True) or ""
    act.put(act[actor].remembering(LastWeapon(chosen)))
    return fitting[chosen]


def draw(act: Resolution, actor: int, item: Item) -> Item:
    """Takes a carried weapon in hand, unless it is the body's own or is thrown."""
    weapon = item.weapon
    if weapon is None or item.in_hand or item.place == "body" or weapon.use in ("brawl", "thrown"):
        return item
    return weapons.draw(act, actor, item)


def wielded(character: Character) -> Item | None:
    """The weapon that they last used, or else one in hand or carried. Claws and fists are no such thing."""
    carried = [item for item in character.items if item.weapon and item.weapon.use != "brawl"]
    last = character.memory(LastWeapon).key
    carried.sort(key=lambda item: (str(item.id) != last, not item.in_hand))
    return next(iter(carried), None)
