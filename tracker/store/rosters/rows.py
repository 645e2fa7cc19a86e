"""The rows of a table as what is said of each character."""

from collections.abc import Iterator

from tracker.rules.words import Label, say
from tracker.store.rosters.characters import CharacterReader
from tracker.store.rosters.entries import Entry, Source, opened
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.spreadsheets.cells import Row, column_letters
from tracker.store.rosters.tables import Table
from tracker.store.rosters.vocabulary import Vocabulary, fold


def sources_in(table: Table, words: Vocabulary) -> Iterator[Source]:
    side, headers = table.side, [(index, header) for index, header in enumerate(table.header.cells) if header]
    for row in table.rows:
        if len(row.filled) == 1 and fold(row.filled[0]) in words.sides:
            side = words.sides[fold(row.filled[0])]
            continue
        _check_length(table, row, words)
        cells = (Entry(header, row.cell(index), table.place(row, index)) for index, header in headers)
        yield Source(tuple(entry for cell in cells for entry in opened(cell, words)), table.page.place(row), side)


def header_remarks(table: Table, reader: CharacterReader) -> Iterator[Label]:
    """Remarks on the table's columns. The reader's first labels must be the table's header."""
    words = reader.words
    for index in range(max(len(row.cells) for row in (table.header, *table.rows))):
        header = table.header.cell(index)
        column = reader.columns.get(index) if header else None
        if column is None and any(row.cell(index) for row in table.rows):
            yield say("roster.unknown_column", column=quoted(header) if header else column_letters(index))
        for game in reader.games if column and column.game else ():
            other = words.column(header, [game])
            if other and other.game and other not in reader.columns.values():
                yield say("roster.shared_column", column=quoted(header), other=words.qualify(header, game))


def _check_length(table: Table, row: Row, words: Vocabulary) -> None:
    """In delimited text, one separator too many or too few moves figures into the wrong columns."""
    length, width = len(row.cells), len(table.header.cells)
    if not table.page.delimited or length == width:
        return
    last = max(index for index, cell in enumerate(table.header.cells) if cell)
    if length < width:
        # An empty last cell may be the notes, moved left.
        for index in range(length - (not row.cells[-1] and length <= last), width):
            if words.is_trait(table.header.cell(index)):
                raise table.refusal(row, index, say("roster.short_row", text=quoted(", ".join(row.filled))))
        return
    for index in range(last + 1, length):
        if row.cells[index]:
            raise table.refusal(row, index, say("roster.long_row", text=quoted(row.cells[index])))
    if row.cells[last].isdigit() and any(len(other.cells) == width for other in table.rows):
        raise table.refusal(row, last, say("roster.extra_cell", text=quoted(", ".join(row.filled))))
