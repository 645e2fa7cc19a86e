"""Reads the rows of a table as characters of one preset."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, get_args

from tracker.rules import limits
from tracker.rules.character import OPPONENTS, Character, Cover, Power
from tracker.rules.items import Item
from tracker.rules.naming import name_refusal, split_count
from tracker.rules.presets import preset
from tracker.rules.record import Record, replace
from tracker.rules.value_types import Posture
from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.store.rosters import values
from tracker.store.rosters.defaults import completed
from tracker.store.rosters.figures import is_none_if_empty, trait_values
from tracker.store.rosters.lists import listings
from tracker.store.rosters.roster import Roster, at, quoted
from tracker.store.rosters.spreadsheets.cells import ERROR_VALUE, NoResult, Row, column_letters, unguarded
from tracker.store.rosters.synonyms import DISCIPLINES
from tracker.store.rosters.tables import Table
from tracker.store.rosters.vocabulary import Column, Vocabulary, fold

STANCES: dict[str, tuple[str, ...]] = {"posture": get_args(Posture), "cover": get_args(Cover)}
_LISTS = ("items", "wounds", "powers", "markers")
_MOST_DOTS = 10


class Wishes(Record, frozen=True):
    """What the GM adds to a file: a preset to read it as, one to lean to, the side for those with none, own gear."""

    preset: str = ""
    likely_preset: str = ""
    side: str = OPPONENTS
    gear: tuple[Item, ...] = ()


def games_of(preset_name: str) -> tuple[str, ...]:
    return tuple(game.folder for game in preset(preset_name).games)


def _is_given(column: Column, cell: str) -> bool:
    """A dash is a figure, or a note, but is no gear and no side."""
    return column.key == "name" or (bool(cell) if column.game or column.key == "notes" else not values.is_blank(cell))


class RowReader:
    def __init__(self, table: Table, words: Vocabulary, preset_name: str, wishes: Wishes) -> None:
        self.table, self.words, self.side = table, words, table.side or wishes.side
        games = games_of(preset_name)
        self.columns = words.columns(table.header.cells, games)
        named = {column.game for column in self.columns.values()}
        self.games = tuple(game for game in words.games if game in named) or games
        self._disciplines = self._discipline_columns()
        self.columns |= dict.fromkeys(self._disciplines, Column("powers"))
        self.remarks: list[Label] = []
        self._lists = cache(lambda own_games: listings(words, own_games, wishes.gear))

    def read(self) -> Roster:
        self.remarks += self._header_remarks()
        arrivals = []
        for row in self.table.rows:
            heading = self.words.sides.get(fold(row.filled[0])) if len(row.filled) == 1 else None
            if heading:
                self.side = heading
            else:
                self._check_length(row)
                arrivals.append(self._arrival(row))
        return Roster(tuple(arrivals), tuple(self.remarks))

    def _discipline_columns(self) -> dict[int, str]:
        known = set(map(fold, DISCIPLINES.split(", "))) if VAMPIRE in self.games else set()
        headers = enumerate(self.table.header.cells)
        return {index: str(name) for index, name in headers if index not in self.columns and fold(name) in known}

    def _header_remarks(self) -> Iterator[Label]:
        table = self.table
        for index in range(max(len(row.cells) for row in (table.header, *table.rows))):
            header, column = table.header.cell(index), self.columns.get(index)
            if column is None and any(row.cell(index) for row in table.rows):
                yield say("roster.unknown_column", column=quoted(header) if header else column_letters(index))
            for game in self.games if column and column.game else ():
                other = self.words.column(header, [game])
                if other and other.game and other not in self.columns.values():
                    own = self.words.qualify(header, game)
                    yield say("roster.shared_column", column=quoted(header), other=own)

    def _check_length(self, row: Row) -> None:
        """In delimited text, one separator too many or too few moves figures into the wrong columns."""
        table, length = self.table, len(row.cells)
        width = len(table.header.cells)
        if not table.page.delimited or length == width:
            return
        last = max(index for index, cell in enumerate(table.header.cells) if cell)
        if length < width:
            # An empty last cell may be the notes, moved left.
            for index, column in self.columns.items():
                if column.game and index >= length - (not row.cells[-1] and length <= last):
                    raise table.refusal(row, index, say("roster.short_row", text=quoted(", ".join(row.filled))))
            return
        for index in range(last + 1, length):
            if row.cells[index]:
                raise table.refusal(row, index, say("roster.long_row", text=quoted(row.cells[index])))
        if row.cells[last].isdigit() and any(len(other.cells) == width for other in table.rows):
            raise table.refusal(row, last, say("roster.extra_cell", text=quoted(", ".join(row.filled))))

    def _arrival(self, row: Row) -> tuple[Character, int]:
        filled = {index: column for index, column in self.columns.items() if _is_given(column, row.cell(index))}
        games = tuple(game for game in self.games if any(game == column.game for column in filled.values()))
        if not games and any(column.game for column in self.columns.values()):
            self.remarks.append(at(self.table.page.place(row), say("roster.no_traits", text=quoted(row.filled[0]))))
        found = self._values(row, filled, games or self.games)
        found = dict(self._empty_cells(row, games, found)) | found
        fields = {column.key: value for column, value in found.items() if not column.game}
        sheets = {
            game: {column.key: value for column, value in found.items() if column.game == game}
            for game in games or self.games
        }
        if "count" not in fields:
            fields["name"], fields["count"] = self._counted(row, fields["name"])
        count = fields.pop("count")
        character = replace(Character("", self.side, sheets), **fields)
        remarks: list[Label] = []
        character = completed(self.words, character, remarks)
        self.remarks += (at(character.name, remark) for remark in remarks)
        return character, count

    def _empty_cells(self, row: Row, games: tuple[str, ...], found: dict[Column, Any]) -> Iterator[tuple[Column, int]]:
        for index, column in self.columns.items():
            if column.game in games and column not in found:
                trait, header = self.words.games[column.game].traits[column.key], self.table.header.cell(index)
                if is_none_if_empty(trait):
                    yield column, 0
                elif trait.kind == "number":
                    self.remarks.append(say("roster.usual_figure", column=quoted(header), value=trait.default))

    def _counted(self, row: Row, typed: str) -> tuple[str, int]:
        name, count = split_count(typed)
        try:
            return name, values.whole(str(count), 1, limits.COMBATANTS)
        except TaktError as error:
            column = next(index for index, column in self.columns.items() if column == Column("name"))
            raise self.table.refusal(row, column, error.reason) from None

    def _values(self, row: Row, columns: dict[int, Column], games: tuple[str, ...]) -> dict[Column, Any]:
        """Lists and notes may take several columns; any other column that comes twice must agree with itself."""
        found: dict[Column, Any] = {}
        first: dict[Column, int] = {}
        cells = ((index, self._cell(row, index, column, games)) for index, column in columns.items())
        for index, column, value in ((index, *given) for index, cell in cells for given in cell.items()):
            if first.setdefault(column, index) == index:
                found[column] = value
            elif not column.game and column.key in _LISTS:
                found[column] += value
            elif column == Column("notes") and value != found[column]:
                found[column] = f"{found[column]}\n{value}"
            elif value != found[column]:
                texts = {"text": quoted(row.cell(index)), "first": quoted(row.cell(first[column]))}
                cause = say("roster.column_twice", column=quoted(self.table.header.cell(first[column])), **texts)
                raise self.table.refusal(row, index, cause)
            if column == Column("notes") and len(found[column]) > limits.NOTE_LETTERS:
                raise self.table.refusal(row, index, say("name_too_long", most=limits.NOTE_LETTERS))
        return found

    def _cell(self, row: Row, index: int, column: Column, games: tuple[str, ...]) -> Mapping[Column, object]:
        cell = row.cell(index)
        if isinstance(cell, NoResult) or (self.table.page.delimited and re.fullmatch(ERROR_VALUE, cell)):
            raise self.table.refusal(row, index, say("roster.no_result", text=quoted(str(cell))))
        text, remarks = unguarded(str(cell)), list[Label]()
        try:
            if column.game:
                return trait_values(column, text, self.words, remarks)
            if index in self._disciplines:
                dots = values.whole(text, 0, _MOST_DOTS)
                return {column: (Power(self._disciplines[index], dots),) if dots else ()}
            return {column: self._field(column.key, text, games, remarks)}
        except TaktError as error:
            raise self.table.refusal(row, index, error.reason) from None
        finally:
            self.remarks += (at(self.table.place(row, index), remark) for remark in remarks)

    def _field(self, key: str, text: str, games: tuple[str, ...], remarks: list[Label]) -> object:
        words = self.words
        if key in _LISTS:
            return self._lists(games)[key].read(text, remarks)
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
