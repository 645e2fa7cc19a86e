"""Checks and small changes for what the GM puts on a sheet or on the scene."""

from collections.abc import Iterable

from tracker.rules.character import Character, Wound
from tracker.rules.items import Fixture, Item
from tracker.rules.naming import name_refusal
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.value_types import Use
from tracker.rules.words import Label, Name, say


def _first(refusals: Iterable[Label]) -> Label:
    return next(filter(None, refusals), "")


def _badly_named(name: Name, what: str) -> Label:
    refusal = name_refusal(name) if isinstance(name, str) else ""
    return refusal and say("named", name=say(f"outfit.{what}"), value=refusal)


def item_refusal(item: Item) -> Label:
    weapon = item.weapon
    if weapon and max(weapon.rounds, weapon.spent_cases) > weapon.capacity:
        return say("outfit.overloaded", item=item.name, most=weapon.capacity)
    return _badly_named(item.name, "item")


def outfit_refusal(character: Character) -> Label:
    """Why a character's items, wounds, markers or powers cannot be stored, if there is a reason."""
    return _first(
        [
            *map(item_refusal, character.items),
            *(_badly_named(wound.name, "wound") for wound in character.wounds if wound.name or not wound.part),
            *(_badly_named(marker.name, "marker") for marker in character.markers),
            *(_badly_named(power.name, "power") for power in character.powers),
            *(_badly_named(skill.name, "skill") for skill in character.skills),
        ]
    )


def scene_refusal(ground: Iterable[Item], fixtures: tuple[Fixture, ...]) -> Label:
    riders = [horse.rider for horse in fixtures if horse.rider]
    if len(riders) != len(set(riders)):
        return say("outfit.two_horses")
    return _first([*map(item_refusal, ground), *(_badly_named(thing.name, thing.kind) for thing in fixtures)])


def wielded(item: Item) -> Item:
    """In the hand or hands that it takes."""
    return replace(item, place="both" if item.two_handed else "right")


def loaded_with(item: Item, rounds: int) -> Item:
    """With so many live rounds; spent cases give way to them."""
    if (weapon := item.weapon) is None:
        return item
    cases = min(weapon.spent_cases, weapon.capacity - rounds)
    return replace(item, weapon=replace(weapon, rounds=rounds, spent_cases=cases))


def takes_strength(use: Use) -> bool:
    """Whether a weapon of this use adds Strength to its damage, unless the GM says otherwise."""
    return use not in ("firearm", "bow")


def tag_of(common: CommonRules, wound: Wound) -> str:
    """The tag of the rule data that a wound's name spells, in either language."""
    name = wound.name if isinstance(wound.name, str) else wound.name.en
    return next((key for key, tag in common.wound_tags.items() if tag.part == wound.part and tag.is_called(name)), "")
