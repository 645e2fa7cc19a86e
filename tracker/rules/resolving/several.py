"""Asking for several characters at once, and who stands near whom."""

import math
from collections.abc import Container, Iterable, Iterator

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.map.records import Point
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import remembered
from tracker.rules.value_types import Metres
from tracker.rules.words import say


def ask(
    act: Resolution, key: str, among: Iterable[Character], offered: Container[int], *, needed: bool = False
) -> list[int]:
    """A tick for each of them."""
    chosen = [one.id for one in among if act.flag(f"{key}.{one.id}", one.who, one.id in offered)]
    if needed and not chosen:
        act.object(say("nobody_ticked"), final=True)
    return chosen


def each(act: Resolution, first: int) -> Iterator[int]:
    """This character, and whoever else the GM gives the same to. Each other has a section of their own."""
    others = (one for one in act.fight.characters.values() if one.id != first)
    with act.section(say("the_same_for")), act.folded():
        chosen = ask(act, "who", others, ())
    yield first
    for key in chosen:
        with act.section(act[key].who, f"at{key}"):
            yield key


def around_point(fight: Fight, centre: Point, metres: Metres) -> list[int]:
    located = (key for key in fight.characters if fight.located(key))
    return [key for key in located if math.dist(centre, fight.positions[key].at) <= metres * 100]


def around(fight: Fight, character: int, metres: Metres) -> list[int]:
    """The character and those within so many metres, by the map or else by the distances that the GM has given."""
    if fight.located(character):
        return around_point(fight, fight.positions[character].at, metres)
    given = ((key, remembered(fight.characters[character], one).metres) for key, one in fight.characters.items())
    return [key for key, apart in given if key == character or (apart is not None and apart <= metres)]
