"""Figures go where the GM means them to, by keyboard and by mouse."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.questions import Throw


@pytest.fixture
def west(open_window):
    return open_window(gunfight())


@pytest.fixture
def pool(open_window):
    return open_window(Campaign.sample("pool", "en"))


def pick_from_pad(gm, question, figure):
    gm.click(gm.dialog.form.fields[question].pad)
    gm.click(next(key for key in QApplication.activePopupWidget().findChildren(QPushButton) if key.text() == figure))


def test_a_group_s_only_action_needs_no_digit(pool):
    pool.press("M")
    pool.type("12")
    assert pool.dialog.answers == {"metres": 12}


def test_digits_never_change_an_action_that_was_picked(west):
    west.press("M", "N", "0", "Return", "A")
    assert west.dialog.outcome.question.id == "angle"
    west.type("18")
    assert west.dialog.command.action == "shoot"
    west.press("F3")
    assert west.dialog.command.action == "shoot"
    west.press("1")
    assert west.dialog.command.action == "snap_shot"


def test_the_target_stays_when_the_kind_of_attack_changes(west):
    west.press("B", "W", "F3", "2")
    assert west.dialog.command.action == "shoot"
    assert west.dialog.form.fields["target"].question.value == str(west.named("C").id)


def test_the_die_that_a_purchase_calls_for_is_typed_next(west):
    west.press("M", "D", "2")
    west.press(west.key_of("buy_damnit", "stumble"), "4")
    assert west.dialog.answers["damnit"] == 2
    assert Throw((4,)) in west.dialog.answers.values()


def test_a_purchase_has_the_same_letter_in_every_move(west):
    letters = set()
    for digit in "12567":
        west.press("M", digit)
        letters.add(tuple(west.key_of("buy_damnit", key) for key in ("worry", "stumble", "drop_large")))
        west.press("Esc")
    assert len(letters) == 1


def test_enter_rolls_a_move_that_needs_a_roll(west):
    west.press("Shift+P", "Return")
    assert len(west.dialog.answers["roll"].faces) == 2


def test_the_ruling_never_stands_where_another_button_stood(west):
    west.press("M")
    roll = west.dialog.roll_button.geometry()
    west.press("D", "3")
    assert west.dialog.waive_button.isVisible() and not west.dialog.waive_button.geometry().intersects(roll)


def test_a_penalty_typed_without_its_minus_takes_dice_away(pool):
    pool.press("A")
    pool.give("range", 15)
    before = pool.dialog.outcome.figures["pool"].value
    pool.press(pool.key_of("called_shot"), "2")
    assert pool.dialog.outcome.figures["pool"].value == before - 2


def test_one_figure_for_a_pool_is_its_successes(pool):
    pool.press("A")
    pool.give("range", 15)
    pool.press("Shift+R", "3")
    assert pool.dialog.answers["hit"] == Throw(total=3)


def test_tab_follows_the_form_and_passes_over_the_successes_of_typed_faces(pool):
    pool.press("A")
    pool.give("range", 15)
    pool.press("Tab")
    assert pool.dialog.form.fields["cover"].isAncestorOf(pool.dialog.focusWidget())
    pool.press("Shift+R")
    pool.type("9 9 9 9 9 9 9 9")
    pool.press("Tab")
    assert not pool.dialog.form.fields["hit"].total.hasFocus()
    assert pool.dialog.answers["hit"] == Throw((9,) * 8)


def test_real_dice_and_a_distance_are_given_with_the_mouse(pool):
    pool.click("Action")
    pick_from_pad(pool, "range", "25")
    pick_from_pad(pool, "hit", "3")
    pick_from_pad(pool, "defence", "0")
    pick_from_pad(pool, "wound.location", "17")
    throws = {"hit": Throw(total=3), "defence": Throw(total=0), "wound.location": Throw((17,))}
    assert pool.dialog.answers == {"range": 25, **throws}
