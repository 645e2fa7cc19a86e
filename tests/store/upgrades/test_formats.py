import shutil
from contextlib import closing

import pytest

from tests.store.campaign.stored import run_sql
from tests.store.format_sample import FOLDER, NAME
from tracker.campaign import Campaign
from tracker.rules.commands import Next
from tracker.rules.presets import sections
from tracker.store.campaign import database, records, rows
from tracker.store.upgrades import format_1_tables
from tracker.store.upgrades.records import UPGRADES
from tracker.wording import words
from tracker.wording.i18n import set_language

FORMATS = range(1, records.VERSION + 1)


@pytest.fixture(params=FORMATS)
def path(request, tmp_path):
    return shutil.copyfile(FOLDER / f"{request.param}.takt", tmp_path / "old.takt")


@pytest.fixture
def campaign(path):
    with closing(Campaign.open(path)) as campaign:
        yield campaign


@pytest.mark.parametrize("version", FORMATS)
def test_every_format_has_a_sample_and_every_old_one_an_upgrade(version):
    sample = FOLDER / f"{version}.takt"
    assert sample.exists(), "run `python -m tests.store.format_sample`"
    assert run_sql(sample, "PRAGMA user_version") == [(version,)]
    assert version == records.VERSION or version in UPGRADES


def test_the_party_the_library_and_the_house_rules_are_read(campaign):
    campaign.file.check()
    assert campaign.shelf.name == NAME
    assert [one.name for one in campaign.shelf.party.values()] == ["Anna Reed", "Bill Harper", "Doc Morton"]
    assert [one.name for one in campaign.shelf.library.values()] == ["Skinny Sam", "Bandit", "Lame Dog"]
    assert list(campaign.shelf.house_rules.values()) == [2]
    assert all(campaign.rules[section] for section in sections())
    campaign.undo(shelf=True)
    assert not campaign.shelf.party and not campaign.shelf.house_rules


def test_every_fight_is_undone_to_its_start_and_redone(campaign):
    assert [fight.preset for fight in campaign.fights().values()] == ["west", "pool", "vampire", "combined"]
    for number in campaign.fights():
        campaign.switch_to(number)
        fight, steps = campaign.fight, campaign.file.cursor(number)
        for _ in range(steps):
            campaign.undo()
        assert fight.characters and not campaign.fight.characters
        for _ in range(steps):
            campaign.redo()
        assert campaign.fight == fight


def test_every_log_reads_in_both_languages(campaign):
    for number in campaign.fights():
        campaign.switch_to(number)
        for language, joins in (("en", "joins the fight"), ("ru", "вступает в бой")):
            set_language(language)
            assert joins in " ".join(words(line) for event in campaign.log() for line in (event.text, *event.details))


def test_play_goes_on_as_the_stored_step_did(campaign):
    campaign.redo()
    redone = campaign.fight.active
    campaign.undo()
    assert campaign.fight.active != redone
    campaign.apply(Next())
    assert campaign.fight.active == redone


def test_an_upgrade_reaches_undo_images_too_and_the_first_write_marks_the_file(path, monkeypatch):
    def shout(kind, value, preset):
        return value | {"name": value["name"].upper()} if kind == "Character" else value

    following = records.VERSION + 1
    monkeypatch.setitem(UPGRADES, records.VERSION, shout)
    for module in (records, rows, database, format_1_tables):
        monkeypatch.setattr(module, "VERSION", following)
    before = path.read_bytes()
    with closing(Campaign.open(path)) as campaign:
        assert path.read_bytes() == before
        for _ in range(3):
            campaign.undo()
        assert [one.name for one in campaign.fight.characters.values()][:2] == ["ANNA REED", "SKINNY SAM"]
    assert run_sql(path, "PRAGMA user_version") == [(following,)]
