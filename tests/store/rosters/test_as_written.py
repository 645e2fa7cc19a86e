"""Vampire rosters as people write them: a value is taken right, or a remark or a refusal names it."""

import io
import zipfile

import pytest

from tests.store.rosters.small_roster import only, read, refusal, remarks, workbook
from tracker.rules.character import Power, Specialty


def figures(character, *keys):
    return [character.trait("vampire", key) for key in keys]


def named(*titles):
    def change(book):
        for sheet, title in zip(book.worksheets, titles, strict=True):
            sheet.title = title

    return change


@pytest.mark.parametrize(
    "cell",
    [
        "Celerity 2/Potence 3", "Celerity 2 Potence 3", "Celerity x2, Potence x3", "Celerity 2, Potence 3.",
        "2 Celerity, 3 Potence", "Cel 2, Pot 3", "2x Celerity 3x Potence", "Celerity (2) and Potence (3)",
        "Стремительность ●●○○○ Могущество ● ● ●", "Стрем. 2 + Мощь - 3", "Быстрота х2; Могущество: 3/5",
        "2 Стремительность и 3 Мощь", "Celerity2|Potence3",
    ],
)  # fmt: skip
def test_disciplines_are_read_however_they_are_listed(cell):
    ada = only(f'Name,Dexterity,Disciplines\nAda,3,"{cell}"')
    assert (figures(ada, "celerity", "potence"), ada.powers) == ([2, 3], ())


def test_a_discipline_with_no_rating_or_at_odds_with_its_column_is_remarked_on():
    source = 'Name,Celerity,Disciplines\nAda,2,"Auspex, Celerity 3, Vortex 2"'
    assert only(source).powers == (Power("Auspex"), Power("Celerity", 3), Power("Vortex", 2))
    assert "“Auspex” is taken as Auspex 1" in remarks(source)
    assert "Celerity 3 is only listed; the rules use the sheet's 2" in remarks(source)


def test_an_empty_box_is_no_and_a_dash_or_an_empty_ability_is_0():
    source = "Name,Vampire,Dexterity,Brawl,Firearms\nAda,x,3,2,3\nGuard,,,,-"
    ada, guard = (one for one, _ in read(source).arrivals)
    assert figures(ada, "vampire") == [1]
    assert figures(guard, "vampire", "dexterity", "brawl", "firearms", "melee", "blood") == [0, 2, 0, 0, 1, 0]
    assert "column “Dexterity”: those with no figure get 2" in remarks(source)


@pytest.mark.parametrize(
    ("headers", "cells", "willpower"),
    [("Воля", "8", [8, 8]), ("WP", "8", [8, 8]), ("Willpower", "5/8", [8, 5]), ("Сила воли;Воля", "8;5", [8, 5]),
     ("Пункты воли", "8", [8, 8])],
)  # fmt: skip
def test_willpower_is_the_rating_unless_the_file_tells_the_points_apart(headers, cells, willpower):
    assert figures(only(f"Имя;Драка;{headers}\nАда;2;{cells}"), "willpower", "willpower_points") == willpower


@pytest.mark.parametrize("cells", ["10th;3 (4);● ● ● ○ ○;7/10", "10-е;3 (борьба);●●●○○;7 из 13"])
def test_figures_are_read_as_they_are_typed(cells):
    source = f"Name;Generation;Strength;Dexterity;Blood\nAda;{cells}"
    assert figures(only(source), "generation", "strength", "dexterity", "blood") == [10, 3, 3, 7]
    assert "is taken as 3" in remarks(source)


def test_more_blood_than_the_generation_holds_is_remarked_on():
    assert "Blood is 15, but this character holds 10" in remarks("Name,Brawl,Blood\nAda,2,15")


@pytest.mark.parametrize(
    "header",
    [
        "Имя;Пок.;Смекалка;Фехтование;Мощь;Запас крови",
        "Character;Gen;Wit;Melee;Pot;Blood Pool",
        ";Gen;Wits;Melee;Pot;BP",
    ],
)
def test_the_usual_other_headers_are_read(header):
    ada = only(f"{header}\nAda;9;4;3;2;7")
    assert (ada.name, figures(ada, "generation", "wits", "melee", "potence", "blood")) == ("Ada", [9, 4, 3, 2, 7])


@pytest.mark.parametrize("corner", ["Name", "Имя", ""])
def test_characters_may_stand_in_columns(corner):
    source = f"The coterie\n{corner},Ada,Bruno\nStrength,2,4\nDexterity,3,2\nBrawl,4,2"
    found = {one.name: figures(one, "strength", "dexterity", "brawl") for one, _ in read(source).arrivals}
    assert found == {"Ada": [2, 3, 4], "Bruno": [4, 2, 2]}


@pytest.mark.parametrize("title", ["Weapons", "Лист 2"])
def test_a_table_of_weapons_brings_no_fighters(title):
    people, things = (
        [["Name", "Dexterity"], ["Ada", 3]],
        [["Name", "Damage", "Range", "Notes"], ["Old rifle", 8, 200, "loud"]],
    )
    source = workbook(people, things, change=named("NPC", title))
    assert only(source).name == "Ada"
    assert "it lists things" in remarks(source)


def test_one_person_on_two_sheets_comes_in_once_and_an_error_names_the_right_sheet():
    first, second = [["Name", "Strength", "Dexterity"], ["Ada", 4, 3]], [["Имя", "Brawl"], ["Bo", 2], ["ada", 5]]
    source = workbook(first, second, change=named("Attributes", "Abilities"))
    found = {one.name: figures(one, "strength", "brawl") for one, _ in read(source).arrivals}
    assert found == {"Ada": [4, 5], "Bo": [2, 2]}
    assert "one person each" in remarks(source)
    second[2][1] = "much"
    assert "“Abilities”, row 3" in refusal(workbook(first, second, change=named("Attributes", "Abilities")))


def test_a_sheet_or_a_title_may_name_the_side():
    tables = [["Имя", "Драка"], ["Ада", 2]], [["Имя", "Драка"], ["Бо", 2]], [["Игроки"], ["Имя", "Драка"], ["Ви", 2]]
    source = workbook(*tables, change=named("Игроки", "Враги", "Ещё"))
    assert [one.side for one, _ in read(source, side="neutral").arrivals] == ["players", "opponents", "players"]


@pytest.mark.parametrize("name", ["#N/A", "=B7", "#REF!"])
def test_a_name_that_is_a_failed_formula_is_refused(name):
    assert f"“{name}” is a formula with no result" in refusal(workbook([["Name", "Brawl"], [name, 2]]))
    assert "is a formula with no result" in refusal("Имя;Драка\n#Н/Д;2")


def test_a_strict_workbook_is_refused_by_its_kind():
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook([["Name"]]))) as plain, zipfile.ZipFile(saved, "w") as strict:
        for part in plain.namelist():
            old, new = b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
            strict.writestr(part, plain.read(part).replace(old, new))
    assert "Strict Open XML" in refusal(saved.getvalue())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_roster_with_one_short_russian_word_is_read_in_each_encoding(encoding):
    assert only("Name,Brawl\nЁж,2\n".encode(encoding)).name == "Ёж"


def test_a_discipline_may_have_a_column_of_its_own():
    source = "Имя,Стрельба,Поколение,Доминирование,Auspex,Присутствие,Величие,Дисциплины\nИрина,4,11,2,●●●,0,,Полёт 1"
    assert set(only(source).powers) == {Power("Доминирование", 2), Power("Auspex", 3), Power("Полёт", 1)}
    assert remarks(source) == ""
    assert "Dominate" in refusal("Name,Generation,Dominate\nAda,11,much")


def test_a_cell_of_abilities_goes_to_the_sheet():
    source = "Имя;Поколение;Способности\nАда;11;Драка 3, Стрельба 4, Уклонение 1"
    assert (figures(only(source), "brawl", "firearms", "melee"), only(source).powers) == ([3, 4, 0], ())
    assert "Уклонение 1" in remarks(source)


@pytest.mark.parametrize("header", ["XP", "Опыт", "Max", "Notes"])
def test_a_column_beside_a_sheet_is_no_second_character(header):
    source = f"Name,Ada,{header}\nDexterity,3,8\nBrawl,2,0"
    assert figures(only(source), "dexterity", "brawl") == [3, 2]
    assert f"column “{header}” is not taken" in remarks(source)


@pytest.mark.parametrize("header", ["Type", "Тип", "Clan"])
def test_a_column_may_say_who_is_a_ghoul_or_a_mortal(header):
    roster = read(f"Name;{header};Strength\nAda;Vampire;2\nBo;гуль;3\nCy;human;2")
    assert [figures(one, "vampire", "ghoul") for one, _ in roster.arrivals] == [[1, 0], [0, 1], [0, 0]]


def test_the_official_russian_names_are_read_also_shortened_or_with_alternatives():
    source = "Имя;Обр. с жив.;Самоконтроль/Инстинкты;Человечность/Путь;Значение воли;Запас воли;Тяжёлые повреждения"
    ada = only(source + "\nАда;2;5;4;8;3;1")
    keys = "animal_ken", "self_control", "humanity", "willpower", "willpower_points", "lethal"
    assert figures(ada, *keys) == [2, 5, 4, 8, 3, 1]
    assert "“Strength/Dexterity” is not taken" in remarks("Name,Brawl,Strength/Dexterity\nAda,2,3")


def test_lists_are_read_as_books_print_them():
    ada = only('Name,Brawl,Disciplines,Weapons\nAda,2,"Potence IV, Necromancy 2 (Ash Path 2)","Revolver, Lt., Knife"')
    assert (figures(ada, "potence"), ada.powers) == ([4], (Power("Necromancy", 2), Power("Ash Path", 2)))
    assert [item.name.en for item in ada.items] == ["Light revolver", "Knife"]


@pytest.mark.parametrize(("armour", "soak"), [("Biker coat", 1), ("Plate (+3)", 3)])
def test_unknown_armour_is_worn(armour, soak):
    source = f"Name,Brawl,Armor\nAda,2,{armour}"
    assert [(item.place, item.armour.lethal) for item in only(source).items] == [("body", soak)]
    assert f"it is worn, and soaks {soak}" in remarks(source)


def test_clan_player_and_specialties_are_taken():
    source = "Name;Clan;Player;Brawl;Specialties\nAda;Gangrel;Kate;4;Brawl (claws), Wits: ambushes\nBo;;NPC;2;"
    (ada, _), (bo, _) = read(source).arrivals
    assert (ada.clan, ada.side, bo.side) == ("Gangrel", "players", "opponents")
    assert ada.specialties == (Specialty("brawl", "claws"), Specialty("wits", "ambushes"))


def test_a_western_code_page_is_not_read_as_russian():
    assert "“Josй” shows that it is saved in a Western code page" in refusal("Name,Speed\nJosé,9".encode("cp1252"))
