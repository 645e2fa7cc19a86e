"""The party's rest between fights, which clears only what the GM ticks."""

from collections.abc import Collection, Iterable, Iterator

from tracker.rules.character import SEVERITIES, Character, Wound
from tracker.rules.game_profile import Rest
from tracker.rules.labels import item_label, marker_label, wound_label
from tracker.rules.memories import is_dead
from tracker.rules.presets import GAMES, game, preset
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.sheets import trait_label
from tracker.rules.weapons import reloaded
from tracker.rules.words import Label, say, series

MARKERS, RELOAD, TAGS = "markers", "reload", "tags"


def usual_reliefs() -> set[str]:
    """What any night's sleep brings, and so is offered already ticked."""
    rests = ((folder, counter, rest) for folder in GAMES for counter, rest in game(folder).declared.rests.items())
    return {RELOAD, *(f"{folder}/{counter}" for folder, counter, rest in rests if rest.usual)}


def _rest_of(folder: str, counter: str) -> Rest:
    return game(folder).declared.rests.get(counter, Rest())


def reliefs(rules: Rulebook, members: Collection[Character]) -> dict[str, Label]:
    """What a rest could do for these members, by key: a severity, a constant above, or `game/counter`."""
    every = _every_relief(rules, members)
    slept = [(member, rested(rules, member, [], 1)) for member in members]
    return {key: name for key, name in every if any(rested(rules, one, [key], 1) != after for one, after in slept)}


def _every_relief(rules: Rulebook, members: Collection[Character]) -> Iterator[tuple[str, Label]]:
    for key in (*SEVERITIES, TAGS):
        yield key, say(f"rest.{key}")
    for folder in GAMES:
        if any(folder in member.sheets for member in members):
            for counter, trait in rules[game(folder)].traits.items():
                if trait.kind == "counter":
                    yield f"{folder}/{counter}", say(f"rest.{_rest_of(folder, counter).does}", name=trait.name)
    for key in (MARKERS, RELOAD):
        yield key, say(f"rest.{key}")


def counts_nights(members: Iterable[Character]) -> bool:
    return any(preset(folder).pay_for_rest for one in members for folder in GAMES if folder in one.sheets)


def rested(rules: Rulebook, member: Character, ticked: Collection[str], nights: int = 0) -> Character:
    if is_dead(member):
        return member
    member = replace(
        member,
        wounds=tuple(wound for wound in member.wounds if _kind(wound) not in ticked),
        markers=() if MARKERS in ticked else member.markers,
        items=tuple(map(reloaded, member.items)) if RELOAD in ticked else member.items,
    )
    for folder in GAMES:
        if folder in member.sheets:
            member = _with_counters_rested(rules, folder, member, ticked, nights)
    return member


def what_changed(rules: Rulebook, before: Character, after: Character) -> list[Label]:
    """What a rest has done for someone."""
    gone = [wound_label(rules, wound) for wound in before.wounds if wound not in after.wounds]
    gone += (marker_label(marker) for marker in before.markers if marker not in after.markers)
    changes: list[Label] = [say("rest.gone", what=series(gone))] if gone else []
    for folder in (name for name in GAMES if name in before.sheets):
        section = rules[game(folder)]
        for key, trait in section.traits.items():
            old, new = (trait_label(trait, section.value(one, key)) for one in (before, after))
            if old != new:
                changes.append(say("shelf.figure", name=trait.name, value=say("becomes", old=old, new=new)))
    return changes + [item_label(item) for item in after.items if item not in before.items]


def _with_counters_rested(
    rules: Rulebook, folder: str, member: Character, ticked: Collection[str], nights: int
) -> Character:
    """A refilled counter goes to its top, and the game's review cuts it to what this character can hold."""
    traits, values = rules[game(folder)].traits, dict[str, int]()
    for counter, trait in traits.items():
        rest = _rest_of(folder, counter)
        applies = not rest.only_with or any(member.trait(folder, needed) for needed in rest.only_with)
        if f"{folder}/{counter}" in ticked and applies:
            values[counter] = trait.high if rest.does == "refill" else trait.low
            values |= {other: traits[other].default for other in rest.resets}
    after, played = member.with_traits(folder, **values), preset(folder)
    if played.pay_for_rest:
        after = played.pay_for_rest(rules, member, after, nights, values)
    return member if after == member else replace(played.review(rules, after), out=member.out)


def _kind(wound: Wound) -> str:
    return wound.severity if wound.part else TAGS
