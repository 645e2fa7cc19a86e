"""Finds the tables on a page: each header, the rows of characters under it, and the lines that are neither."""

import re
from collections.abc import Iterator

from tracker.rules.record import Record, replace
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.store.rosters.roster import at, quoted
from tracker.store.rosters.spreadsheets.cells import Merged, Page, Row, Unclosed, column_letters
from tracker.store.rosters.vocabulary import Vocabulary, fold

_TOTAL = re.compile(r"(итого?|всего|сумма|среднее|общий итог|(grand |sub)?totals?|sum|average)\s*(:.*|\d*)", re.I)


class Table(Record, frozen=True):
    """`side` is one that its title or its sheet names. `elsewhere` places the cells that came from another sheet."""

    page: Page
    header: Row
    rows: tuple[Row, ...]
    side: str = ""
    elsewhere: dict[tuple[int, int], Label] = {}

    def place(self, row: Row, column: int) -> Label:
        header = self.header.cell(column)
        if self.page.turned:
            return say("roster.turned_cell", column=self.page.place(row), row=quoted(header))
        here = say("roster.cell", row=self.page.place(row), column=quoted(header) if header else column_letters(column))
        return self.elsewhere.get((row.number, column), here)

    def refusal(self, row: Row, column: int, cause: Label) -> TaktError:
        return TaktError(at(self.place(row, column), cause))


def find_tables(page: Page, words: Vocabulary, remarks: list[Label]) -> list[Table]:
    """A header may come again lower down, with the same columns or others."""
    page = replace(page, rows=tuple(_with_name_header(page.rows, words)))
    starts = [index for index, row in enumerate(page.rows) if _is_header(row, words)]
    if not starts:
        return []
    for row in page.rows[: starts[0]]:
        if _numbers(row) > 2:
            remarks.append(at(page.place(row), say("roster.above_header")))
    ends = [*starts[1:], len(page.rows)]
    tables = []
    for start, end in zip(starts, ends, strict=True):
        whole = Table(page, page.rows[start], page.rows[start + 1 : end])
        title = " ".join(page.rows[start - 1].filled) if start else ""
        side = words.sides.get(fold(title)) or words.sides.get(fold(page.name), "")
        tables.append(Table(page, whole.header, tuple(_characters(whole, words, remarks)), side))
    return tables


def _with_name_header(rows: tuple[Row, ...], words: Vocabulary) -> Iterator[Row]:
    """Names may stand under an empty corner, or under "Character", which is a trait if figures stand under it."""
    for row, below in zip(rows, (*rows[1:], Row(0, ())), strict=False):
        first = next((index for index, cell in enumerate(below.cells) if cell), 0)
        nameless = words.known_headers(row.cells) > max(1, _numbers(row)) and column_of("name", row, words) is None
        called = (index for index, cell in enumerate(row.cells) if fold(cell) == "character")
        column = next(called, None if row.cell(first) else first)
        if nameless and column is not None and any(map(str.isalpha, below.cell(column))):
            row = Row(row.number, [*row.cells[:column], "Name", *row.cells[column + 1 :]])
        yield row


def no_header(pages: list[Page], words: Vocabulary) -> TaktError:
    """Why no table was found."""
    rows = [(page, row) for page in pages if not page.hidden for row in page.rows]
    if not rows:
        return TaktError(say("roster.empty"))
    page, row = max(rows, key=lambda found: words.known_headers(found[1].cells))
    nameless = words.known_headers(row.cells) > 1 and column_of("name", row, words) is None
    cause = say("roster.no_name_column" if nameless else "roster.no_header", cells=quoted(", ".join(row.filled)))
    return TaktError(at(page.place(row), cause))


def column_of(field: str, header: Row, words: Vocabulary) -> int | None:
    return next((index for index, cell in enumerate(header.cells) if words.fields.get(fold(cell)) == field), None)


def _numbers(row: Row) -> int:
    return sum(cell.isdigit() for cell in row.cells)


def _is_header(row: Row, words: Vocabulary) -> bool:
    known = words.known_headers(row.cells)
    if known > max(1, _numbers(row)):
        return column_of("name", row, words) is not None
    return known == 1 and [cell.casefold() for cell in row.filled] in (["name"], ["имя"])


def _characters(table: Table, words: Vocabulary, remarks: list[Label]) -> Iterator[Row]:
    name, side = (column_of(field, table.header, words) for field in ("name", "side"))
    footer = _footer(table)
    for row in table.rows:
        for column, cell in enumerate(row.cells):
            if isinstance(cell, Unclosed):
                raise table.refusal(row, column, say("roster.unclosed", text=quoted(cell)))
        if row.number >= footer or _is_total(row, name, side) or _is_comment(table, row):
            remarks.append(at(table.page.place(row), say("roster.skipped", text=quoted(", ".join(row.filled)))))
        elif name is not None and isinstance(row.cell(name), Merged):
            raise table.refusal(row, name, say("roster.merged_name"))
        elif row.filled:
            yield row


def _footer(table: Table) -> float:
    """The number of the row from which only lone cells follow a gap, as a signature or the next table's title do."""
    start = float("inf")
    for above, row in reversed(list(zip(table.rows, table.rows[1:], strict=False))):
        if len(row.filled) > 1:
            break
        if row.number > above.number + 1:
            start = row.number
    return start if any(len(row.filled) > 1 for row in table.rows) else float("inf")


def _is_total(row: Row, name: int | None, side: int | None) -> bool:
    """Whether a row is a line of totals. A character who is called Total is told from one by having a side."""
    label = row.cell(name) or next(iter(row.filled), "")
    return bool(_TOTAL.fullmatch(label)) and row.cell(side) in ("", label)


def _is_comment(table: Table, row: Row) -> bool:
    lone = len(row.filled) == 1 < len(table.header.filled)
    return lone and bool(re.fullmatch(r"(#|//).*|[-=_*—\s]+", row.filled[0]))
