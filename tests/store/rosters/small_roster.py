"""A small roster, and the ways the roster tests save and read one."""

import csv
import io

import openpyxl
import pytest

from tests.support.fight_driver import SHIPPED
from tracker.store.errors import TaktError
from tracker.store.rosters.characters import Wishes
from tracker.store.rosters.reading import read_roster
from tracker.store.rosters.vocabulary import Vocabulary
from tracker.wording import words

WORDS = Vocabulary(SHIPPED)
HEADER = ["Имя", "Сторона", "Количество", "Ловкость", "Скорость", "Характер", "Атлетика", "Заметки"]
BODY = [
    ["Мэри Лу", "игроки", 1, 12, 14, 11, 3, "Щурится"],
    ["Рыжий Ёрш", "противники", 1, 9, 8, 7, 1, "Врёт, но складно; пьёт"],
    ["Конокрад", "противники", 3, 10, 11, 8, 0, ""],
]
ROWS = [HEADER, *BODY]


def text(rows=ROWS, separator=",", ending="\n", **more):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator, lineterminator=ending, **more).writerows(rows)
    return saved.getvalue()


def workbook(*sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Лист{index + 1}") if index else book.active
        for row in rows:
            sheet.append(row)
    change(book)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def read(source, **wishes):
    return read_roster(source, WORDS, Wishes(**wishes))


def only(source, **wishes):
    [(character, _)] = read(source, **wishes).arrivals
    return character


def remarks(source, **wishes):
    return "\n".join(map(words, read(source, **wishes).remarks))


def refusal(source):
    with pytest.raises(TaktError) as caught:
        read(source)
    return words(caught.value.reason)
