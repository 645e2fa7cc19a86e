"""What cannot be done is dimmed beforehand, with a reason that can be read."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from tests.rules.west.scenes import person, thing
from tests.support.crowds import crowd
from tests.support.scenes import gunfight
from tracker.rules.presets import PRESETS
from tracker.rules.record import replace
from tracker.ui.action.action_dialog import ActionDialog
from tracker.ui.action.fields.field import option_text
from tracker.wording.i18n import set_language, tr


def test_in_the_second_takt_an_action_of_a_whole_turn_is_dimmed_and_a_move_is_not(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), speed=15), person("B", side="opponents")))
    gm.press("Space", "Space", "F3")
    assert gm.fight.phase == "takt2"
    assert [entry.action.id for entry in gm.dialog.list.entries if not entry.refusal] == ["snap_shot"]
    gm.press("F2")
    assert "run" in [entry.action.id for entry in gm.dialog.list.entries if not entry.refusal]


def test_an_option_has_no_brackets_within_brackets(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "holster"), speed=15), person("B", side="opponents")))
    gm.press("A")
    options = [option for one in gm.dialog.outcome.questions for option in getattr(one, "options", ())]
    assert "Colt 6/6: not in hand (holster)" in map(option_text, options)


def test_a_long_reason_has_the_whole_line_of_its_tile(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "holster"), speed=15), person("B", side="opponents")))
    gm.press("A")
    assert gm.dialog.list.stop().key_gives_way
    gm.press("M")
    assert not gm.dialog.list.stop().key_gives_way


def test_a_reason_too_long_for_its_tile_is_spelt_out_under_the_pointer_and_once_chosen(open_window):
    gm = open_window(gunfight())
    gm.press("Space", "Space", "Space", "B")
    actions = gm.dialog.list
    tile = next(tile for tile in actions.tiles if tile.aside_is_cut and tile.face.dimmed)
    QApplication.sendEvent(tile, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert actions.reason.isVisible() and actions.reason.text.endswith(tile.face.aside)
    gm.click(tile)
    assert not actions.reason.isVisible() and tile.face.aside.casefold() in gm.dialog.objection.text().casefold()


def test_a_missing_distance_is_named_before_the_roll_that_waits_for_it(open_window):
    gm = open_window(gunfight())
    gm.press("A")
    assert gm.dialog.objection.text().startswith("Still to answer: distance")
    gm.type("12")
    assert gm.dialog.objection.text() == "This needs a roll, or its tokens"


def test_the_offer_to_repeat_is_dimmed_when_the_rules_refuse_it(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), speed=15), person("B", side="opponents")))
    gm.press("B")
    gm.type("12")
    gm.press("Tab")
    gm.type("1")
    gm.press("Return", "Space")
    assert (gm.fight.active, gm.fight.phase) == (gm.named("A").id, "takt1")
    assert gm.window.findChild(ActionDialog).repeat_button.face.dimmed
    gm.press("Space")
    assert (gm.fight.active, gm.fight.phase) == (gm.named("A").id, "takt2")
    assert not gm.window.findChild(ActionDialog).repeat_button.face.dimmed


def gunless(open_window, colt, **traits):
    return open_window(gunfight(person("A", colt, side="opponents", speed=15, **traits), person("B")))


def test_takt_rolls_no_dice_for_an_action_that_is_barred_until_the_gm_overrules(open_window):
    gm = gunless(open_window, thing("colt", "holster"))
    gm.press("A")
    gm.type("12")
    gm.press("Return")
    assert gm.dialog.confirm_button.face.dimmed and not gm.dialog.draft.has_dice
    gm.press("Ctrl+Return")
    assert gm.dialog.draft.has_dice


@pytest.mark.parametrize(
    ("colt", "skill", "remedy"),
    [
        (thing("colt", "holster"), 3, "quick_draw"),
        (thing("colt", "holster"), 0, "handle"),
        (thing("colt", "right", rounds=0), 3, "reload"),
    ],
)
def test_an_attack_with_a_gun_that_is_not_ready_offers_to_ready_it_rather_than_fists(open_window, colt, skill, remedy):
    gm = gunless(open_window, colt, quick_draw=skill)
    gm.aim_at("B")
    assert gm.dialog.action == "shoot" and gm.dialog.remedy_button.isVisible()
    gm.click(gm.dialog.remedy_button)
    assert gm.dialog.action == remedy and not gm.dialog.remedy_button.isVisible()


def test_the_title_names_the_worst_wound_and_counts_the_rest(open_window):
    gm = open_window(gunfight(person("A", speed=15, wounds=["leg:medium", "head:light"]), person("B")))
    gm.press("M")
    assert "medium wound" in gm.dialog.title.text() and gm.dialog.title.text().endswith("1 more")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("preset", PRESETS)
def test_no_reason_on_an_action_ends_in_mid_word(open_window, preset, language):
    set_language(language)
    gm = open_window(crowd(preset, language))
    shown = []
    for key in ("F2", "F3", "F4", "F5", "F6"):
        gm.press(key)
        shown += [(tile.shown_aside, tile.face.aside) for tile in gm.dialog.list.tiles if tile.face.dimmed]
    assert shown
    for short, whole in shown:
        assert short in (whole, tr("why?")) or (whole.startswith(short) and whole[len(short)] in " :;,")


def test_the_fallen_leave_a_crowded_row_of_targets_but_can_still_be_picked(open_window):
    foes = [replace(person(name, side="opponents"), out=name in "GH") for name in "BCDEFGH"]
    gm = open_window(gunfight(person("A", thing("colt", "right"), speed=15), *foes))
    gm.press("A")
    targets = gm.dialog.form.fields["target"]
    assert [tile.face.text for tile in targets.buttons] == list("BCDEF")
    gm.aim_at("H")
    assert [tile.face.text for tile in targets.buttons if tile.face.chosen] == ["H"]


def test_after_a_simple_action_in_the_second_takt_every_move_is_dimmed(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), speed=15), person("B", side="opponents")))
    gm.press("Space", "Space", "B")
    gm.give("range", 12)
    gm.give("hit", 1)
    gm.press("Return", "Space", "F2")
    assert (gm.fight.phase, gm.dialog.character.name) == ("takt2", "A")
    assert {entry.refusal for entry in gm.dialog.list.entries} == {"takt already spent on simple actions"}
