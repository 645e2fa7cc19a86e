"""Cells as delimited text: CSV, Excel's Unicode text, and what a spreadsheet puts on the clipboard."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice

from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.store.rosters.spreadsheets.cells import MOST_COLUMNS, Page, Unclosed, filled_rows, guarded

_SEPARATORS = "\t;,|"
_OPENING_LETTERS, _OPENING_ROWS = 50_000, 200


def decode(data: bytes) -> str:
    from bs4 import UnicodeDammit

    read = UnicodeDammit(data, user_encodings=["utf-8", "windows-1251"])
    text = read.unicode_markup or ""
    # Read as Russian, a Western file's "José" is "Josй". No Russian text is made of such words alone.
    mixed = re.search(r"\b(?=\w*[a-z])\w*[а-яё]\w*", text, re.I) if read.original_encoding == "windows-1251" else None
    if mixed and not re.search(r"\b[а-яё]{2,}\b", text, re.I):
        raise TaktError(say("roster.western_text", text=mixed[0][:80]))
    return text


def read_page(text: str, known_headers: Callable[[Sequence[str]], int]) -> Page:
    """The separator is the one that makes the best header; titles and decimal commas would mislead a count."""

    def best_header(separator: str) -> int:
        rows = filter(any, _records(text.lstrip()[:_OPENING_LETTERS], separator))
        return max((known_headers(row[:MOST_COLUMNS]) for row in islice(rows, _OPENING_ROWS)), default=0)

    return Page(filled_rows(_records(text, max(_SEPARATORS, key=best_header))), delimited=True)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="")
    while True:
        start = lines.tell()
        try:
            for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
                yield cells
                start = lines.tell()
        except csv.Error:
            lines.seek(start)
            yield _stray_quotes(lines.readline(), separator)
        else:
            return


def _stray_quotes(line: str, separator: str) -> list[str]:
    """A line that breaks CSV's quoting is read by itself, so that it cannot swallow the lines below."""
    paired = line.count('"') % 2 == 0
    if paired and separator == "\t":
        # Spreadsheets copy a cell such as `"Lame" Dog` as it is.
        return line.split(separator)
    try:
        *cells, last = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise TaktError(say("roster.not_a_roster")) from None
    return [*cells, last if paired else Unclosed('"' + last)]


def write_csv(rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    cells = ([guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    # Every text is quoted, so that a spreadsheet that expects another separator cannot cut a formula out of it.
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(cells)
    return text.getvalue().encode("utf-8-sig")
