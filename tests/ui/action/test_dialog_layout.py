"""What the action dialog shows, and where."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.west.scenes import person
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


@pytest.mark.parametrize(("key", "title"), [("W", "Wound: A"), ("K", "Marker: A"), ("T", "Timed effect: A")])
def test_a_small_dialog_says_what_it_adds(gm, key, title):
    gm.press(key)
    assert gm.dialog.title.text() == title


def test_a_held_button_keeps_counting_metres(gm, qtbot):
    gm.press("Shift+P")
    less = gm.dialog.form.fields["metres"].less
    QTest.mousePress(less, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: gm.dialog.answers.get("metres", 50) <= 48)
    QTest.mouseRelease(less, Qt.MouseButton.LeftButton)


def test_a_typed_die_replaces_the_rolled_one(gm):
    gm.press("B", "Return")
    gm.type("7")
    assert gm.dialog.answers["hit"].faces == (7,)


def test_a_rolls_modifier_is_named_and_the_fields_of_a_line_are_level(gm):
    gm.press("M")
    fields = gm.dialog.form.fields
    assert fields["roll"].terms.text() == "Modifier: +3 (Walk)"
    assert abs(fields["metres"].geometry().center().y() - fields["backward"].geometry().center().y()) <= 1


def test_the_dice_of_initiative_stand_in_a_column(open_window):
    campaign = Campaign.in_memory("Test", "combined")
    campaign.apply(Add(((person("A"), 1), (person("A longer name"), 1))))
    gm = open_window(campaign)
    gm.press("Return")
    assert len({field.faces.x() for field in gm.dialog.form.fields.values()}) == 1


def test_every_purchase_has_a_letter_and_every_action_a_place_in_the_dialog(gm):
    gm.press("M")
    dialog, purchases, listed = gm.dialog, 0, set()
    for row in range(dialog.list.count()):
        dialog.pick(row)
        letters = [one.key for key in ("buy_nice", "buy_damnit") for one in dialog.form.fields[key].buttons.values()]
        assert len(set(filter(None, letters))) == len(letters)
        purchases += len(letters)
    for key in ("F2", "F3", "F4", "F5", "F6"):
        gm.press(key)
        listed |= {entry.action.id for entry in dialog.list.entries}
    assert (purchases, listed) == (87, set(dialog.actions_by_id))


def test_the_dialog_shows_earlier_declarations_and_can_drop_its_own(gm):
    gm.press("Ctrl+D", "B", "Return", "Space", "Return")
    assert "C: Snap shot → A" in gm.dialog.preview.board.text()
    gm.press("Esc")
    while (gm.active.name, gm.fight.phase) != ("C", "takt1"):
        gm.press("Space")
    gm.press("Return", "Shift+Space")
    assert gm.dialog is None and not gm.named("C").turn.plans and not gm.named("C").rounds_spent


def test_the_wound_dialog_is_tall_enough_for_its_last_row(gm):
    gm.press("W")
    gm.press(gm.key_of("part", "arm"))
    assert gm.dialog.form.verticalScrollBar().maximum() == 0
