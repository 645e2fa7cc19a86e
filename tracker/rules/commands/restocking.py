"""When a line of a gear table changes, the copies of it that nobody has edited change with it."""

from collections.abc import Iterable
from typing import TypeAlias

from tracker.rules.character import Character
from tracker.rules.commands.play import Command
from tracker.rules.items import Item
from tracker.rules.party.shelf import Shelf
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import GameRules, Rulebook, Section
from tracker.rules.words import say, series

GearChanges: TypeAlias = tuple[tuple[Item, Item], ...]
"""Lines of the gear tables, as they were and as they are."""


def changed_gear(before: Rulebook, after: Rulebook, sections: Iterable[type[Section]]) -> GearChanges:
    games = [section for section in sections if issubclass(section, GameRules) and before is not after]
    lines = ((line, after[game].gear.get(key, line)) for game in games for key, line in before[game].gear.items())
    copies = ((_figures(old.item()), _figures(new.item())) for old, new in lines)
    return tuple((old, new) for old, new in copies if old != new)


def _figures(item: Item) -> Item:
    """Without what changes in play."""
    weapon = item.weapon and replace(item.weapon, rounds=0, spent_cases=0, open=False)
    return replace(item, id=0, place="pocket", weapon=weapon)


def _restocked(item: Item, changes: GearChanges) -> Item:
    """It stays where it is, with its rounds. A full weapon stays full."""
    if (new := next((new for old, new in changes if old == _figures(item)), None)) is None:
        return item
    weapon = new.weapon
    if weapon and item.weapon:
        was, room = item.weapon, weapon.capacity
        rounds = room if was.rounds == was.capacity else min(was.rounds, room)
        weapon = replace(weapon, rounds=rounds, spent_cases=min(was.spent_cases, room - rounds), open=was.open)
    return replace(new, id=item.id, place=item.place, weapon=weapon)


def _all_restocked(characters: dict[int, Character], changes: GearChanges) -> dict[int, Character]:
    return {
        key: replace(one, items=tuple(_restocked(item, changes) for item in one.items))
        for key, one in characters.items()
    }


def restocked_shelf(shelf: Shelf, changes: GearChanges) -> Shelf:
    if not changes:
        return shelf
    party, library = _all_restocked(shelf.party, changes), _all_restocked(shelf.library, changes)
    gear = {key: _restocked(item, changes) for key, item in shelf.gear.items()}
    return replace(shelf, party=party, library=library, gear=gear)


class Restock(Command, frozen=True):
    stored_as = "commands.Restock"
    changes: GearChanges

    def apply(self, act: Resolution) -> None:
        fight, changes = act.fight, self.changes
        act.name = say("gear.follows_rules", what=series(new.name for _, new in changes))
        act.change(
            characters=_all_restocked(fight.characters, changes),
            opening=_all_restocked(fight.opening, changes),
            ground=tuple(_restocked(item, changes) for item in fight.ground),
            opening_ground=tuple(_restocked(item, changes) for item in fight.opening_ground),
        )
        if act.fight != fight:
            act.log_for_gm(act.name)
