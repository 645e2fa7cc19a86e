import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from tests.support.melee import blow, melee, severities
from tracker.rules.commands.edits import Edit
from tracker.wording import words


@pytest.fixture
def gm(open_window):
    campaign = melee()
    blow(campaign, "Ann", "Bob", 1)
    blow(campaign, "Bob", "Ann", 1)
    return open_window(campaign)


def right_click(gm, text):
    log = gm.window.log
    point = log.cursorRect(log.document().find(text)).center() - QPoint(4, 0)
    QApplication.sendEvent(log.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    gm.settle()


def test_an_action_is_corrected_from_its_log_line_and_the_differences_are_shown_first(gm):
    right_click(gm, "light wound")
    gm.pick("Correct this")
    assert gm.dialog.outcome.figures["net"].value == 1
    gm.give("hit", 3)
    gm.press("Return")
    gm.settle()
    assert "medium" in gm.dialog.state.toPlainText() and "Ann:" not in gm.dialog.state.toPlainText()
    assert "leg (Ann, Melee)" in gm.dialog.log.toPlainText()
    assert severities(gm.campaign, "Bob") == ["light"]
    gm.press("Return")
    assert (severities(gm.campaign, "Bob"), severities(gm.campaign, "Ann")) == (["medium"], ["light"])
    assert "corrected afterwards" in gm.log
    gm.press("Ctrl+Z")
    assert severities(gm.campaign, "Bob") == ["light"] and "corrected" not in gm.log


def test_an_action_is_struck_out_by_keyboard(gm):
    gm.press("Ctrl+R", "Down", "Ctrl+D")
    gm.settle()
    gm.press("Return")
    assert (severities(gm.campaign, "Bob"), severities(gm.campaign, "Ann")) == ([], ["light"])


@pytest.mark.parametrize(("way", "wounds"), [("Strike it out", []), ("Keep its result", ["light"])])
def test_the_gm_decides_on_a_later_step_that_no_longer_fits(gm, way, wounds):
    gm.press("Ctrl+R", "Down", "Return")
    gm.choose("wound.out")
    gm.press("Return")
    gm.settle()
    gm.click(way)
    gm.settle()
    gm.press("Return")
    assert (gm.named("Bob").out, severities(gm.campaign, "Ann")) == (True, wounds)


def test_a_correction_stops_at_once_and_says_why_if_the_fight_changes_meanwhile(gm):
    told = []
    gm.window.controller.failed.connect(lambda error: told.append(words(error.reason)))
    gm.press("Ctrl+R", "Down", "Return")
    gm.choose("wound.out")
    gm.press("Return")
    gm.settle()
    gm.campaign.apply(Edit(gm.named("Cy").with_traits("pool", penalty_tokens=1)))
    gm.click("Keep its result")
    gm.settle()
    assert len(told) == 1 and "changed while you were correcting" in told[0]
    assert (gm.named("Bob").out, gm.named("Cy").trait("pool", "penalty_tokens")) == (False, 1)


def test_giving_a_correction_up_changes_nothing(gm):
    before = gm.fight
    right_click(gm, "light wound")
    gm.pick("Strike this out")
    gm.settle()
    gm.press("Esc")
    assert gm.fight is before


def test_a_line_of_the_list_does_not_repeat_its_steps_name(gm):
    gm.press("Ctrl+R")
    assert gm.dialog.entries[1][1:3] == ("Ann → Bob · Melee: hit", "Bob: light wound to the right leg")


def test_the_differences_open_at_their_first_line(gm):
    gm.press("Ctrl+R", "Down", "Ctrl+D")
    gm.settle()
    assert gm.dialog.log.toPlainText() and gm.dialog.log.textCursor().atStart()
