import csv
import io
import unicodedata
import zipfile

import pytest

from tests.store.rosters.small_roster import BODY, HEADER, ROWS, only, read, refusal, remarks, text, workbook
from tracker.rules.character import Power, Wound
from tracker.rules.items import Item

ENGLISH = ["name", "SIDE", "Qty", "Agility", "spd", "Character", "athletics", "Notes"]
TITLE = [["Ранчо, ночь; вторая встреча"], []]
TOTAL = ["Итого:", "", 5, 31, 33, 26, 4, ""]


def numbers_as(spelling):
    return [[spelling.format(cell) if isinstance(cell, int) else cell for cell in row] for row in ROWS]


FORMS = {
    "UTF-8": text().encode(),
    "UTF-8 with a mark": text().encode("utf-8-sig"),
    "Russian Excel": text(separator=";", ending="\r\n").encode("cp1251"),
    "Unicode text": text(separator="\t", ending="\r\n").encode("utf-16"),
    "pasted": text(separator="\t"),
    "a sep line": "sep=;\n" + text(separator=";"),
    "old Mac endings": text(ending="\r"),
    "no last ending": text().rstrip(),
    "all quoted": text(quoting=csv.QUOTE_ALL),
    "a title": text([*TITLE, *ROWS], ";"),
    "a title with a stray quote": '"Ранчо\n' + text(),
    "empty rows": text([[], HEADER, [""] * 8, BODY[0], [], [" "] * 8, *BODY[1:], []]),
    "empty columns": text([["", *row[:3], "", *row[3:], ""] for row in ROWS]),
    "columns backwards": text([row[::-1] for row in ROWS]),
    "capitals": text([[cell.upper() for cell in HEADER], *BODY]),
    "English headers": text([ENGLISH, *BODY]),
    "stray spaces": text([[f"\u00a0{cell} " for cell in row] for row in ROWS]),
    "decomposed letters": unicodedata.normalize("NFD", text()),
    "totals": text([*ROWS, TOTAL]),
    "a signature": text([*ROWS, [], ["Составил ведущий", *[""] * 7]]),
    "a repeated header": text([HEADER, BODY[0], HEADER, *BODY[1:]]),
    "a second table": text([HEADER, BODY[0], [], ["Засада"], HEADER[::-1], *(row[::-1] for row in BODY[1:])]),
    "sides as headings": text([r[:1] + r[2:] for r in (HEADER, ["Игроки"], BODY[0], ["Враги"], *BODY[1:])]),
    "a column twice": text([[*row, row[3]] for row in ROWS]),
    "no last empty cell": text([*ROWS[:3], BODY[2][:-1]]),
    "12.0": text(numbers_as("{}.0")),
    "12,00": text(numbers_as("{},00"), ";"),
    "+12": text(numbers_as("+{}")),
    "1.2E+01": text(numbers_as("{:.1E}")),
    "xlsx": workbook(ROWS),
    "xlsx with numbers as text": workbook(numbers_as("{}")),
    "xlsx away from the corner": workbook([*TITLE, *([None, *row] for row in ROWS)]),
    "xlsx after other sheets": workbook([], TITLE, ROWS),
    "xlsx over two sheets": workbook(ROWS[:2], [HEADER, *BODY[1:]]),
    "xlsx with a hidden copy": workbook(
        ROWS, ROWS, change=lambda book: setattr(book["Лист2"], "sheet_state", "hidden")
    ),
    "xlsx with formula totals": workbook([*ROWS, ["Всего", None, "=SUM(C2:C4)"]]),
    "xlsx with a merged side": workbook(ROWS, change=lambda book: book.active.merge_cells("B3:B4")),
}


def test_a_clean_roster_gives_its_figures_and_defaults_for_the_rest():
    roster = read(text())
    found = [(one.name, one.side, count, one.notes) for one, count in roster.arrivals]
    assert found == [
        ("Мэри Лу", "players", 1, "Щурится"),
        ("Рыжий Ёрш", "opponents", 1, "Врёт, но складно; пьёт"),
        ("Конокрад", "opponents", 3, ""),
    ]
    sheet = roster.arrivals[0][0].sheets["west"]
    assert [sheet[key] for key in ("agility", "speed", "character", "athletics", "strength")] == [12, 14, 11, 3, 10]
    assert (roster.games, roster.remarks) == ({"west"}, ())


@pytest.mark.parametrize("form", FORMS)
def test_a_roster_reads_the_same_however_it_was_saved(form):
    assert read(FORMS[form]).arrivals == read(text()).arrivals


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8", "utf-16"])
@pytest.mark.parametrize("name", ["Я", "Ёж", "ДЖО", "Вёрст", "«Док» №1"])
def test_the_shortest_files_decode(name, encoding):
    assert only(f"name,spd\r\n{name},7".encode(encoding)).name == name


@pytest.mark.parametrize(
    ("source", "games"),
    [
        ("Имя;Сила;Меткость\nА;3;3", {"west"}),
        ("Имя;Сила;Ловкость;Драка\nА;3;3;3", {"vampire"}),
        ("Name,Reaction,Wits,Athletics\nA,3,3,3", {"pool"}),
        ("Имя;Реакция;Атлетика\nА;3;3", {"pool"}),
        ("Имя;Скорость;Реакция\nА;3;3", {"west", "pool"}),
        ("Имя;Сила;Ловкость\nА;12;14", {"west"}),
        ("Имя;Сила (Вампиры);Ловкость\nА;3;3", {"vampire"}),
    ],
)
def test_the_columns_tell_the_game(source, games):
    assert read(source).games == games


def test_columns_that_fit_two_games_are_never_guessed_silently():
    source = "Имя;Сила;Ловкость\nА;3;4"
    assert "several games (Wild West, Vampire)" in refusal(source)
    assert only(source, likely_preset="vampire").trait("vampire", "dexterity") == 4
    assert "read as “Vampire”" in remarks(source, likely_preset="vampire")
    assert only(source, preset="west").trait("west", "agility") == 4


def test_a_header_that_two_sheets_share_fills_the_first_and_says_so():
    source = "Name,Speed,Reaction,Athletics\nA,9,4,7"
    assert (only(source).trait("west", "athletics"), only(source).trait("pool", "athletics")) == (7, 2)
    assert "“Athletics (Dice pool)”" in remarks(source)


def test_choices_flags_dots_and_dashes_are_understood():
    rider = only("Имя;Верховая езда;Шпоры;Сапоги;Атлетика;Меткость\nА;Профи;да;2;●●●○○;—")
    assert [rider.trait("west", key) for key in ("riding", "spurs", "boots", "athletics", "accuracy")] == [
        2,
        1,
        2,
        3,
        10,
    ]


def test_a_count_may_follow_the_name():
    [(bandit, count)] = read("Имя;Скорость\nБандит ×4;9").arrivals
    assert (bandit.name, count) == ("Бандит", 4)


def test_a_vampire_starts_with_full_pools_and_listed_disciplines_reach_the_sheet():
    elder = only("Имя;Поколение;Сила воли;Дисциплины\nА;8;7;Стойкость 2, Присутствие ●●●")
    assert [elder.trait("vampire", key) for key in ("blood", "willpower_points", "fortitude")] == [15, 7, 2]
    assert elder.powers == (Power("Присутствие", 3),)


def test_gear_and_wounds_are_read_as_people_type_them():
    source = "Имя\tМеткость\tОружие\tВещи\tРаны\nА\t9\tкольт 4/6 (в правой руке), Knife x2\tЛассо\tрука левая, легкое"
    colt, knife, other_knife, lasso = only(source).items
    assert (colt.name.en, colt.place, colt.weapon.rounds, colt.weapon.range) == ("Colt", "right", 4, 20)
    assert knife == other_knife and knife.weapon.use == "melee" and lasso == Item("Лассо")
    assert only(source).wounds == (Wound("arm", "light", "left"),)
    assert "row 2, column “Вещи”: “Лассо” is not in the gear tables" in remarks(source)
    assert only(source, gear=(Item("лассо", "large", id=5),)).items[3] == Item("лассо", "large")


def test_quotes_in_a_pasted_name_stay():
    assert only('Имя\tСкорость\n"Рыжий" Ёрш\t9').name == '"Рыжий" Ёрш'


def test_whatever_is_left_out_is_listed():
    rows = [[*HEADER, "Рост"], [*BODY[0], 170], TOTAL]
    listed = remarks(workbook(rows, TITLE))
    assert "column “Рост” is not taken" in listed and "row 3: “Итого:" in listed and "sheet “Лист2”" in listed


def test_somebody_called_total_is_not_a_total():
    assert only("Name,Side,Speed\nTotal,players,9").name == "Total"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("Банда\n\nИМЯ;сКоРость\nА;9\nБ;Много", "row 5, column “сКоРость”: “Много” is not a whole number"),
        ("Имя;Скорость\nА;9,5", "row 2, column “Скорость”: “9,5” is not a whole number"),
        ("Имя;Скорость;Кол-во\nА;9;1,000", "column “Кол-во”: “1,000” is not a whole number"),
        ("Имя;Скорость\nА;31", "row 2, column “Скорость”: “31” must be from 1 to 30"),
        ("Имя;Скорость;Кол-во\nА;9;0", "“0” must be from 1 to 1000"),
        ("Имя;Скорость\nА ×0;9", "row 2, column “Имя”: “0” must be from 1 to 1000"),
        ("Имя;Скорость\n;9", "row 2, column “Имя”: the name is missing"),
        ("Имя;Скорость\n" + "я" * 201 + ";9", "at most 200 characters"),
        ("Имя;Верховая езда\nА;лихо", "“лихо” is not one of: none, novice, pro, master"),
        ("Имя;Скорость;Speed\nА;9;8", "column “Speed”: “8” contradicts “9”"),
        ("Имя,Скорость,Заметки\nА,9,Врёт, но складно", "row 2, column D: “но складно” is past the last column"),
        ("Имя,Скорость,Сила,Заметки\nА,9,", "row 2, column “Сила”: the row “А, 9” ends before this column"),
        ("Имя,Скорость,Сила,Заметки\nА,9,8,\nБ,9,0,8,", "row 3, column “Заметки”: the row “Б, 9, 0, 8” has more cells"),
        ('// Ирма\n{\n"name": "",\n"type": "Vampire"\n}', "is not a header"),
        ("Имя,Скорость,Меткость\nА,9", "row 2, column “Меткость”: the row “А, 9” ends before this column"),
        ('Имя,Скорость,Заметки\nА,9,"Врёт\nБ,8,"Пьёт"', 'row 2, column “Заметки”: the quotation mark in “"Врёт”'),
        ("Имя;Скорость;Оружие\nА;9;Кольт 7/6", "more rounds than it holds"),
        ('Имя;Скорость;Оружие\nА;9;Кольт {"size": 3}', "the figures in braces are not valid in “Кольт”"),
        ("Скорость;Меткость\n9;9", "there is no column “Name”"),
        ("Имя;Анна;Джо\nСкорость;9;много", "column C, row “Скорость”: “много” is not a whole number"),
        (b"", "there is nothing in it"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a roster"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as a plain .xlsx"),
        (workbook(ROWS)[:900], "damaged"),
        (workbook([["Имя", "Скорость"], ["А", "=4+5"]]), "sheet “Sheet”, row 2, column “Скорость”: “=4+5”"),
        (
            workbook(ROWS, change=lambda book: book.active.merge_cells("A3:A4")),
            "row 4, column “Имя”: the name is merged",
        ),
    ],
    # A workbook holds the time at which it was made, so its size is no name for a case.
    ids=lambda value: "bytes" if isinstance(value, bytes) else f"{len(value)}",
)
def test_a_refusal_names_the_row_the_column_and_the_cause(source, message):
    assert message in refusal(source)


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return saved.getvalue()


def test_a_formula_gives_the_result_that_was_saved_with_it():
    with zipfile.ZipFile(io.BytesIO(workbook([["Имя", "Скорость"], ["А", "=4+5"]]))) as archive:
        parts = {name: archive.read(name).replace(b"4+5</f><v />", b"4+5</f><v>9</v>") for name in archive.namelist()}
    assert only(zipped(parts)).trait("west", "speed") == 9


def test_an_open_document_spreadsheet_is_named_as_such():
    assert ".ods" in refusal(zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}))


def test_over_twenty_megabytes_is_refused_even_when_packed_small():
    big = b" " * (20 * 1024 * 1024 + 1)
    assert "20 MB" in refusal(big)
    assert "20 MB" in refusal(zipped({"xl/sharedStrings.xml": big}))


def test_a_thousand_combatants_are_taken_and_one_more_is_not():
    thousand = "Имя;Скорость;Кол-во\nА;9;600\nБ;9;400\n"
    assert read(thousand).combatants == 1000
    assert "more than 1000 combatants" in refusal(thousand + "В;9;1")
    assert "more than 1000 combatants" in refusal("Имя;Скорость\n" + "А;9\n" * 100_000)
