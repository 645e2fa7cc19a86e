import errno
import os

import pytest

from tracker.campaign import Campaign
from tracker.store.errors import TaktError
from tracker.store.exports import write_export
from tracker.wording import words


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *((name, "belongs to a campaign") for name in ("Игра.takt", "GAME.TAKT", "game.takt. ", "game.takt-journal")),
        ("gone/log.txt", "not be written"),
    ],
)
def test_an_export_that_must_not_or_cannot_be_written_is_refused_with_the_reason(tmp_path, name, reason):
    with pytest.raises(TaktError) as caught:
        write_export(tmp_path / name, b"text")
    assert reason in words(caught.value.reason)
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize("name", ["game", "game.csv", "game.json"])
def test_a_campaign_under_any_name_is_never_written_over(tmp_path, name):
    campaign = Campaign.sample("west", "en")
    campaign.move_to(tmp_path / name)
    campaign.close()
    before = (tmp_path / name).read_bytes()
    with pytest.raises(TaktError) as caught:
        write_export(tmp_path / name, b"text")
    assert "belongs to a campaign" in words(caught.value.reason)
    assert (tmp_path / name).read_bytes() == before


def test_an_earlier_export_is_replaced_whole_or_not_at_all(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "")

    path = tmp_path / "log.txt"
    write_export(path, b"first")
    write_export(path, b"second")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(TaktError) as caught:
        write_export(path, b"third")
    assert "the disk is full" in words(caught.value.reason)
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"log.txt": b"second"}
