"""A sync program, a spoiled start and an older format, as the GM meets them."""

import shutil
import sys
import threading
from pathlib import Path

import pytest

from tests.store.campaign.stored import REPLACEMENTS, cut_in_half, run_sql, stored_sample
from tests.store.format_sample import FOLDER
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.store.campaign.backups import backups
from tracker.store.campaign.records import VERSION
from tracker.ui.app import background_tasks
from tracker.ui.app.files.home import backups_folder, home
from tracker.ui.window import save_status


@pytest.fixture
def path(tmp_path):
    stored_sample(tmp_path / "west.takt")
    return tmp_path / "west.takt"


@pytest.fixture
def older(path):
    return shutil.copyfile(path, path.with_name("older"))


@pytest.mark.parametrize("put_in_place", REPLACEMENTS)
@pytest.mark.parametrize("acts", [False, True])
def test_a_replaced_file_is_told_of_before_any_write(launch, path, older, qtbot, monkeypatch, put_in_place, acts):
    monkeypatch.setattr(save_status, "WATCH_MS", 10**6 if acts else 10)
    gm, theirs = launch(path), older.read_bytes()
    before = gm.fight
    gm.press("Space")
    ours = gm.fight, gm.campaign.log()
    put_in_place(older, path)
    gm.press("Space") if acts else qtbot.waitUntil(lambda: gm.dialog is not None, timeout=20_000)
    assert "Both versions are kept" in gm.told
    assert (gm.campaign.path.name, path.read_bytes()) == ("west (this computer).takt", theirs)
    gm.click("Open the other")
    assert (gm.fight, gm.campaign.path) == (before, path)
    gm.menu("File", "Recent", "west (this")
    assert (gm.fight, gm.campaign.log()) == ours


@pytest.mark.parametrize("put_in_place", REPLACEMENTS)
def test_a_file_replaced_before_quitting_loses_no_step_and_the_next_start_says_so(launch, path, older, put_in_place):
    gm = launch(path)
    gm.press("Space")
    ours = gm.fight, gm.campaign.log()
    put_in_place(older, path)
    gm = launch()
    assert (gm.fight, gm.campaign.log()) == ours
    assert "Both versions are kept" in gm.told
    assert "Both versions" not in launch().told


@pytest.mark.parametrize("accident", [cut_in_half, *[Path.unlink] * (sys.platform != "win32")])
def test_a_file_lost_just_before_quitting_comes_back_with_every_step(launch, path, accident):
    gm = launch(path)
    gm.press("Space")
    ours = gm.fight, gm.campaign.log()
    accident(path)
    gm = launch()
    gm.click("Restore the newest")
    assert (gm.fight, gm.campaign.log()) == ours


def misspell_a_phrase(path, monkeypatch):
    shutil.copyfile(FOLDER / "1.takt", path)
    path.write_bytes(path.read_bytes().replace(b'"joins"', b'"jains"'))


def lock_the_drive(path, monkeypatch):
    def refusing(usual):
        def call(self, *arguments, **options):
            if self.name == path.name:
                raise OSError(5, "The drive is locked")
            return usual(self, *arguments, **options)

        return call

    for name in ("resolve", "stat", "open"):
        monkeypatch.setattr(Path, name, refusing(getattr(Path, name)))


def break_the_window(path, monkeypatch):
    monkeypatch.setattr("tracker.ui.app.session.MainWindow", lambda campaign: 1 / 0)


def make_it_newer(path, monkeypatch):
    run_sql(path, f"PRAGMA user_version = {VERSION + 1}")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (misspell_a_phrase, "is damaged"),
        (lock_the_drive, "faulty or unplugged"),
        (break_the_window, "ZeroDivisionError"),
        (make_it_newer, "newer Takt"),
    ],
)
def test_whatever_is_wrong_the_gm_gets_the_cause_with_open_new_and_the_backups(launch, path, monkeypatch, spoil, cause):
    launch(path).session.close()
    spoil(path, monkeypatch)
    gm = launch()
    assert cause in gm.told
    for way, sign in (("Open a campaign", "Look in"), ("All backups", "opens as a new file")):
        gm.click(way)
        assert sign in gm.told
        gm.press("Esc")
    gm.click("Start afresh")
    assert "Welcome" in gm.told


@pytest.mark.qt_log_ignore("QVariant::load", extend=True)
@pytest.mark.parametrize("tail", [bytes(40), b"\\0\\0", b"\ngeometry=@Variant(\\0\\0\\0\\x7f\\xff)\ntext=@Variant(x)"])
def test_settings_that_end_in_rubbish_still_open_the_last_campaign(launch, path, tail):
    (home() / "settings.ini").parent.mkdir()
    (home() / "settings.ini").write_bytes(f"[General]\nrecent={path.as_posix()}".encode() + tail)
    assert launch().campaign.path == path


def test_quitting_does_not_wait_for_a_slow_backup(launch, path, monkeypatch):
    gm, slow, finished = launch(path), threading.Event(), []
    monkeypatch.setattr("tracker.store.campaign.backups.back_up", lambda *_: finished.append(slow.wait(60)))
    monkeypatch.setattr(background_tasks, "LAST_WAIT_SECONDS", 0.01)
    gm.press("Space")
    gm.session.close()
    assert not finished
    slow.set()


@pytest.mark.parametrize("backups_fail", [False, True])
def test_a_file_of_format_1_is_backed_up_first_and_the_news_is_told_once(launch, path, monkeypatch, backups_fail):
    monkeypatch.setattr(background_tasks, "FIRST_MS", 10**9)
    shutil.copyfile(FOLDER / "1-in-play.takt", path)
    if backups_fail:
        home().mkdir()
        backups_folder().touch()
    gm = launch(path)
    assert "Your fights and house rules are kept" in gm.told
    assert path.read_bytes() == (FOLDER / "1-in-play.takt").read_bytes()
    gm.press("Space")
    [backup] = [path.with_stem("west (format 1)")] if backups_fail else [one.path for one in backups(backups_folder())]
    assert [run_sql(file, "PRAGMA user_version") for file in (backup, path)] == [[(1,)], [(VERSION,)]]
    assert run_sql(backup, "SELECT * FROM steps") == run_sql(FOLDER / "1-in-play.takt", "SELECT * FROM steps")
    assert "house rules are kept" not in launch(shutil.copyfile(FOLDER / "1.takt", path.with_stem("other"))).told
