import pytest

from tests.support.map_hand import Hand, mapped


@pytest.fixture(autouse=True)
def _reads_end_in_time(monkeypatch):
    """However busy the machine is, a small file shows no progress dialog."""
    monkeypatch.setattr("tracker.ui.map.files.background_read.QUICK_SECONDS", 30)


@pytest.fixture
def on_map(open_window):
    """Opens a fight with these obstacles at its map, and returns the GM and their hand."""

    def on_map(*obstacles, **places):
        gm = open_window(mapped(*obstacles, **places))
        return gm, Hand(gm)

    return on_map
