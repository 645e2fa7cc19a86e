import errno
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.store.campaign.stored import DAMAGE, cut_in_half, garble_the_first_step, run_sql, stored_sample
from tracker.campaign import Campaign
from tracker.rules.commands import Next
from tracker.store.campaign.backups import back_up, backups, newest_good
from tracker.store.campaign.database import Database
from tracker.store.campaign.file import CampaignFile
from tracker.store.campaign.salvage import salvage
from tracker.store.disk import free_path
from tracker.store.errors import DamagedError, TaktError
from tracker.wording import words

EVENING = datetime(2025, 3, 1, 18, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    stored_sample(tmp_path / "Запад [1].takt")
    return tmp_path / "Запад [1].takt"


@pytest.fixture
def root(tmp_path):
    return tmp_path / "home" / "backups"


def play_and_back_up(path, root, moments):
    with closing(Campaign.open(path)) as campaign:
        for moment in moments:
            campaign.apply(Next())
            back_up(path, root, moment)
        return campaign.fight


def test_a_backup_tells_its_time_its_campaign_and_its_fight(path, root):
    fight = play_and_back_up(path, root, [EVENING])
    [backup] = backups(root, path)
    assert (backup.made, backup.campaign, backup.fight) == (EVENING, "Запад [1]", fight)


def test_a_campaign_that_has_not_changed_gets_no_second_backup(path, root):
    back_up(path, root)
    back_up(path, root)
    assert len([file for file in root.rglob("*") if file.is_file()]) == 1


def test_the_ten_latest_are_kept_and_the_last_of_each_of_ten_days(path, root):
    weeks = [EVENING + timedelta(weeks=week, hours=hour) for week in range(12) for hour in (0, 1)]
    tonight = [EVENING + timedelta(weeks=12, minutes=5 * number) for number in range(12)]
    play_and_back_up(path, root, weeks + tonight)
    assert [backup.made for backup in reversed(backups(root, path))] == weeks[1::2][-9:] + tonight[-10:]


@pytest.mark.parametrize("days", [[365, *[0] * 12], list(range(0, -13, -1)), [0] * 13])
def test_the_order_of_backups_is_that_of_their_making_whatever_the_clock_did(path, root, days):
    fights = [play_and_back_up(path, root, [EVENING + timedelta(days=day)]) for day in days]
    assert [backup.fight for backup in backups(root, path)][:10] == fights[::-1][:10]
    assert newest_good(root, path).fight == backups(root)[0].fight == fights[-1]


def test_a_backup_of_the_first_release_is_listed_as_older_than_any_new_one(path, root):
    play_and_back_up(path, root, [EVENING])
    old = backups(root, path)[0].path
    old = old.rename(old.with_name("20990301-180000-000000.takt"))
    play_and_back_up(path, root, [EVENING])
    assert [backup.path == old for backup in backups(root, path)] == [False, True]


@pytest.mark.parametrize(("room", "kept"), [(9.5, 7), (2, 5)])
def test_as_many_backups_are_kept_as_fit_and_never_fewer_than_five(path, root, monkeypatch, room, kept):
    monkeypatch.setattr("tracker.store.campaign.backups.ROOM_BYTES", room * (path.stat().st_size + 1000))
    with closing(Campaign.open(path)) as campaign:
        campaign.new_fight("Other", "west")
        for number in range(12):
            campaign.switch_to(1 + number % 2)
            back_up(path, root, EVENING + timedelta(days=number // 6, minutes=number))
    made = [backup.made - EVENING for backup in backups(root, path)]
    assert (len(made), made[0], made[-1]) == (kept, timedelta(days=1, minutes=11), timedelta(minutes=5))


def test_a_full_disk_during_a_backup_names_the_backup(path, root, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(TaktError) as failure:
        back_up(path, root)
    assert words(failure.value.reason) == "The backup of “Запад [1].takt” cannot be made: the disk is full."


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_campaign_never_becomes_a_backup(path, root, damage):
    fight = play_and_back_up(path, root, [EVENING])
    damage(path)
    with pytest.raises(DamagedError):
        back_up(path, root)
    assert [backup.fight for backup in backups(root, path)] == [fight]


def test_a_copy_that_comes_out_wrong_is_not_kept_and_the_campaign_is_not_blamed(path, root, monkeypatch):
    copy_to = Database.copy_to
    monkeypatch.setattr(Database, "copy_to", lambda file, to: (copy_to(file, to), cut_in_half(to)))
    with pytest.raises(TaktError) as failure:
        back_up(path, root)
    assert not isinstance(failure.value, DamagedError)
    assert not [file for file in root.rglob("*") if file.is_file()]


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_newest_good_backup_passes_over_one_that_has_spoiled(path, root, damage):
    play_and_back_up(path, root, [EVENING + timedelta(hours=hour) for hour in range(3)])
    damage(backups(root, path)[0].path)
    assert newest_good(root, path).made == EVENING + timedelta(hours=1)


def test_campaigns_of_one_name_in_two_folders_keep_their_backups_apart(path, root, tmp_path):
    twin = tmp_path / "stick" / path.name
    fight = stored_sample(twin, steps=2)
    back_up(path, root)
    back_up(twin, root)
    assert [backup.fight for backup in backups(root, twin)] == [fight]
    assert len(backups(root)) == 2


def test_backups_follow_a_home_folder_that_is_moved(root, tmp_path):
    fight = stored_sample(root.parent / "campaign.takt")
    back_up(root.parent / "campaign.takt", root)
    moved = root.parent.rename(tmp_path / "another drive")
    assert newest_good(moved / "backups", moved / "campaign.takt").fight == fight


def test_salvage_takes_what_can_be_read_and_the_rest_from_a_backup(path, root):
    with closing(Campaign.open(path)) as campaign:
        campaign.new_fight("The bank", "west")
        campaign.switch_to(1)
        back_up(path, root)
        campaign.apply(Next())
    garble_the_first_step(path)
    run_sql(path, "INSERT INTO records VALUES (2, 'characters/1', 1, 'nonsense', 0)")
    with closing(CampaignFile.open(path)) as file, closing(CampaignFile.open(backups(root)[0].path)) as spare:
        alone, helped = Campaign(salvage([file])), Campaign(salvage([file, spare]))
    assert alone.fight == helped.fight == campaign.fight
    assert list(alone.fights()) == [1]
    assert helped.fights()[2].name == "The bank"
    helped.file.check()


def test_a_free_path_is_numbered_past_the_files_that_exist(path):
    free_path(path).touch()
    assert free_path(path).name == "Запад [1] 3.takt"


def test_a_file_that_has_lost_its_ledger_gives_up_its_fights_and_pictures(path):
    with closing(Campaign.open(path)) as campaign:
        key = campaign.keep_picture(b"picture")
    run_sql(path, "DELETE FROM ledger")
    with closing(CampaignFile.open(path, rescuing=True)) as file:
        rescued = Campaign(salvage([file]))
    assert (rescued.fight, rescued.picture(key)) == (campaign.fight, b"picture")
