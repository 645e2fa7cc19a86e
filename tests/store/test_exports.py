import pytest

from tracker.store.errors import TaktError
from tracker.store.exports import write_export
from tracker.ui.wording import words


@pytest.mark.parametrize(
    ("name", "reason"),
    [("Игра.takt", "name for a campaign"), ("GAME.TAKT", "name for a campaign"), ("gone/log.txt", "not be written")],
)
def test_an_export_that_must_not_or_cannot_be_written_is_refused_with_the_reason(tmp_path, name, reason):
    with pytest.raises(TaktError) as caught:
        write_export(tmp_path / name, b"text")
    assert reason in words(caught.value.reason)
    assert not (tmp_path / name).exists()
