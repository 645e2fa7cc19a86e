"""Cells as an Excel workbook. Importing this module imports openpyxl, which is slow."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries

from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.store.rosters.roster import check_size
from tracker.store.rosters.spreadsheets.cells import Merged, NoResult, Page, Row, filled_rows, guarded

_LAST_ROW = 1_048_576
_STRICT = b"purl.oclc.org/ooxml"


def read_pages(data: bytes) -> list[Page]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            check_size(sum(part.file_size for part in archive.infolist()))
            if "mimetype" in archive.namelist():
                raise TaktError(say("roster.other_spreadsheet"))
            if _STRICT in archive.read("_rels/.rels"):
                raise TaktError(say("roster.strict_workbook"))
            book = cache(lambda results: openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results))
            return [_page(archive, book, sheet.title) for sheet in book(False).worksheets]
    except TaktError:
        raise
    except Exception as error:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, with errors of a dozen kinds.
        raise TaktError(say("roster.bad_workbook")) from error


def _page(archive: zipfile.ZipFile, book: Callable[[bool], Any], title: str) -> Page:
    sheet = book(False)[title]
    rows = filled_rows(_texts(sheet, lambda: book(True)[title]))
    # In its quick, read-only mode openpyxl does not tell which cells are merged. The path of a sheet is private,
    # which is why openpyxl's version has an upper bound.
    merged = re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', archive.read(sheet._worksheet_path))
    return Page(_with_merged(rows, merged), title, hidden=sheet.sheet_state != "visible")


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()
    return islice(sheet.iter_rows(), _LAST_ROW)


def _texts(sheet: Any, with_results: Callable[[], Any]) -> Iterator[list[str]]:
    """A formula gives its stored result. With none stored it gives itself, so that it cannot pass for a blank."""
    results = cache(lambda: enumerate(_rows(with_results())))
    for index, cells in enumerate(_rows(sheet)):
        if any(cell.data_type == "f" for cell in cells):
            stored = next(row for other, row in results() if other == index)
            pairs = zip(cells, stored, strict=True)
            cells = [cell if result.value is None and result.data_type == "n" else result for cell, result in pairs]
        yield [NoResult(cell.value) if cell.data_type in ("f", "e") else _text(cell.value) for cell in cells]


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).replace("_x000D_", "\r")


def _with_merged(rows: tuple[Row, ...], ranges: list[bytes]) -> tuple[Row, ...]:
    cells = {row.number: list(row.cells) for row in rows}
    for reference in ranges:
        column, top, _, bottom = (edge or 0 for edge in range_boundaries(reference.decode()))
        if bottom > top and (text := Row(top, cells.get(top, ())).cell(column - 1)):
            for below in (row for number, row in cells.items() if top < number <= bottom):
                below += [""] * (column - len(below))
                below[column - 1] = Merged(text)
    return tuple(Row(number, row) for number, row in cells.items())


def write_workbook(rows: Sequence[Sequence[str | int]], title: str) -> bytes:
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "B2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, int):
                sheet.cell(number, column, value)
            elif value:
                # A cell's type keeps it text; only an apostrophe that would pass for a guard needs one.
                text = ILLEGAL_CHARACTERS_RE.sub(" ", guarded(value) if value.startswith("'") else value)
                cell = sheet.cell(number, column, text)
                cell.data_type, cell.quotePrefix = "s", guarded(text) != text
    for column, values in enumerate(zip(*rows, strict=True), 1):
        sheet.cell(1, column).font = Font(bold=True)
        longest = max(len(str(value)) for value in values)
        sheet.column_dimensions[get_column_letter(column)].width = min(max(longest + 3, 20 * (column == 1)), 50)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
