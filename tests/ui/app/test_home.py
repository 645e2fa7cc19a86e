"""Nothing is kept where an archiver will delete it."""

import sys

import pytest
from PySide6.QtCore import QDir, QStandardPaths

from tests.support.starting import launch_fixture  # noqa: F401
from tracker.campaign import Campaign
from tracker.ui.app.files.home import PORTABLE_FOLDER, home


@pytest.fixture
def unpack_to(tmp_path, monkeypatch):
    """Makes this a frozen portable copy in a folder, on a computer whose temporary folder is `temp`."""
    monkeypatch.delenv("TAKT_HOME")
    monkeypatch.setattr(QDir, "tempPath", lambda: str(tmp_path / "temp"))
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "usual"))
    monkeypatch.setattr(sys, "frozen", True, raising=False)

    def unpack_to(folder):
        (tmp_path / folder / PORTABLE_FOLDER).mkdir(parents=True)
        monkeypatch.setattr(sys, "executable", str(tmp_path / folder / "Takt.exe"))

    return unpack_to


def test_a_portable_copy_keeps_everything_beside_itself(unpack_to, tmp_path, launch):
    unpack_to("games")
    assert home() == tmp_path / "games" / PORTABLE_FOLDER
    assert "archive" not in launch(demo="west").told


def test_a_copy_started_inside_its_archive_uses_the_usual_home_and_says_so(unpack_to, tmp_path, launch):
    unpack_to("temp/Rar$EXa1.2/Takt")
    assert home() == tmp_path / "usual"
    assert f"campaigns are saved in {tmp_path / 'usual'}" in launch(demo="west").told


def test_a_campaign_opened_inside_an_archive_carries_on_at_home(unpack_to, tmp_path, launch):
    unpack_to("games")
    (tmp_path / "temp").mkdir()
    campaign = Campaign.sample("west", "en")
    campaign.move_to(tmp_path / "temp" / "Posse.takt")
    campaign.close()
    gm = launch(tmp_path / "temp" / "Posse.takt")
    assert gm.campaign.path == home() / "Posse.takt"
    assert "temporary folder" in gm.told
