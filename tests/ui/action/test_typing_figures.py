"""Figures go where the GM means them to, by keyboard and by mouse."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.rules.vampire.vampires import kindred
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.rules.questions import Throw
from tracker.ui.widgets.digits import read_number


@pytest.fixture
def west(open_window):
    return open_window(gunfight())


@pytest.fixture
def pool(open_window):
    return open_window(Campaign.sample("pool", "en"))


def pick_from_pad(gm, question, figure):
    gm.click(gm.dialog.form.fields[question].pad)
    gm.click(next(key for key in QApplication.activePopupWidget().findChildren(QPushButton) if key.text() == figure))


@pytest.mark.parametrize(
    ("text", "value"),
    [("3,5", 3.5), ("3.5", 3.5), ("−2", -2), ("+7", 7), ("4,", 4), (",5", 0.5), ("-", None), ("", None), ("nan", None)],
)
def test_typed_numbers(text, value):
    assert read_number(text) == value


def test_a_move_opens_with_the_cursor_in_its_metres(pool):
    pool.press("M")
    pool.type("12")
    assert pool.dialog.answers == {"metres": 12}


def test_a_die_typed_into_a_reopened_shot_is_that_die(west):
    west.act("snap_shot")
    west.give("range", 10)
    west.give("hit", 1)
    west.press("Return", "Esc")
    while (west.active.name, west.fight.phase) != ("A", "takt2"):
        west.press("Space")
    west.press("B", "Esc", "B", "1", "7")
    assert (west.dialog.action, west.dialog.answers["hit"]) == ("snap_shot", Throw((17,)))


def test_a_digit_typed_outside_any_field_goes_to_the_figure_wanted(west):
    west.press("B", "Up")
    assert not hasattr(QApplication.focusWidget(), "selectAll")
    west.press("2", "5")
    assert west.dialog.answers == {"range": 25}


def test_tab_goes_from_the_attack_to_the_damage(open_window):
    campaign = Campaign.in_memory("Alley", "vampire")
    campaign.apply(Add(((kindred("A", "sword", wits=10, dexterity=5), 1), (kindred("B", vampire=0), 1))))
    gm = open_window(campaign)
    gm.press("R", "Space", "A", "Return", "3", "Tab", "4")
    assert (gm.dialog.answers["hit"], gm.dialog.answers["damage"]) == (Throw(total=3), Throw(total=4))
    gm.press("Return")
    assert gm.named("B").trait("vampire", "lethal") == 4


def test_a_text_field_takes_the_focus_and_its_letters_fire_no_key(west):
    west.press("K")
    west.type("на крыше, AMBER")
    west.press("Return")
    assert [marker.name for marker in west.named("A").markers] == ["на крыше, AMBER"]
    west.act("speak")
    west.type("Drop it, Руки вверх")
    west.press("Return")
    assert "“Drop it, Руки вверх”" in west.log


def test_the_target_stays_when_the_kind_of_attack_changes(west):
    west.press("B", "Ctrl+3", "A")
    assert (west.dialog.action, west.dialog.answers) == ("shoot", {"target": str(west.named("C").id)})


def test_the_arrows_change_the_target_while_the_cursor_waits_for_a_figure(west):
    west.press("B", "Right", "9")
    assert west.dialog.answers == {"target": str(west.named("C").id), "range": 9}


def test_dice_that_cannot_have_fallen_are_not_taken_as_no_roll(west):
    west.press("Return", "Shift+R")
    west.type("25")
    west.press("Return")
    assert "2d10" in west.dialog.objection.text() and "roll" not in west.dialog.answers


def test_a_penalty_is_typed_without_its_minus_and_so_picked(pool):
    pool.press("A")
    before = pool.dialog.outcome.figures["pool"].value
    pool.press(pool.key_of("called_shot"), "2")
    assert pool.dialog.outcome.figures["pool"].value == before - 2
    pick_from_pad(pool, pool.dialog.form.focused.question.id, "3")
    assert pool.dialog.outcome.figures["pool"].value == before - 3


def test_real_dice_and_a_distance_are_given_with_the_mouse(pool):
    pool.click("Make an attack")
    pick_from_pad(pool, "range", "20")
    pick_from_pad(pool, "hit", "3")
    assert {key: pool.dialog.answers[key] for key in ("range", "hit")} == {"range": 20, "hit": Throw(total=3)}


def test_dice_notation_stays_in_its_field_and_is_refused(west):
    west.press("M", "Tab", "2", "D", "1", "0", "+", "4")
    assert west.dialog.form.fields["roll"].faces.text().lower() == "2d10+4"
    assert west.dialog.answers == {} and west.dialog.confirm_button.dimmed


def test_a_dice_bots_line_is_pasted(west):
    QApplication.clipboard().setText("[7, 8]")
    west.press("M", "Tab", "Ctrl+V")
    assert west.dialog.answers["roll"] == Throw((7, 8))
