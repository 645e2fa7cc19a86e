"""How the log reads."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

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


def test_a_click_on_a_sentence_unfolds_its_arithmetic_and_another_folds_it(open_window):
    log = open_window().window.log
    sentence = log.document().find("and misses")
    sums, height = sentence.block().next(), log.document().size().height()
    assert "(Accuracy)" in sums.text() and not sums.isVisible()
    for unfolded in (True, False):
        QTest.mouseClick(log.viewport(), Qt.MouseButton.LeftButton, pos=log.cursorRect(sentence).center())
        assert (sums.isVisible(), log.document().size().height() > height) == (unfolded, unfolded)
