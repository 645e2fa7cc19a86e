"""Rosters that are not laid out as one row for each character: in columns, or spread over several sheets."""

from collections.abc import Iterator

from tracker.rules.record import replace
from tracker.rules.words import Label, say
from tracker.store.rosters.spreadsheets.cells import Page, Row
from tracker.store.rosters.synonyms import GEAR_COLUMNS, GEAR_SHEETS
from tracker.store.rosters.tables import Table, column_of
from tracker.store.rosters.vocabulary import Vocabulary, fold

_GEAR_SHEETS, _GEAR_COLUMNS = ({fold(word) for word in words.split(", ")} for words in (GEAR_SHEETS, GEAR_COLUMNS))


def turned(page: Page) -> Page:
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
    """Without namesakes, who cannot be told apart."""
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
