"""Wild West actions in the dialog."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.support.scenes import gunfight
from tracker.rules.character import Marker
from tracker.rules.record import replace


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def test_a_shot_is_offered_at_a_foe_who_is_not_behind_cover(gm):
    gm.window.controller.edit(replace(gm.named("B"), cover="hidden"))
    gm.press("A")
    chip = gm.dialog.form.fields["target"].box
    gm.click(chip)
    assert [one.text() for one in QApplication.activePopupWidget().actions()] == ["B\tbehind cover", "C"]
    assert chip.text() == "→ C ▾"
    gm.press("Esc")


def test_acting_out_of_turn_shows_what_it_spends(gm):
    gm.window.controller.edit(gm.named("C").with_marker(Marker("reaction", "reaction")))
    gm.press("Down", "Down", "Return")
    assert "reaction" in gm.dialog.result.text()


def test_simple_actions_show_their_price_and_an_added_one_comes_into_view(gm):
    gm.press("M")
    gm.window.resize(1366, 560)
    gm.press("N", "4", "V")
    gm.pick("Door or window\tfrom 2 Nice!")
    assert not gm.dialog.form.fields["steps"].drop.visibleRegion().isEmpty()


def test_doors_described_on_the_spot_are_told_apart(gm):
    gm.press("Shift+D", "Return", "Shift+D", "Return")
    assert [thing.name.en for thing in gm.fight.fixtures] == ["Door", "Door 2"]
    gm.window.side.turn_to("scene")
    assert [chip.whole for chip in gm.window.scene.fixtures.buttons] == ["Door (open)", "Door 2 (open)", "+ add"]


def test_a_second_shot_at_a_runner_keeps_the_angle_while_he_has_not_moved_on(gm):
    gm.press("M", "Return", "A", "N", "0")
    gm.give("range", 200)
    gm.choose("angle", "across")
    gm.press("Return", "Return", "Space")
    angle = gm.dialog.form.fields["angle"]
    assert (gm.active.name, angle.question.value, "remembered" in angle.box.toolTip()) == ("B", "across", True)


def test_the_angle_of_a_run_holds_through_its_second_takt_and_the_distance_does_not(gm):
    gm.press("M", "Return", "A", "N", "0")
    gm.give("range", 200)
    gm.choose("angle", "across")
    gm.press("Return", "Return", "Space", "Return", "Space")
    fields = gm.dialog.form.fields
    assert (gm.fight.phase, fields["angle"].question.value, fields["range"].question.value) == ("takt2", "across", None)
