"""Rosters that are not laid out as one row for each character: in columns, or spread over several sheets."""

from collections.abc import Iterator

from tracker.rules.record import replace
from tracker.rules.words import Label, say
from tracker.store.rosters.pairs import is_figure
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.spreadsheets.cells import Page, Row
from tracker.store.rosters.synonyms import GEAR_COLUMNS, GEAR_SHEETS, NOT_PEOPLE
from tracker.store.rosters.tables import Table, column_of, find_tables
from tracker.store.rosters.vocabulary import Vocabulary, fold, folded

_GEAR_SHEETS, _GEAR_COLUMNS, _NOT_PEOPLE = map(folded, (GEAR_SHEETS, GEAR_COLUMNS, NOT_PEOPLE))


def tables_on(page: Page, words: Vocabulary, remarks: list[Label]) -> list[Table]:
    """The tables of a page, with characters in rows or in columns. A one-page sheet has none: it is read as text."""
    rated = traits_beside_figures(page, words)
    if len(set(rated)) < 2:
        return find_tables(page, words, remarks) or _in_columns(page, words, remarks)
    fields = [(index, words.field(cell)) for row in page.rows for index, cell in enumerate(row.cells) if cell]
    columns = {index for index, _ in rated} | {index for index, field in fields if field in ("name", "clan", "player")}
    in_one_column = len(columns) == 1 and len(set(rated)) == len(rated)
    return _in_columns(page, words, remarks) if in_one_column else []


def traits_beside_figures(page: Page, words: Vocabulary) -> list[tuple[int, str]]:
    """Each trait that has a figure in the next cell, with its column. "Ghoul" may be a value, so it does not count."""
    cells = ((index, cell, row.cell(index + 1)) for row in page.rows for index, cell in enumerate(row.cells) if cell)
    found = ((index, fold(cell)) for index, cell, after in cells if is_figure(after) and words.is_trait(cell))
    return [(index, word) for index, word in found if word not in words.natures]


def _in_columns(page: Page, words: Vocabulary, remarks: list[Label]) -> list[Table]:
    """A sheet may have more columns beside a character's figures, such as the experience spent."""
    tables = []
    for table in find_tables(_turned(page), words, remarks):
        names = [row.cell(column_of("name", table.header, words)) for row in table.rows]
        others = {name for name in names[1:] if fold(name) in _NOT_PEOPLE or words.field(name)}
        remarks += (say("roster.not_a_person", column=quoted(name)) for name in sorted(others))
        tables.append(
            replace(table, rows=tuple(row for row, name in zip(table.rows, names, strict=True) if name not in others))
        )
    return tables


def _turned(page: Page) -> Page:
    """The page with its columns as rows. A row with one cell is a title or a heading, and is left out."""
    rows = [row for row in page.rows if len(row.filled) > 1]
    width = max((len(row.cells) for row in rows), default=0)
    columns = (Row(index + 1, [row.cell(index) for row in rows]) for index in range(width))
    return replace(page, rows=tuple(column for column in columns if column.filled), delimited=False, turned=True)


def of_characters(tables: list[Table], words: Vocabulary, remarks: list[Label]) -> list[Table]:
    """Each person once, however many sheets describe them, and without the tables that list things."""
    kept: list[Table] = []
    for table in sorted(tables, key=lambda one: not _traits(one, words)):
        if _lists_things(table, words):
            remarks.append(say("roster.things", place=table.page.place(table.header)))
            continue
        for index, earlier in enumerate(kept):
            if earlier.page is not table.page and not _traits(earlier, words) & _traits(table, words):
                kept[index], table = _joined(earlier, table, words, remarks)
        kept.append(table)
    return kept


def _traits(table: Table, words: Vocabulary) -> set[str]:
    columns = (words.column(header, words.games) for header in table.header.filled)
    return {column.key for column in columns if column and column.game}


def _lists_things(table: Table, words: Vocabulary) -> bool:
    traits, gear = len(_traits(table, words)), len({fold(header) for header in table.header.filled} & _GEAR_COLUMNS)
    carried = column_of("items", table.header, words) is not None
    return gear > max(traits, 1) or (fold(table.page.name) in _GEAR_SHEETS and traits < 2 and not carried)


def _by_name(table: Table, words: Vocabulary) -> dict[str, Row]:
    """The rows by their folded names. Namesakes are left out, since they cannot be told apart."""
    column = column_of("name", table.header, words)
    names = [fold(row.cell(column)) for row in table.rows]
    return {name: row for name, row in zip(names, table.rows, strict=True) if name and names.count(name) == 1}


def _joined(first: Table, second: Table, words: Vocabulary, remarks: list[Label]) -> tuple[Table, Table]:
    """The first table with what the second says of the same people, and what is left of the second."""
    ours, theirs = _by_name(first, words), _by_name(second, words)
    pairs = {ours[name].number: theirs[name] for name in ours.keys() & theirs.keys()}
    if not pairs:
        return first, second
    width = max(len(row.cells) for row in (first.header, *first.rows))
    taken = [index for index in range(len(second.header.cells)) if index != column_of("name", second.header, words)]

    def widened(row: Row, other: Row) -> Row:
        return Row(row.number, [*map(row.cell, range(width)), *map(other.cell, taken)])

    def places() -> Iterator[tuple[tuple[int, int], Label]]:
        for number, other in pairs.items():
            yield from (((number, width + at), second.place(other, index)) for at, index in enumerate(taken))

    remarks.append(say("roster.joined", first=first.page.name, second=second.page.name))
    rows = tuple(widened(row, pairs.get(row.number, Row(0, ()))) for row in first.rows)
    whole = replace(first, header=widened(first.header, second.header), rows=rows)
    left = tuple(row for row in second.rows if row not in pairs.values())
    return replace(whole, elsewhere=first.elsewhere | dict(places())), replace(second, rows=left)
