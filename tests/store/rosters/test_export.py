import csv

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.store.rosters.small_roster import WORDS, read
from tests.support.fight_driver import SHIPPED
from tracker.rules.character import Character, Marker, Power, Skill, Specialty, Wound
from tracker.rules.items import Armour, Item, Weapon
from tracker.rules.presets import GAMES, PRESETS, preset
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.sheets import with_sheets
from tracker.store.errors import TaktError
from tracker.store.rosters.lists import listings
from tracker.store.rosters.writing import TableWriter
from tracker.store.samples import ready_opponents, sample

AWKWARD = ["=1+1", 'Ёжик <b>&"O\'Neil"', "-Тень", "@дом", "'=x", "007", "1/2", "А;=2,б", "Итого", "Бандит ×2", "-"]
LISTS = listings(WORDS, ["west"])
every_way = pytest.mark.parametrize(
    ("language", "name"), [("ru", "r.csv"), ("en", "r.csv"), ("ru", "r.xlsx"), ("en", "r.xlsx")]
)


def whole(character, preset_name="west"):
    return with_sheets(SHIPPED, preset(preset_name).games, character)


def saved(path, characters, language="ru", preset_name="west"):
    TableWriter([(one, 1) for one in characters], WORDS, preset_name, language).save(path)
    return path


def read_back(path):
    return [character for character, _ in read(path.read_bytes()).arrivals]


@every_way
@pytest.mark.parametrize("preset_name", PRESETS)
def test_each_sample_cast_reads_back_the_same(tmp_path, preset_name, language, name):
    cast = [one.character(SHIPPED, preset_name, language) for one in sample(preset_name).characters]
    assert read_back(saved(tmp_path / name, cast, language)) == cast


@every_way
def test_a_library_of_several_games_reads_back_the_same(tmp_path, language, name):
    library = [one for game in GAMES for one in ready_opponents(SHIPPED, game, language)]
    assert read_back(saved(tmp_path / name, library, language)) == library


@every_way
def test_own_gear_wounds_and_the_state_of_a_fight_read_back_the_same(tmp_path, language, name):
    colt, limp = WORDS.games["west"].gear["colt"].item(), SHIPPED[CommonRules].wound_tags["limp"]
    veteran = Character(
        "Ветеран",
        "люди шерифа",
        posture="prone",
        cover="peeking",
        wounds=(Wound("leg", "medium", "left", "limp", limp.name), Wound("chest", "heavy"), Wound(name="оглох; зол")),
        markers=(Marker("note", "держит {дверь}"),),
        items=(
            replace(colt, weapon=replace(colt.weapon, rounds=0, spent_cases=6, open=True)),
            Item("Дедов мушкет (1812), ржавый", "large", "back", Weapon(hands=2, capacity=1, range=12.5)),
            Item("Кольт", place="body", armour=Armour(1, 2)),
        ),
        powers=(Power("Взгляд 2", 3, 1),),
        skills=(Skill("Атлетика", 2, ("run", "shoot")), Skill("Бег", -1)),
        specialties=(Specialty("melee", "сабли (кривые)"), Specialty("brawl")),
        notes='Две строки,\nвторая с «кавычками» и "такими"',
        hidden=True,
        out=True,
    )
    assert read_back(saved(tmp_path / name, [whole(veteran)], language)) == [whole(veteran)]


@every_way
def test_awkward_text_reads_back_the_same(tmp_path, language, name):
    cast = [whole(Character(text, notes=text, items=(Item(text),), wounds=(Wound(name=text),))) for text in AWKWARD]
    assert read_back(saved(tmp_path / name, cast, language)) == cast


@given(st.lists(st.text("аЁx1 ;,(){}\"'×/=#-\n", min_size=1, max_size=12), max_size=3))
def test_any_names_survive_in_a_list(names):
    for field, kind in ("items", Item), ("powers", Power), ("wounds", lambda name: Wound(name=name)):
        entries = tuple(map(kind, names))
        assert LISTS[field].read(LISTS[field].write(entries, "ru"), []) == entries


def test_gear_from_the_tables_is_written_as_a_card_shows_it():
    colt = WORDS.games["west"].gear["colt"].item()
    assert LISTS["items"].write([colt, replace(colt, place="left")], "en") == "Colt 6/6 (holster); Colt 6/6 (left hand)"


def test_no_text_becomes_a_formula(tmp_path):
    cast = [whole(Character(text, notes=text)) for text in AWKWARD]
    sheet = openpyxl.load_workbook(saved(tmp_path / "r.xlsx", cast)).active
    assert (sheet["A2"].value, sheet["A3"].value) == ("=1+1", 'Ёжик <b>&"O\'Neil"')
    assert not [cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]
    lines = saved(tmp_path / "r.csv", cast).read_text(encoding="utf-8-sig").splitlines()
    assert not [cell for row in csv.reader(lines, delimiter=";") for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("preset_name", PRESETS)
def test_an_empty_export_is_a_template_for_its_preset(tmp_path, preset_name):
    path = saved(tmp_path / "r.xlsx", [], preset_name=preset_name)
    assert read_back(path) == []
    book = openpyxl.load_workbook(path)
    book.active.append(["Новичок", "игроки"])
    book.save(path)
    assert read_back(path) == [whole(Character("Новичок", "players"), preset_name)]


def test_a_file_that_cannot_be_written_is_reported(tmp_path):
    with pytest.raises(TaktError) as caught:
        saved(tmp_path / "no such folder" / "r.csv", [])
    assert caught.value.reason.id == "export.not_written"
