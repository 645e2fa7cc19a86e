"""Files that a GM brings in, of any size."""

import openpyxl

from tests.store.rosters.small_roster import HEADER, text


def _rows(characters):
    return [HEADER, *([f"Гость {n}", "противники", 1, 8 + n % 5, 9 + n % 7, 10, n % 4, ""] for n in range(characters))]


def roster(characters):
    return text(_rows(characters), "\t")


def save_workbook(path, characters):
    book = openpyxl.Workbook()
    for row in _rows(characters):
        book.active.append(row)
    book.save(path)
