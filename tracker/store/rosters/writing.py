"""Writes characters as a table that reads back the same. With nobody in it, the table is a template."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tracker.rules.character import Character
from tracker.rules.labels import side_label
from tracker.rules.record import replace
from tracker.rules.sheets import trait_label
from tracker.rules.words import Label, say
from tracker.store.exports import write_export
from tracker.store.rosters.characters import STANCES, games_of
from tracker.store.rosters.lists import listings
from tracker.store.rosters.roster import Fault
from tracker.store.rosters.spreadsheets.delimited import write_csv
from tracker.store.rosters.synonyms import FIELDS
from tracker.store.rosters.vocabulary import Column, Vocabulary, field_label
from tracker.wording.i18n import Language

_FIRST = ("name", "side", "count")
_ALWAYS = (*_FIRST, "items", "wounds", "notes")
_NOBODY = Character("")


class TableWriter:
    """The columns are those of the sheets that the characters have or, if they have none, of the preset's."""

    def __init__(
        self, arrivals: Sequence[tuple[Character, int]], words: Vocabulary, preset_name: str, language: Language
    ) -> None:
        self.arrivals, self.words, self.language = arrivals, words, language
        used = {game for character, _ in arrivals for game in character.sheets}
        self.games = tuple(game for game in words.games if game in used) or games_of(preset_name)
        traits = [Column(key, game) for game in self.games for key in words.games[game].traits]
        rest = [Column(key) for key in FIELDS if key not in _FIRST and self._is_wanted(key)]
        self.columns = [*map(Column, _FIRST), *traits, *rest]
        self._lists = cache(lambda own_games: listings(words, own_games))

    def rows(self, *, figures: bool = True) -> list[list[str | int]]:
        """The header, then a row for each character. Without `figures`, lists have only what a card shows."""
        rows = [[self._cell(*arrival, column, figures) for column in self.columns] for arrival in self.arrivals]
        return [[self._spelled(self._header(column)) for column in self.columns], *rows]

    def outline(self, faults: Sequence[Fault] = ()) -> tuple[list[list[str | int]], dict[tuple[int, int], Fault]]:
        """The rows for the eye: short headers, and no column that is zero or empty for everybody. With them come
        the faults by row and column; one whose column is not in the table stands at the character's name."""
        blank = replace(_NOBODY, sheets={game: dict.fromkeys(self.words.games[game].traits, 0) for game in self.games})
        table: list[list[str | int]] = []
        faulty, shown = {fault.column for fault in faults}, dict[Column, int]()
        for column, (header, *cells) in zip(self.columns, zip(*self.rows(figures=False), strict=True), strict=True):
            if column.key in _FIRST or column in faulty or set(cells) - {"", self._cell(blank, 1, column, False)}:
                shown[column] = len(table)
                table.append([self._spelled(self._short(column) or header), *cells])
        marks = {(fault.arrival, shown.get(fault.column, 0)): fault for fault in reversed(faults)}
        return [list(row) for row in zip(*table, strict=True)], marks

    def _short(self, column: Column) -> Label:
        """The short name of an attribute, unless two sheets would make it ambiguous."""
        trait = self.words.games[column.game].traits[column.key] if column.game and len(self.games) == 1 else None
        return (trait.short or "") if trait and trait.kind == "number" else ""

    def save(self, path: Path) -> None:
        """As CSV if the name says so, with the separator that Excel expects in this language; otherwise as .xlsx."""
        if path.suffix.lower() == ".csv":
            data = write_csv(self.rows(), ";" if self.language == "ru" else ",")
        else:
            from tracker.store.rosters.spreadsheets.workbook import write_workbook

            data = write_workbook(self.rows(), self.words.spell(say("roster.sheet_title"), self.language))
        write_export(path, data)

    def _is_wanted(self, key: str) -> bool:
        always = key in _ALWAYS or (
            key in ("powers", "clan", "specialties")
            and any(self.words.games[game].declared.has_powers for game in self.games)
        )
        return always or any(getattr(one, key) != getattr(_NOBODY, key) for one, _ in self.arrivals)

    def _header(self, column: Column) -> Label:
        if not column.game:
            return field_label(column.key)
        name = self.words.games[column.game].traits[column.key].name
        return self.words.qualify(name, column.game) if len(self.games) > 1 else name

    def _cell(self, character: Character, count: int, column: Column, figures: bool) -> str | int:
        key = column.key
        if column.game:
            trait, sheet = self.words.games[column.game].traits[key], character.sheets.get(column.game)
            return "" if sheet is None else self._spelled(trait_label(trait, sheet.get(key, trait.default)))
        value = count if key == "count" else getattr(character, key)
        if isinstance(value, tuple):
            own_games = tuple(game for game in self.games if game in character.sheets) or self.games
            entries = [replace(item, id=0) for item in value] if key == "items" else value
            listing = self._lists(own_games)[key]
            if figures:
                return listing.write(entries, self.language)
            return "; ".join(self.words.spell(listing.label(entry), self.language) for entry in entries)
        if isinstance(value, bool):
            return self._spelled(say("yes" if value else "no"))
        if key in STANCES:
            return self._spelled(say(f"{key}.{value}"))
        return self._spelled(side_label(character.side) if key == "side" else value)

    def _spelled(self, label: Label) -> str | int:
        return label if isinstance(label, int) else self.words.spell(label, self.language)
