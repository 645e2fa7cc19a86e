"""How the log reads."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.by_mouse import run_by_mouse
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


def test_purchases_are_read_without_unfolding(gm):
    run_by_mouse(gm)
    line = gm.window.log.document().find(" runs ").block()
    assert line.isVisible() and "even breath" in line.text().lower()


def test_the_end_of_a_double_click_does_not_open_the_report(gm):
    page = gm.window.log_page
    centre = QPointF(page.report.rect().center())
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        left = Qt.MouseButton.LeftButton
        QApplication.sendEvent(page.report, QMouseEvent(kind, centre, centre, left, left, Qt.KeyboardModifier(0)))
    assert not page.menu.isVisible()
    gm.click(page.report)
    assert page.menu.isVisible()
    page.menu.close()
