import sys
from contextlib import closing

import pytest

from tests.store.campaign.stored import DAMAGE, fill_the_disk, run_sql, stored_sample
from tracker.campaign import Campaign
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Edit, Remove
from tracker.rules.record import replace
from tracker.store.campaign.backups import check
from tracker.store.campaign.records import VERSION
from tracker.store.errors import DamagedError, NewerError, NotSavedError, TaktError
from tracker.wording import words


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "Мои игры #1 100%" / "Ёжик & O'Neil.takt"
    stored_sample(path)
    return path


@pytest.fixture
def campaign(path):
    with closing(Campaign.open(path)) as campaign:
        yield campaign


def fight_in(path):
    with closing(Campaign.open(path)) as campaign:
        return campaign.fight


def test_a_finished_action_is_in_the_one_file_without_any_closing(campaign, path):
    before = campaign.fight
    campaign.apply(Next())
    assert fight_in(path) == campaign.fight != before
    assert list(path.parent.iterdir()) == [path]


def test_a_removed_character_comes_back_whole_by_undo_after_a_restart(campaign, path):
    before = campaign.fight
    campaign.apply(Remove(before.active))
    with closing(Campaign.open(path)) as again:
        assert before.active not in again.fight.characters
        again.undo()
        assert again.fight == before


@pytest.mark.parametrize("content", [b"name;speed\n" * 50, b"x", bytes(5000), None])
def test_a_file_that_is_no_campaign_is_refused_and_left_as_it_was(tmp_path, content):
    path = tmp_path / "other.takt"
    path.write_bytes(content) if content else run_sql(path, "CREATE TABLE records (anything)")
    before = path.read_bytes()
    with pytest.raises(TaktError) as refusal:
        Campaign.open(path)
    assert "“other.takt” is not a Takt campaign" in words(refusal.value.reason)
    assert path.read_bytes() == before


def test_a_campaign_from_a_newer_version_is_refused_and_left_as_it_was(path):
    run_sql(path, f"PRAGMA user_version = {VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(NewerError):
        Campaign.open(path)
    assert path.read_bytes() == before


def test_opening_a_missing_file_or_a_folder_says_so_and_makes_nothing(tmp_path):
    for path in (tmp_path / "missing.takt", tmp_path):
        with pytest.raises(TaktError, match=r"file\.unreadable"):
            Campaign.open(path)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_found_and_the_file_is_left_as_it_was(path, damage):
    damage(path)
    before = path.read_bytes()
    with pytest.raises(DamagedError):
        check(path)
    assert path.read_bytes() == before


def test_nothing_is_written_to_a_file_once_it_is_known_to_be_damaged(campaign, path):
    DAMAGE[-1](path)
    before = path.read_bytes()
    for work in (campaign.file.check, lambda: campaign.apply(Next()), campaign.undo):
        with pytest.raises(DamagedError):
            work()
    assert path.read_bytes() == before


def test_on_a_full_disk_a_change_is_refused_whole_and_can_be_made_elsewhere(campaign, path, tmp_path):
    before, log = campaign.fight, campaign.log()
    fill_the_disk(campaign)
    with pytest.raises(NotSavedError) as refusal:
        campaign.apply(Next())
    assert "the disk is full" in words(refusal.value.reason)
    assert (campaign.fight, campaign.log()) == (before, log)
    campaign.move_to(tmp_path / "stick.takt")
    campaign.apply(Next())
    assert fight_in(tmp_path / "stick.takt") == campaign.fight != before
    assert fight_in(path) == before


def test_a_write_that_the_system_cuts_short_is_refused_and_play_resumes_when_there_is_room(campaign, path):
    resource = pytest.importorskip("resource")
    before, usual = campaign.fight, resource.getrlimit(resource.RLIMIT_FSIZE)
    for room in (0, 5000, path.stat().st_size):
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, usual[1]))
        try:
            with pytest.raises(NotSavedError):
                campaign.apply(Edit(replace(before.characters[before.active], notes="a long note " * 700)))
            readable = campaign.file.fight(1)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
        assert readable == campaign.fight == fight_in(path) == before
    campaign.apply(Next())
    assert fight_in(path) == campaign.fight != before


def test_a_file_made_read_only_while_open_is_not_written(campaign, path):
    before = path.read_bytes()
    path.chmod(0o444)
    with pytest.raises(NotSavedError, match="read_only"):
        campaign.apply(Next())
    assert path.read_bytes() == before
    path.chmod(0o644)
    campaign.apply(Next())
    assert fight_in(path) == campaign.fight


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go")
@pytest.mark.parametrize("replaced", [False, True])
def test_a_file_deleted_or_replaced_while_open_takes_no_change_and_loses_none(campaign, path, tmp_path, replaced):
    campaign.apply(Next())
    log = campaign.log()
    path.unlink()
    if replaced:
        stored_sample(path)
    with pytest.raises(NotSavedError):
        campaign.apply(Next())
    campaign.move_to(tmp_path / "found.takt")
    assert campaign.log() == log
    assert fight_in(tmp_path / "found.takt") == campaign.fight


def test_a_copy_that_fails_leaves_nothing_behind_and_the_campaign_where_it_was(campaign, path, tmp_path):
    (tmp_path / "taken.takt").mkdir()
    with pytest.raises(TaktError, match="not_saved"):
        campaign.move_to(tmp_path / "taken.takt")
    assert campaign.path == path
    assert not list(tmp_path.glob("*.part"))
