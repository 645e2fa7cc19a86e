"""What wounds leave of a character's hands and legs, in the games that use wound tags. All of it is house rules."""

from typing import Literal, TypeAlias

from tracker.rules.character import Character, Wound
from tracker.rules.items import Item
from tracker.rules.labels import wound_label
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import CommonRules, Rulebook
from tracker.rules.words import Label, say

Hand: TypeAlias = Literal["right", "left"]
Gait: TypeAlias = Literal["crawl", "walk", "run"]
BOTH_HANDS: tuple[Hand, ...] = ("right", "left")


def useless_hands(rules: Rulebook, character: Character) -> dict[Hand, Wound]:
    """Each useless hand, with the wound that made it so. A wound with no side takes the right hand first."""
    wounds = [wound for wound in character.wounds if _disables_hand(rules, wound)]
    useless = {hand: wound for wound in wounds for hand in BOTH_HANDS if wound.side == hand}
    sound = [hand for hand in BOTH_HANDS if hand not in useless]
    return useless | dict(zip(sound, (wound for wound in wounds if not wound.side), strict=False))


def weapon_refusal(rules: Rulebook, character: Character, item: Item | None) -> Label:
    """Why wounds keep a character from using this weapon, or with None their bare hands."""
    useless = useless_hands(rules, character)
    needed = item.weapon.hands if item and item.weapon else 1
    too_few = len(BOTH_HANDS) - len(useless) < needed
    in_the_way = (wound for hand, wound in useless.items() if too_few or (item and item.place == hand))
    return _because_of(rules, next(in_the_way, None))


def gait_refusal(rules: Rulebook, character: Character, gait: Gait) -> Label:
    """One heavy leg wound forbids running, and two leave only crawling."""
    heavy = [wound for wound in character.wounds if wound.part == "leg" and wound.severity == "heavy"]
    enough = {"run": 1, "walk": 2}.get(gait)
    forbidden = _limbs_are_lost(rules) and enough is not None and len(heavy) >= enough
    return _because_of(rules, heavy[-1] if forbidden else None)


def let_go(act: Resolution, before: Character) -> None:
    """Opens each hand that has become useless since `before`. What both hands held stays in the other one."""
    useless = useless_hands(act.rules, act[before.id])
    lost = useless.keys() - useless_hands(act.rules, before).keys()
    sound = [hand for hand in BOTH_HANDS if hand not in useless]
    for item in act[before.id].items if lost else ():
        if item.place == "both" and sound:
            act.put(act[before.id].with_item(replace(item, place=sound[0])))
        elif item.place == "both" or item.place in lost:
            act.drop(before.id, item)
            act.log(say("harm.lets_go", who=before.who, item=item.name), tone="harm")


def _limbs_are_lost(rules: Rulebook) -> bool:
    return rules[CommonRules].switches["limbs_are_lost"].value


def _disables_hand(rules: Rulebook, wound: Wound) -> bool:
    tag = rules[CommonRules].wound_tags.get(wound.tag)
    bad_enough = wound.severity == "heavy" or (tag is not None and tag.disables_hand)
    return wound.part == "arm" and bad_enough and _limbs_are_lost(rules)


def _because_of(rules: Rulebook, wound: Wound | None) -> Label:
    return say("because_of", what=wound_label(rules, wound)) if wound else ""
