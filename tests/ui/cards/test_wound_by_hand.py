import pytest
from PySide6.QtWidgets import QApplication

from tests.rules.west.scenes import person, thing
from tests.support.by_mouse import wound_by_hand
from tests.support.scenes import gunfight
from tests.support.window_gm import spot
from tracker.rules.character import Wound


@pytest.fixture
def gm(open_window):
    return open_window(gunfight(person("A", thing("colt", "right")), person("B", thing("colt", "right"), speed=5)))


def test_a_wound_takes_three_clicks_and_one_undo(gm):
    assert wound_by_hand(gm, "B", "left leg", "Medium") == 3
    assert gm.named("B").wounds == (Wound("leg", "medium", "left"),) and not QApplication.activePopupWidget()
    gm.press("Ctrl+Z")
    assert gm.named("B").wounds == ()


def test_a_dropped_gun_shows_beforehand(gm):
    wound_by_hand(gm, "B", "right arm", "#arm hanging")
    picker = QApplication.activePopupWidget()
    assert "Colt" in picker.follows["light"].text() and gm.named("B").items
    gm.click(spot(picker, "Light"))
    assert (gm.named("B").items, gm.named("B").wounds[0].tag) == ((), "arm_hanging")


@pytest.mark.parametrize(("choices", "out"), [(("Heavy",), True), (("Stays in the fight", "Heavy"), False)])
def test_going_out_shows_beforehand_and_is_the_gms_to_decide(gm, choices, out):
    wound_by_hand(gm, "B", "head")
    picker = QApplication.activePopupWidget()
    assert "out" in picker.follows["heavy"].text() and "out" not in picker.follows["light"].text()
    for words in choices:
        gm.click(spot(picker, words))
    assert gm.named("B").out is out


def test_an_open_action_stays_open(gm):
    gm.act("snap_shot")
    wound_by_hand(gm, "B", "belly", "Light")
    assert gm.docked.action == "snap_shot" and len(gm.named("B").wounds) == 1


def test_a_tag_of_ones_own_opens_the_form_at_the_chosen_part(gm):
    wound_by_hand(gm, "B", "left arm", "Own tag")
    assert gm.window.controller.pending.answers.items() >= {"part": "arm", "side": "left"}.items()
