"""Taking a weapon in hand, aiming it, using it up and filling it, in any game."""

from collections.abc import Callable, Iterable

from tracker.rules.harm.limbs import BOTH_HANDS, Hand, useless_hands
from tracker.rules.items import Item, Place, Weapon
from tracker.rules.labels import item_label, unready
from tracker.rules.memories import Aim, LastTarget
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.words import Label, say


def place_for(weapon: Weapon | None) -> Place:
    """Where a thing is carried when it is not in hand."""
    if weapon and weapon.hands == 2:
        return "back"
    return "holster" if weapon and weapon.use == "firearm" else "belt"


def take_in_hand(act: Resolution, actor: int, item: Item, hand: Hand) -> Item:
    """Takes a carried or fallen item into a free hand, and returns it as it is held.

    What both hands held stays in the other one. A two-handed weapon takes both, if both are free and work.
    """
    held = _held(act, actor, besides=item)
    for other in held:
        if other.place == "both":
            act.put(act[actor].with_item(replace(other, place="left" if hand == "right" else "right")))
    in_both = item.two_handed and not held and not useless_hands(act.rules, act[actor])
    taken = replace(item, place="both" if in_both else hand)
    act.change(ground=tuple(other for other in act.fight.ground if other.id != item.id))
    act.put(act[actor].with_item(taken))
    return taken


def draw(act: Resolution, actor: int, item: Item) -> Item:
    """For the games in which putting a thing away takes no time: frees the hands that are needed, and takes it."""
    held = _held(act, actor, besides=item)
    working = [hand for hand in BOTH_HANDS if hand not in useless_hands(act.rules, act[actor])] or BOTH_HANDS
    hand = next((hand for hand in working if all(other.place not in (hand, "both") for other in held)), working[0])
    for other in held:
        if item.two_handed or other.place in (hand, "both"):
            act.put(act[actor].with_item(replace(other, place=place_for(other.weapon))))
    return take_in_hand(act, actor, item, hand)


def _held(act: Resolution, actor: int, besides: Item) -> list[Item]:
    """Knuckles and claws leave a hand free."""
    others = (item for item in act[actor].items if item.in_hand and item.id != besides.id)
    return [item for item in others if not (item.weapon and item.weapon.use == "brawl")]


def take_aim(act: Resolution, actor: int, target: int) -> int:
    """Counts one more turn of aiming, from the start if the target is a new one. Returns the turns so far."""
    turns = act[actor].memory(Aim).turns_at(target) + 1
    act.put(act[actor].remembering(LastTarget(target)).remembering(Aim(target, turns)))
    return turns


def use_up(act: Resolution, actor: int, item: Item, rounds: int = 1, *, thrown: bool = False) -> Label:
    """Spends rounds, or leaves on the ground what is `thrown` or made for that.

    Returns a detail for the attack's line, by which a gunshot is heard even where that line is not read.
    """
    weapon = item.weapon
    if thrown or (weapon and weapon.use == "thrown" and not weapon.capacity):
        act.drop(actor, item)
        return item.name
    if weapon is None or not weapon.capacity:
        return ""
    fired = min(rounds, weapon.rounds)
    cases = min(weapon.spent_cases + fired, weapon.capacity)
    used = replace(item, weapon=replace(weapon, rounds=weapon.rounds - fired, spent_cases=cases))
    act.put(replace(act[actor].with_item(used), rounds_spent=act[actor].rounds_spent + fired))
    return say("gunshot", what=item_label(used)) if weapon.use == "firearm" else item_label(used)


def reloaded(item: Item, short: int = 0) -> Item:
    """Full, or so many rounds `short` of it, with no spent cases and its action closed."""
    if (weapon := item.weapon) is None:
        return item
    rounds = max(weapon.capacity - short, weapon.rounds)
    return replace(item, weapon=replace(weapon, rounds=rounds, spent_cases=0, open=False))


def is_loaded(item: Item) -> bool:
    """A weapon that takes no rounds always is."""
    return item.weapon is not None and (not item.weapon.capacity or item.weapon.rounds > 0)


def readiest_first(items: Iterable[Item]) -> list[Item]:
    """A loaded weapon that has to be drawn comes before an empty one in hand, and that before any other."""
    return sorted(items, key=lambda item: (bool(unready(item)), not is_loaded(item), not item.in_hand))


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
