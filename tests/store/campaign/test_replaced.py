"""“Saved” is true, in a synced folder and on a USB stick."""

import errno
import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.campaign.stored import REPLACEMENTS, stored_sample
from tracker.campaign import Campaign
from tracker.rules.commands import Next, Rename
from tracker.store import disk
from tracker.store.campaign import connection
from tracker.store.campaign.database import spare_of
from tracker.store.errors import DamagedError, ReplacedError, TaktError


@pytest.fixture
def path(tmp_path):
    stored_sample(tmp_path / "west.takt")
    return tmp_path / "west.takt"


def contents(path):
    with closing(Campaign.open(path)) as campaign:
        campaign.file.check()
        return campaign.fight, campaign.log()


def played_elsewhere(path, steps):
    other = shutil.copyfile(path, path.with_name("other"))
    with closing(Campaign.open(other)) as campaign:
        for step in range(steps):
            campaign.apply(Rename(f"Elsewhere {step}"))
    return other


@pytest.mark.parametrize(("their_steps", "is_kept"), [(0, True), (3, False)])
def test_a_private_copy_from_another_thread_is_kept_only_if_it_is_of_this_version(path, their_steps, is_kept):
    with ThreadPoolExecutor() as thread:
        copy = thread.submit(spare_of, played_elsewhere(path, their_steps)).result()
    with closing(Campaign.open(path)) as campaign:
        campaign.file.database.offer_spare(copy)
        assert (campaign.file.database.spare is copy) == is_kept
        campaign.apply(Rename("Here"))
    assert contents(path)[0].name == "Here"


@pytest.mark.parametrize("put_in_place", REPLACEMENTS)
@pytest.mark.parametrize("their_steps", [0, 3, 5])
@pytest.mark.parametrize("plays_on", [False, True])
def test_another_version_is_never_written_over_and_both_survive(path, put_in_place, their_steps, plays_on):
    other = played_elsewhere(path, their_steps)
    theirs = other.read_bytes()
    with closing(Campaign.open(path)) as campaign:
        for _ in range(3):
            campaign.apply(Next())
        ours = campaign.fight, campaign.log()
        put_in_place(other, path)
        for work in (lambda: campaign.apply(Next()), campaign.undo) if plays_on else ():
            with pytest.raises(ReplacedError):
                work()
        assert (campaign.fight, campaign.log()) == ours
    assert path.read_bytes() == theirs
    assert contents(path.with_name("west (this computer).takt")) == ours


def test_a_file_of_format_1_that_is_replaced_is_not_upgraded(path):
    formats = Path(__file__).parents[1] / "formats"
    with closing(Campaign.open(shutil.copyfile(formats / "1.takt", path))) as campaign:
        shutil.copyfile(formats / "1-in-play.takt", path)
        with pytest.raises(ReplacedError):
            campaign.apply(Next())
    assert path.read_bytes() == (formats / "1-in-play.takt").read_bytes()


@pytest.mark.parametrize("put_in_place", REPLACEMENTS)
def test_a_file_that_is_touched_or_copied_back_unchanged_raises_no_alarm(path, put_in_place):
    with closing(Campaign.open(path)) as campaign:
        campaign.apply(Next())
        os.utime(path, (1, 1))
        campaign.apply(Next())
        put_in_place(played_elsewhere(path, 0), path)
        campaign.apply(Next())
        assert contents(path) == (campaign.fight, campaign.log())
    assert [file.name for file in path.parent.glob("*.takt")] == ["west.takt"]


class Jogged:
    """A connection to a drive that has dropped out: every call fails, as SQLite reports it."""

    def __init__(self, db, code):
        self.close, self.code = db.close, code

    def __getattr__(self, name):
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = self.code
        raise error


@pytest.mark.parametrize("code", [sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_READONLY])
@pytest.mark.parametrize("first", [Campaign.log, lambda campaign: campaign.apply(Next())])
@pytest.mark.parametrize("has_written", [False, True])
def test_after_a_passing_fault_takt_reconnects_and_goes_on(path, code, first, has_written):
    with closing(Campaign.open(path)) as campaign:
        if has_written:
            campaign.apply(Next())
        campaign.file.database.db = Jogged(campaign.file.database.db, code)
        first(campaign)
        campaign.apply(Next())
        assert contents(path) == (campaign.fight, campaign.log())


def test_a_drive_that_fails_for_a_while_is_not_taken_for_damage(path, monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    with closing(Campaign.open(path)) as campaign:
        database, connect = campaign.file.database, connection.connect
        with monkeypatch.context() as patch:
            database.db = Jogged(database.db, sqlite3.SQLITE_CORRUPT)
            patch.setattr(connection, "connect", lambda path: Jogged(connect(path), sqlite3.SQLITE_CORRUPT))
            patch.setattr(connection, "read_through", fail)
            with pytest.raises(TaktError, match="disk_fault") as failure:
                campaign.apply(Next())
        assert not isinstance(failure.value, DamagedError)
        campaign.apply(Next())
        assert contents(path)[0] == campaign.fight


def test_a_file_opened_read_only_is_written_once_the_flag_is_cleared(path):
    with closing(Campaign.open(path)) as campaign:
        campaign.file.database.db.close()
        campaign.file.database.db = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, isolation_level=None)
        campaign.apply(Next())
        assert contents(path)[0] == campaign.fight


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file go")
def test_a_stick_that_is_pulled_out_and_put_back_is_played_on(path):
    with closing(Campaign.open(path)) as campaign:
        campaign.apply(Next())
        away = shutil.copy2(path, path.with_name("away"))
        path.unlink()
        with pytest.raises(TaktError, match="gone"):
            campaign.apply(Next())
        away.rename(path)
        campaign.apply(Next())
        assert contents(path) == (campaign.fight, campaign.log())


def test_commits_are_flushed_past_the_drive_s_cache(path):
    with closing(Campaign.open(path)) as campaign:
        db = campaign.file.database.db
        settings = [db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")]
    assert settings == [(3,), (1,)]


@pytest.mark.parametrize(("refusals", "names"), [(2, ["new"]), (100, [])])
def test_a_scanner_that_holds_a_new_file_is_waited_for_and_no_part_is_left(tmp_path, monkeypatch, refusals, names):
    held, replace = iter(range(refusals)), Path.replace

    def scanned(source, target):
        if next(held, None) is not None:
            raise PermissionError
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr(disk.time, "sleep", lambda _: None)
    try:
        with disk.replacing(tmp_path / "new") as partial:
            partial.write_bytes(b"whole")
    except PermissionError:
        assert not names
    assert [file.name for file in tmp_path.iterdir()] == names
