"""A page of cells, whatever it was saved as, and the guard that keeps text from becoming a formula."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from tracker.rules import limits
from tracker.rules.record import Record
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError

MOST_ROWS = 3 * limits.COMBATANTS
MOST_COLUMNS = 500
ERROR_VALUE = r"#(?:N/A|Н/Д|ДЕЛ/0!|DIV/0!|(?:REF|VALUE|NUM|NULL|SPILL|ССЫЛКА|ЗНАЧ|ЧИСЛО|ПУСТО)!|(?:NAME|ИМЯ)\?)"
_NOT_TEXT = rf"'*(?:[=+\-@]|{ERROR_VALUE}\Z|\d[\d .,:/%eE+-]*\Z)"


class Unclosed(str):
    """A cell that opens a quotation mark and never closes it."""


class NoResult(str):
    """A formula whose result is not stored, or is an error."""


class Merged(str):
    """The text of a merged cell, seen from one of the rows below its first."""


class Row(Record, frozen=True):
    """`number` is the one that a spreadsheet shows."""

    number: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Page(Record, frozen=True):
    """The rows that hold something. In `delimited` text a row's length counts: a stray separator changes it.

    On a `turned` page the rows are the file's columns.
    """

    rows: tuple[Row, ...]
    name: str = ""
    delimited: bool = False
    hidden: bool = False
    turned: bool = False

    def place(self, row: Row) -> Label:
        place = say("roster.row", row=str(row.number))
        if self.turned:
            place = say("roster.in_column", column=column_letters(row.number - 1))
        return say("roster.on_sheet", sheet=self.name, place=place) if self.name else place


def filled_rows(rows: Iterable[Sequence[str]]) -> tuple[Row, ...]:
    """Stops reading as soon as there are more rows than any roster has."""
    found = (_row(number, cells) for number, cells in enumerate(rows, 1) if any(cells) and "".join(cells).strip())
    kept = tuple(islice(found, MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise TaktError(say("roster.too_many", most=limits.COMBATANTS))
    return kept


def _row(number: int, cells: Sequence[str]) -> Row:
    if any(cells[MOST_COLUMNS:]):
        raise TaktError(say("roster.too_wide", row=str(number), most=MOST_COLUMNS))
    return Row(number, [cell and type(cell)(tidy(cell)) for cell in cells[:MOST_COLUMNS]])


def tidy(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", re.sub("[\ufeff\u200b]", "", text))
    return unicodedata.normalize("NFC", re.sub("[\u00a0\u202f]", " ", text)).strip()


def guarded(text: str) -> str:
    """With an apostrophe before whatever a spreadsheet would take for a formula, a number or a date."""
    return "'" + text if re.match(_NOT_TEXT, text) else text


def unguarded(text: str) -> str:
    return text[1:] if re.match("'" + _NOT_TEXT, text) else text


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
