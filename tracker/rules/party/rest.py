"""The party's rest between fights, which clears only what the GM ticks."""

from collections.abc import Collection, Iterator

from tracker.rules.character import SEVERITIES, Character, Wound
from tracker.rules.items import Item
from tracker.rules.presets import GAMES, game, preset
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Label, say

MARKERS, RELOAD, TAGS = "markers", "reload", "tags"
USUAL = RELOAD, "west/fatigue", "west/stress", "pool/penalty_tokens", "vampire/bashing"
"""What any night's sleep brings, and so is offered already ticked."""
_REFILLED = "vampire/blood", "vampire/willpower_points"
_ONLY_WITH = {"vampire/blood": "vampire"}
_CLEARED_WITH = {"west/fatigue": "tired"}


def reliefs(rules: Rulebook, members: Collection[Character]) -> dict[str, Label]:
    """What a rest could do for these members, by key: a severity, a constant above, or `game/counter`."""
    every = _every_relief(rules, members)
    return {key: name for key, name in every if any(rested(rules, member, [key]) != member for member in members)}


def _every_relief(rules: Rulebook, members: Collection[Character]) -> Iterator[tuple[str, Label]]:
    for key in (*SEVERITIES, TAGS):
        yield key, say(f"rest.{key}")
    for folder in GAMES:
        if any(folder in member.sheets for member in members):
            for counter, trait in rules[game(folder)].traits.items():
                if trait.kind == "counter":
                    key = f"{folder}/{counter}"
                    yield key, say("rest.refill" if key in _REFILLED else "rest.clear", name=trait.name)
    for key in (MARKERS, RELOAD):
        yield key, say(f"rest.{key}")


def rested(rules: Rulebook, member: Character, ticked: Collection[str]) -> Character:
    member = replace(
        member,
        wounds=tuple(wound for wound in member.wounds if _kind(wound) not in ticked),
        markers=() if MARKERS in ticked else member.markers,
        items=tuple(map(_reloaded, member.items)) if RELOAD in ticked else member.items,
    )
    for folder in GAMES:
        if folder in member.sheets:
            member = _with_counters_rested(rules, folder, member, ticked)
    return member


def _with_counters_rested(rules: Rulebook, folder: str, member: Character, ticked: Collection[str]) -> Character:
    """A refilled counter goes to its top, and the game's review cuts it to what this character can hold."""
    traits, values = rules[game(folder)].traits, {}
    for counter, trait in traits.items():
        key = f"{folder}/{counter}"
        if key in ticked and (key not in _ONLY_WITH or member.trait(folder, _ONLY_WITH[key])):
            values[counter] = trait.high if key in _REFILLED else trait.low
            if other := _CLEARED_WITH.get(key):
                values[other] = traits[other].default
    if not values:
        return member
    return replace(preset(folder).review(rules, member.with_traits(folder, **values)), out=member.out)


def _kind(wound: Wound) -> str:
    return wound.severity if wound.part else TAGS


def _reloaded(item: Item) -> Item:
    weapon = item.weapon
    return replace(item, weapon=replace(weapon, rounds=weapon.capacity, spent_cases=0, open=False)) if weapon else item
