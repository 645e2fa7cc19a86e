"""Lists of gear and of armour."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, get_args

from tracker.rules.items import Item, Place, Weapon
from tracker.rules.labels import carried_label
from tracker.rules.record import replace
from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.words import Label, is_phrase, say
from tracker.store.errors import TaktError
from tracker.store.rosters.lists.listing import Listing, any_order
from tracker.store.rosters.synonyms import FORMER_PLACES, GEAR_LIKE
from tracker.store.rosters.vocabulary import Vocabulary, fold


class GearList(Listing[Item]):
    """A name is looked up in the GM's own gear, then in the tables of the character's games, then of the others."""

    def __init__(self, words: Vocabulary, games: Sequence[str], library: Iterable[Item] = ()) -> None:
        super().__init__(words)
        lines = [line for game in dict.fromkeys((*games, *words.games)) for line in words.games[game].gear.items()]
        lines.sort(key=lambda line: not line[0].startswith("house_"))
        items = [*(replace(item, id=0) for item in library), *(gear.item() for _, gear in lines)]
        named = [*((item.name, item) for item in items), *((key, of.item()) for key, of in lines)]
        self._items = words.index(named, any_order) | words.index(named)
        table = words.games[VAMPIRE].gear if VAMPIRE in games else {}
        alike = ((name, key) for key, names in GEAR_LIKE.items() if key in table for name in names.split(", "))
        self._alike = {any_order(name): table[key].item() for name, key in alike}
        self.armours = [gear.item().armour for game in games for gear in words.games[game].gear.values() if gear.armour]
        self._places = words.index(
            (name, key) for key in get_args(Place) for name in (say(f"place.{key}"), key, FORMER_PLACES.get(key, key))
        )

    def label(self, entry: Item) -> Label:
        return carried_label(entry)

    def entry(self, text: str) -> Item:
        placed = re.fullmatch(r"(.+?)\s*\(([^()]*)\)", text)
        place = self._places.get(fold(placed[2])) if placed else None
        text = placed[1] if placed and place else text
        loaded = re.fullmatch(r"(.+?)\s+(\d{1,3})\s*/\s*(\d{1,3})", text)
        name = loaded[1] if loaded else text
        item = self._named(name) or replace(self._alike.get(any_order(name), Item(name)), name=name)
        if loaded:
            item = replace(
                item, weapon=replace(item.weapon or Weapon(), rounds=int(loaded[2]), capacity=int(loaded[3]))
            )
        return replace(item, place=place or item.place)

    def doubt(self, entry: Item, text: str) -> Label:
        if entry.weapon and entry.weapon.rounds > entry.weapon.capacity:
            raise TaktError(say("roster.overloaded", item=entry.name))
        if not isinstance(entry.name, str) or self._named(entry.name):
            return ""
        if alike := self._alike.get(any_order(entry.name)):
            return say("roster.gear_like", text=entry.name, like=alike.name)
        return say("roster.unknown_gear", text=entry.name)

    def _named(self, name: str) -> Item | None:
        return self._items.get(fold(name)) or self._items.get(any_order(name))

    def _split(self, cell: str) -> Iterator[tuple[str, dict[str, Any] | None]]:
        """Tables write "Pistol, Hvy.", which is one thing."""
        entries: list[tuple[str, dict[str, Any] | None]] = []
        for text, figures in super()._split(cell):
            both = f"{entries[-1][0]} {text}" if entries and entries[-1][1] is None and figures is None else ""
            if both and isinstance(self.entry(text).name, str) and not isinstance(self.entry(both).name, str):
                entries[-1] = both, None
            else:
                entries.append((text, figures))
        return iter(entries)


class ArmourList(GearList):
    """What is listed as armour is worn. One that the tables lack soaks as its figure says, or as their lightest."""

    def entry(self, text: str) -> Item:
        item = super().entry(text)
        if item.armour or not isinstance(item.name, str):
            return item
        rated = re.search(r"(?<![\d/])\d(?![\d/])", text)
        kinds = sorted(filter(None, self.armours), key=lambda one: abs(one.bashing - int(rated[0] if rated else 0)))
        return replace(item, size="large", place="body", armour=next(iter(kinds), None))

    def doubt(self, entry: Item, text: str) -> Label:
        unknown = super().doubt(entry, text)
        return (
            say("roster.unknown_armour", text=entry.name, soak=entry.armour.bashing)
            if is_phrase(unknown, "roster.unknown_gear") and entry.armour
            else unknown
        )
