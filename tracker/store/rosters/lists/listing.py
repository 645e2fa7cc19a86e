"""What all lists share.

An entry is written as a card shows it, such as `Colt 4/6 (right hand)`. Whatever those words do not say follows
them as JSON, such as `Pistol {"weapon": {"damage": 4}}`, so that any entry reads back as it was.
"""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import asdict

from tracker.rules.character import Marker, Power, Skill, Specialty, Wound
from tracker.rules.items import Armour, Item, Weapon
from tracker.rules.naming import name_refusal, split_count
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.spreadsheets.cells import tidy
from tracker.store.rosters.synonyms import SHORT_WORDS
from tracker.store.rosters.vocabulary import Vocabulary, fold
from tracker.wording.i18n import Language

MOST_ENTRIES = 200
E = TypeVar("E", Item, Wound, Power, Marker, Specialty, Skill)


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


def any_order(text: str) -> str:
    return " ".join(sorted(SHORT_WORDS.get(word, word) for word in map(fold, re.findall(r"\w+", text))))
