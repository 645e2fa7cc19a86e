"""How the log reads."""

import pytest

from tests.support.scenes import gunfight
from tracker.rules.commands import Note
from tracker.rules.words import Sum, Term


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def test_the_log_gives_a_change_of_fatigue_its_sign(gm):
    gm.press("M", "Return")
    assert "Fatigue 0 → 1: +1 (Run)" in gm.log


def test_a_total_in_the_log_stays_with_its_sign(gm):
    gm.window.controller.run(Note("roll", (Sum((Term("d20", 2), Term("Accuracy", 10))),)))
    assert "=\u00a012" in gm.window.log.document().toRawText()
