import gc
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

from tests import ROOT
from tests.store.campaign.stored import cut_in_half, stored_sample
from tracker import __version__
from tracker.cli import main
from tracker.ui.app.background_tasks import BackgroundTasks
from tracker.ui.app.files.home import home

HOLD = """
import sys, pathlib
from tracker.ui.app.files.locks import lock
held = lock(pathlib.Path(sys.argv[1]))
print(flush=True)
sys.stdin.read()
"""


@pytest.fixture
def picture(qapp, qtbot, tmp_path):
    yield tmp_path / "снимок.png"
    gc.enable()
    qtbot.wait(1)


def size_of(picture):
    return QImage(str(picture)).size().toTuple()


@pytest.mark.parametrize("arguments", [[], ["--demo", "west", "--lang", "ru"]])
def test_a_screenshot_is_1366_by_768_on_any_screen_and_stores_nothing(picture, arguments):
    command = [sys.executable, "-m", "tracker", *arguments, "--screenshot", str(picture)]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"QT_SCALE_FACTOR": "1.5"}, timeout=120, check=True)
    assert size_of(picture) == (1366, 768)
    assert not home().exists()


def test_a_screenshot_shows_the_campaign_and_changes_nothing(picture, tmp_path):
    pictures = []
    for steps in (0, 0, 3):
        stored_sample(path := tmp_path / "west.takt", steps)
        before = path.read_bytes()
        assert main([str(path), "--screenshot", str(picture)]) == 0
        assert path.read_bytes() == before
        pictures.append(picture.read_bytes())
    assert pictures[0] == pictures[1] != pictures[2]
    assert set(tmp_path.iterdir()) == {path, picture}


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [(cut_in_half, "повреждён"), (lambda path: path.write_text("a" * 200), "не кампания"), (os.remove, "файла нет")],
)
def test_with_a_screenshot_a_bad_campaign_goes_to_stderr(picture, tmp_path, capsys, spoil, reason):
    stored_sample(path := tmp_path / "west.takt")
    spoil(path)
    assert main([str(path), "--lang", "ru", "--screenshot", str(picture)]) == 1
    assert reason in capsys.readouterr().err
    assert not picture.exists()


def test_a_screenshot_that_cannot_be_written_fails(picture, capsys):
    assert main(["--demo", "west", "--lang", "en", "--screenshot", str(picture / "no folder.png")]) == 1
    assert "cannot be written" in capsys.readouterr().err


def test_with_a_screenshot_an_unexpected_error_goes_to_stderr(picture, capsys, monkeypatch, qapp):
    monkeypatch.setattr(BackgroundTasks, "attend", lambda *_: QTimer.singleShot(0, lambda: 1 / 0))
    assert main(["--demo", "west", "--screenshot", str(picture)]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert qapp.activeModalWidget() is None


def test_a_campaign_is_held_while_another_process_lives_and_free_once_that_is_killed(picture, tmp_path, capsys):
    stored_sample(path := tmp_path / "west.takt")
    arguments = [str(path), "--lang", "en", "--screenshot", str(picture)]
    with subprocess.Popen(
        [sys.executable, "-c", HOLD, str(path)], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        assert main(arguments) == 1
        assert "already open" in capsys.readouterr().err
        other.kill()
        other.stdout.read()
    assert main(arguments) == 0


@pytest.mark.parametrize(
    "arguments", [["--demo", "chess"], ["--lang", "de"], ["a.takt", "--demo", "west"], ["--screenshot", "a.takt"]]
)
def test_wrong_arguments_are_refused(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert "takt: error" in capsys.readouterr().err


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"Takt {__version__}\n"


def test_a_build_with_no_console_still_exits_with_the_right_code(picture, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert main(["missing.takt", "--screenshot", str(picture)]) == 1


def test_the_start_loads_no_dialog_and_no_heavy_library(picture):
    script = "import sys; from tracker.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "--demo", "west", "--screenshot", str(picture)]
    loaded = set(subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split())
    assert "tracker.ui.window.main_window" in loaded
    assert not loaded & {
        "icepool",
        "openpyxl",
        "bs4",
        "tracker.ui.action.action_dialog",
        "tracker.ui.prepare",
        "tracker.store.campaign.backups",
    }
