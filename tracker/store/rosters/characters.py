"""Reads entries as the characters of one preset."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, get_args

from tracker.rules import limits
from tracker.rules.character import OPPONENTS, PLAYERS, Character, Cover, Power
from tracker.rules.items import Item
from tracker.rules.naming import name_refusal, split_count
from tracker.rules.presets import preset
from tracker.rules.record import Record, replace
from tracker.rules.value_types import Posture
from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.west.profile import WEST
from tracker.rules.words import Label, say, series
from tracker.store.errors import TaktError
from tracker.store.rosters import values
from tracker.store.rosters.defaults import completed, with_only_what_is_listed
from tracker.store.rosters.entries import Entry, Source
from tracker.store.rosters.figures import is_none_if_empty, trait_values
from tracker.store.rosters.lists import listings
from tracker.store.rosters.roster import Fault, Roster, at, quoted
from tracker.store.rosters.spreadsheets.cells import ERROR_VALUE, NoResult, unguarded
from tracker.store.rosters.vocabulary import Column, Vocabulary, fold

STANCES: dict[str, tuple[str, ...]] = {"posture": get_args(Posture), "cover": get_args(Cover)}
_MOST_DOTS = 10


class Wishes(Record, frozen=True):
    """What the GM adds to a file: a preset to read it as, one to lean to, the side for those with none, own gear.

    `mended` has the texts that the GM typed over bad cells, by `Fault.key`.
    """

    preset: str = ""
    likely_preset: str = ""
    side: str = OPPONENTS
    gear: tuple[Item, ...] = ()
    mended: dict[str, str] = {}


def games_of(preset_name: str) -> tuple[str, ...]:
    return tuple(game.folder for game in preset(preset_name).games)


def _is_given(column: Column, cell: str) -> bool:
    """Whether a cell says anything. A dash counts in a trait or a note, but not as gear or a side."""
    return column.key == "name" or (bool(cell) if column.game or column.key == "notes" else not values.is_blank(cell))


class CharacterReader:
    """`labels` are all that the sources use: they say which of the preset's sheets are wanted."""

    def __init__(self, labels: Sequence[str], words: Vocabulary, preset_name: str, wishes: Wishes) -> None:
        self.words, self.wishes = words, wishes
        self._columns = cache(lambda labels: words.columns(labels, games_of(preset_name)))
        self.columns: dict[int, Column] = self._columns(tuple(labels))
        named = {column.game for column in self.columns.values()}
        self.games = tuple(game for game in words.games if game in named) or games_of(preset_name)
        self._lists = cache(lambda own_games: listings(words, own_games, wishes.gear))
        self.arrivals: list[tuple[Character, int]] = []
        self.remarks: list[Label] = []
        self.faults: list[Fault] = []

    def read(self, sources: Sequence[Source]) -> Roster:
        for source in sources:
            self.arrivals.append(self._arrival(source))
        return Roster(tuple(self.arrivals), tuple(self.remarks), tuple(self.faults))

    def _arrival(self, source: Source) -> tuple[Character, int]:
        columns = self._columns(tuple(entry.label for entry in source.entries))
        known = [(entry, columns[index]) for index, entry in enumerate(source.entries) if index in columns]
        filled = [(entry, column) for entry, column in known if _is_given(column, entry.text)]
        games = tuple(game for game in self.games if any(game == column.game for _, column in filled))
        found = self._values(filled, games or self.games)
        found = dict(self._empty_cells(known, games, found)) | found
        character, count = self._character(source, found, games or self.games)
        remarks: list[Label] = []
        if not games and any(column.game for _, column in known):
            self.remarks.append(at(source.place, say("roster.no_traits", text=quoted(character.name))))
        unknown = (entry for index, entry in enumerate(source.entries) if entry.listed and index not in columns)
        if left := [f"{entry.label} {entry.text}".strip() for entry in unknown]:
            remarks.append(say("roster.no_such_lines", what=series(left)))
        if source.whole or any(entry.listed for entry in source.entries):
            character = with_only_what_is_listed(self.words, character, remarks, whole=source.whole)
        character = completed(self.words, character, remarks)
        self.remarks += (at(character.name, remark) for remark in remarks)
        return character, count

    def _character(self, source: Source, found: dict[Column, Any], games: tuple[str, ...]) -> tuple[Character, int]:
        fields = {column.key: value for column, value in found.items() if not column.game}
        sheets = {game: {of.key: value for of, value in found.items() if of.game == game} for game in games}
        name, count = fields.pop("name", "?"), fields.pop("count", None)
        if count is None:
            name, count = split_count(name)
        side = fields.pop("player", "") or source.side or self.wishes.side
        return replace(Character(name, side, sheets), **fields), count

    def _empty_cells(
        self, known: list[tuple[Entry, Column]], games: tuple[str, ...], found: dict[Column, Any]
    ) -> Iterator[tuple[Column, int]]:
        for entry, column in known:
            if column.game in games and column not in found:
                trait = self.words.games[column.game].traits[column.key]
                if entry.listed and not entry.text:
                    self.remarks.append(at(entry.place, say("roster.no_figure", text=quoted(entry.label))))
                elif is_none_if_empty(trait):
                    yield column, 0
                elif trait.kind == "number" and values.is_blank(entry.text):
                    self.remarks.append(say("roster.usual_figure", column=quoted(entry.label), value=trait.default))

    def _values(self, filled: list[tuple[Entry, Column]], games: tuple[str, ...]) -> dict[Column, Any]:
        """Lists and notes may come several times; anything else that comes twice must agree with itself."""
        found: dict[Column, Any] = {}
        first: dict[Column, Entry] = {}
        counted = any(column == Column("count") for _, column in filled)
        for entry, own in filled:
            key = repr((entry.place, entry.label, entry.text))
            text, remarks = self.wishes.mended.get(key, entry.text), list[Label]()
            try:
                given = self._cell(replace(entry, text=text), own, games, remarks) if _is_given(own, text) else {}
                if own == Column("name") and not counted:
                    values.whole(str(split_count(text)[1]), 1, limits.COMBATANTS)
                for column, value in given.items():
                    found[column] = (
                        _together(found[column], value, column, first[column], text) if column in found else value
                    )
                    first.setdefault(column, entry)
            except TaktError as error:
                self.faults.append(Fault(at(entry.place, error.reason), len(self.arrivals), own, text, key))
            self.remarks += (at(entry.place, remark) for remark in remarks)
        return found

    def _cell(self, entry: Entry, column: Column, games: tuple[str, ...], remarks: list[Label]) -> dict[Column, Any]:
        if isinstance(entry.text, NoResult) or re.fullmatch(ERROR_VALUE, entry.text):
            raise TaktError(say("roster.no_result", text=quoted(str(entry.text))))
        text, key, lists = unguarded(str(entry.text)), column.key, self._lists(games)
        if column.game:
            return trait_values(column, text, self.words, remarks)
        if key == "powers" and self.words.is_discipline(entry.label):
            dots = values.whole(text, 0, _MOST_DOTS)
            return {column: (Power(str(entry.label), dots),) if dots else ()}
        if key == "skills" and WEST not in games:
            remarks.append(say("roster.no_such_lines", what=text))
            return {}
        if key in lists:
            return {Column("items" if key == "armour" else key): lists[key].read(text, remarks)}
        if key == "player":
            played = fold(text) not in self.words.nobody
            note = f"{entry.label.rstrip(': ')}: {text}"
            return {column: PLAYERS, Column("notes"): note} if played else {}
        if key == "kind" or (key == "clan" and VAMPIRE not in games):
            return {Column("notes"): f"{entry.label.rstrip(': ')}: {text}"}
        return {column: self._field(key, text, remarks)}

    def _field(self, key: str, text: str, remarks: list[Label]) -> object:
        words = self.words
        if key in STANCES:
            labels = [say(f"{key}.{stance}") for stance in STANCES[key]]
            return STANCES[key][values.one_of(text, labels, words, STANCES[key])]
        if key in ("hidden", "out"):
            return bool(values.flag(text, words))
        if key == "count":
            return values.whole(text.lstrip("×xх*") or text, 1, limits.COMBATANTS)
        if key == "notes":
            return text
        if refusal := name_refusal(text):
            raise TaktError(refusal if text else say("roster.no_name"))
        if key == "side" and fold(text) not in words.sides:
            remarks.append(say("roster.own_side", text=quoted(text)))
        return words.sides.get(fold(text), text) if key == "side" else re.sub(r"[\x00-\x1f]+", " ", text)


def _together(earlier: Any, value: Any, column: Column, first: Entry, text: str) -> Any:
    if isinstance(value, tuple):
        return earlier + value
    if value == earlier:
        return value
    if column == Column("notes"):
        return f"{earlier}\n{value}"
    cause = "roster.said_twice" if first.listed else "roster.column_twice"
    raise TaktError(say(cause, column=quoted(first.label), text=quoted(text), first=quoted(first.text)))
