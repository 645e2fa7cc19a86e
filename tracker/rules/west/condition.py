"""What a character's wounds and counters mean in the Wild West."""

from tracker.rules.character import Character, Wound
from tracker.rules.harm.limbs import BOTH_HANDS, useless_hands
from tracker.rules.items import Item
from tracker.rules.labels import unready
from tracker.rules.rulebook import CommonRules, Rulebook
from tracker.rules.weapons import is_loaded
from tracker.rules.west.profile import WEST
from tracker.rules.words import Label, say

TIRED_BY_FATIGUE, TIRED, NOT_TIRED = range(3)
NO_RIDER, NOVICE, PRO, MASTER = range(4)


def is_tired(character: Character, endurance: int) -> bool:
    ruling = character.trait(WEST, "tired")
    spent = character.trait(WEST, "fatigue") > endurance
    return spent if ruling == TIRED_BY_FATIGUE else ruling == TIRED


def is_overstressed(character: Character) -> bool:
    return character.trait(WEST, "stress") > character.trait(WEST, "character")


def has_ready_gun(character: Character) -> bool:
    return any(item.weapon and item.weapon.ranged and not unready(item) for item in character.items)


def spare_gun(character: Character) -> Item | None:
    """A loaded gun that is yet to be drawn."""
    guns = (item for item in character.items if item.weapon and item.weapon.use == "firearm")
    return next((gun for gun in guns if is_loaded(gun) and not gun.in_hand), None)


def out_of_rounds(character: Character) -> Label:
    spare = spare_gun(character)
    return say("shot.another_is_loaded", item=spare.name) if spare else say("shot.nothing_left")


def wounds_of(character: Character, *parts: str) -> list[Wound]:
    """Lungs count as chest."""
    return [wound for wound in character.wounds if wound.part in parts or (wound.part == "lungs" and "chest" in parts)]


def no_arm_to_climb(rules: Rulebook, character: Character) -> Label:
    return say("no_working_arm") if len(useless_hands(rules, character)) >= len(BOTH_HANDS) else ""


def wound_against_loading(rules: Rulebook, character: Character) -> Wound | None:
    tags = rules[CommonRules].wound_tags
    for wound in wounds_of(character, "arm"):
        if wound.severity == "heavy" or (wound.tag in tags and tags[wound.tag].forbids_loading):
            return wound
    return None
