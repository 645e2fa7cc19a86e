"""Cells that list things: gear, wounds, disciplines and markers.

An entry is written as a card shows it, such as `Colt 4/6 (right hand)`. Whatever those words do not say follows
them as JSON, such as `Pistol {"weapon": {"damage": 4}}`, so that any entry reads back as it was.
"""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any, Generic, TypeVar, get_args

import msgspec
from msgspec.structs import asdict

from tracker.rules.character import LIMBS, SEVERITIES, Marker, Power, Wound
from tracker.rules.items import Armour, Item, Place, Weapon
from tracker.rules.labels import carried_label, marker_label, wound_label, wound_site
from tracker.rules.naming import name_refusal, split_count
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.spreadsheets.cells import tidy
from tracker.store.rosters.synonyms import FORMER_PLACES
from tracker.store.rosters.values import whole
from tracker.store.rosters.vocabulary import Vocabulary, fold
from tracker.wording.i18n import Language

MOST_ENTRIES = 200
E = TypeVar("E", Item, Wound, Power, Marker)


class Listing(ABC, Generic[E]):
    separators = ";,\n"

    def __init__(self, words: Vocabulary) -> None:
        self.words = words

    @abstractmethod
    def label(self, entry: E) -> Label: ...

    @abstractmethod
    def entry(self, text: str) -> E: ...

    def doubt(self, entry: E, text: str) -> Label:
        """What to tell the GM about an entry whose words were not understood."""
        return ""

    def read(self, cell: str, remarks: list[Label]) -> tuple[E, ...]:
        entries: list[E] = []
        for text, figures in self._split(cell):
            if refusal := name_refusal(text):
                raise TaktError(refusal)
            text, count = split_count(text) if figures is None else (text, 1)
            if len(entries) + count > MOST_ENTRIES:
                raise TaktError(say("roster.too_many_entries", most=MOST_ENTRIES))
            entry = self.entry(text)
            if figures is None and (doubt := self.doubt(entry, text)):
                remarks.append(doubt)
            entries += [entry if figures is None else _changed(entry, figures, text)] * count
        return tuple(entries)

    def write(self, entries: Iterable[E], language: Language) -> str:
        return "; ".join(self._written(entry, language) for entry in entries)

    def _written(self, entry: E, language: Language) -> str:
        text = tidy(self.words.spell(self.label(entry), language))
        try:
            if self.read(text, []) == (entry,) and re.search(r"^\w|^#", text) and text.count("(") == text.count(")"):
                return text
        except TaktError:
            pass
        if not re.fullmatch(r"(?:[^;,\n{()]|\([^;\n{()]*\)){1,200}", text):
            text = " ".join(re.sub(r"[;,{()]", " ", text).split())[:100].strip() or "?"
        return f"{text} {json.dumps(_differences(self.entry(text), entry), ensure_ascii=False)}"

    def _split(self, cell: str) -> Iterator[tuple[str, dict[str, Any] | None]]:
        words = re.compile(rf"(?:\([^;\n{{()]*\)|[^{{{self.separators}])+|(?={{)")
        position = 0
        while found := words.search(cell, position):
            text, position, figures = found[0].strip(), found.end(), None
            if cell.startswith("{", position):
                try:
                    figures, position = json.JSONDecoder().raw_decode(cell, position)
                except (ValueError, RecursionError):
                    raise TaktError(say("roster.bad_figures", text=quoted(cell[found.start() :]))) from None
            if text or figures is not None:
                yield text, figures


def _differences(old: msgspec.Struct, new: msgspec.Struct) -> dict[str, Any]:
    return {
        key: _differences(was, now) if was and isinstance(now, Weapon | Armour) else msgspec.to_builtins(now)
        for (key, was), now in zip(asdict(old).items(), asdict(new).values(), strict=True)
        if was != now
    }


def _changed(entry: E, figures: dict[str, Any], text: str) -> E:
    fields = msgspec.to_builtins(entry)
    for key, value in figures.items():
        fields[key] = fields[key] | value if isinstance(value, dict) and isinstance(fields.get(key), dict) else value
    try:
        return msgspec.json.decode(msgspec.json.encode(fields), type=type(entry))
    except (msgspec.MsgspecError, ValueError) as error:
        raise TaktError(say("aside", text=say("roster.bad_figures", text=quoted(text)), aside=str(error))) from None


class GearList(Listing[Item]):
    """A name is looked up in the tables of the character's own games, then of the others, then in `library`."""

    def __init__(self, words: Vocabulary, games: Iterable[str], library: Iterable[Item] = ()) -> None:
        super().__init__(words)
        lines = [line for game in dict.fromkeys((*games, *words.games)) for line in words.games[game].gear.items()]
        items = [*(gear.item() for _, gear in lines), *(replace(item, id=0) for item in library)]
        self._items = words.index([*((item.name, item) for item in items), *((key, of.item()) for key, of in lines)])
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
        item = self._items.get(fold(name), Item(name))
        if loaded:
            item = replace(
                item, weapon=replace(item.weapon or Weapon(), rounds=int(loaded[2]), capacity=int(loaded[3]))
            )
        return replace(item, place=place or item.place)

    def doubt(self, entry: Item, text: str) -> Label:
        if entry.weapon and entry.weapon.rounds > entry.weapon.capacity:
            raise TaktError(say("roster.overloaded", item=entry.name))
        unknown = isinstance(entry.name, str) and fold(entry.name) not in self._items
        return say("roster.unknown_gear", text=entry.name) if unknown else ""


class WoundList(Listing[Wound]):
    """The words of a wound may come in any order, with or without commas between them."""

    separators = ";\n"

    def __init__(self, words: Vocabulary) -> None:
        super().__init__(words)
        common = words.rules[CommonRules]
        kinds = [Wound(part) for part in common.parts]
        kinds += [Wound(tag.part, tag=key, name=tag.name) for key, tag in common.wound_tags.items()]
        wounds = [
            replace(kind, severity=severity, side=side)
            for kind, severity, side in product(kinds, SEVERITIES, LIMBS)
            if not side or common.parts[kind.part].sided
        ]
        self._wounds = words.index(
            ((label, wound) for wound in wounds for label in (self.label(wound), wound_label(words.rules, wound))),
            _any_order,
        )

    def label(self, entry: Wound) -> Label:
        label = site = wound_site(self.words.rules, entry)
        if entry.part:
            label = say("wound", what=site, severity=say(f"severity.{entry.severity}"))
        return say("aside", text=label, aside=say(f"hand.{entry.side}")) if entry.name and entry.side else label

    def entry(self, text: str) -> Wound:
        return self._wounds.get(_any_order(text), Wound(name=text))

    def doubt(self, entry: Wound, text: str) -> Label:
        return "" if entry.part else say("roster.unknown_wound", text=entry.name)


def _any_order(text: str) -> str:
    return " ".join(sorted(map(fold, re.findall(r"\w+", text))))


class PowerList(Listing[Power]):
    def label(self, entry: Power) -> Label:
        return say("roster.rated", name=entry.name, rating=entry.rating)

    def entry(self, text: str) -> Power:
        rated = re.fullmatch(r"(.+?)[\s:(]*(?<!\d)(\d{1,3}|[●•]+[○◦]*)\)?", text)
        return Power(rated[1], whole(rated[2], 0, 999)) if rated else Power(text)

    def doubt(self, entry: Power, text: str) -> Label:
        unclear = entry.name == text or any(map(str.isdigit, self.words.spell(entry.name, "en")))
        return say("roster.taken_as", text=quoted(text), value=self.label(entry)) if unclear else ""

    def _split(self, cell: str) -> Iterator[tuple[str, dict[str, Any] | None]]:
        for text, figures in super()._split(cell):
            yield from ((one, figures) for one in ([text] if figures is not None else _rated_names(text)))


_NAME = r"(?P<name>[^\W\d][^\d●•]*?)"
_RATING = r"(?P<rating>\d{1,2}|●(?: ?[●○])*|•(?: ?[•◦])*)"
_TIMES, _BETWEEN = r"(?:(?<![^\W\d])[xх]|[×*])", r"(?:[\s/+|&.]|(?:and|и)\s)*"
_NAME_FIRST = re.compile(
    rf"{_NAME}[\s:=(–—-]*{_TIMES}? ?{_RATING}(?:/(?:5|10))?(?: ?(?:dots?|ур\w*))?\)?{_BETWEEN}", re.I
)
_RATING_FIRST = re.compile(rf"{_RATING} ?(?:[xх×*](?= ))?[\s–—-]*{_NAME}{_BETWEEN}(?=[\d●•]|\Z)", re.I)


def _rated_names(text: str) -> list[str]:
    """Cuts "Celerity x2/Potence 3." or "2 Celerity 3 Potence" into entries as a card writes them."""
    for pattern in (_NAME_FIRST, _RATING_FIRST):
        found = [] if name_refusal(text) else list(pattern.finditer(text))
        if found and "".join(one[0] for one in found) == text:
            return [f"{one['name'].strip()} {one['rating'].replace(' ', '')}" for one in found]
    return [text]


class MarkerList(Listing[Marker]):
    separators = ";\n"

    def __init__(self, words: Vocabulary) -> None:
        super().__init__(words)
        kinds = words.rules[CommonRules].markers.items()
        self._markers = words.index((rule.name, Marker(kind, rule.name)) for kind, rule in kinds)

    def label(self, entry: Marker) -> Label:
        return marker_label(entry)

    def entry(self, text: str) -> Marker:
        name, _, about = text.partition(":")
        known = self._markers.get(fold(name))
        return replace(known, about=about.strip()) if known else Marker("note", text)


def listings(words: Vocabulary, games: Iterable[str], library: Iterable[Item] = ()) -> dict[str, Listing[Any]]:
    """By the field of a character that each one lists."""
    gear = GearList(words, games, library)
    return {"items": gear, "wounds": WoundList(words), "powers": PowerList(words), "markers": MarkerList(words)}
