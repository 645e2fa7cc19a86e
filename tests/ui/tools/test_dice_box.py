import re

import pytest

from tracker.campaign import Campaign
from tracker.rules.secrecy.lines import public_log


def test_a_roll_is_shown_logged_and_undone_in_one_step(open_window):
    gm = open_window()
    before = gm.log
    gm.press("D")
    gm.type("3к6+2")
    gm.press("Return")
    total, *faces = map(int, re.search(r"3d6\+2 → (\d+)[\s›]+Rolled (\d), (\d), (\d)$", gm.log).groups())
    assert total == sum(faces) + 2
    assert gm.dialog.result_line.text() == f"Roll (in secret): 3d6+2 → {total}"
    gm.press("Esc", "Ctrl+Z")
    assert gm.log == before


def test_the_quick_buttons_build_a_handful(open_window):
    gm = open_window()
    gm.press("D")
    for name in ("d6", "d4", "d6", "+1", "+1", "−1"):
        gm.click(name)
    assert gm.dialog.dice.text() == "2d6+1d4+1"


def test_real_dice_are_typed_and_counted_against_a_difficulty(open_window):
    gm = open_window()
    gm.press("D")
    for text in ("4d10", "7", "0 7 6 2", "Alertness"):
        gm.dialog.focusWidget().selectAll()
        gm.type(text)
        gm.press("Tab")
    gm.press("Return")
    assert "Alertness (in secret): 4d10, difficulty 7 → 2 successes" in gm.log


def test_a_roll_reaches_the_players_only_if_the_gm_says_so(open_window):
    gm = open_window()
    gm.press("D")
    gm.click("Roll")
    gm.dialog.secret.click()
    gm.click("Roll")
    rolls = gm.campaign.log(2)
    assert "Roll (in secret): 2d10" in gm.log
    assert list(public_log(gm.fight, rolls)) == rolls[1:]


def test_too_many_dice_and_impossible_faces_are_refused_with_the_reason(open_window):
    gm = open_window()
    before = gm.log
    gm.press("D")
    gm.type("999999d6")
    gm.press("Return")
    assert "up to 100 dice" in gm.dialog.note.text()
    gm.dialog.dice.setText("2d6")
    gm.dialog.faces.setText("7 1")
    gm.press("Return")
    assert "not a roll of 2d6" in gm.dialog.note.text()
    assert gm.log == before


@pytest.mark.parametrize(
    ("preset", "dice", "difficulty"), [("west", "2d10", 0), ("pool", "5d10", 6), ("vampire", "5d10", 6)]
)
def test_it_opens_on_the_games_own_dice(open_window, preset, dice, difficulty):
    gm = open_window(Campaign.sample(preset, "en"))
    gm.press("D")
    assert (gm.dialog.dice.text(), gm.dialog.difficulty.value) == (dice, difficulty)


@pytest.mark.parametrize(
    ("dice", "faces", "line"),
    [
        ("3", "7 8 1", "3d10, difficulty 6 → 1 success"),
        ("3", "2 5 1", "3d10, difficulty 6 → botch"),
        ("2d6", "6 1", "2d6 → 7"),
    ],
)
def test_in_vampire_a_number_is_a_pool_whose_ones_cancel_and_other_dice_add_up(open_window, dice, faces, line):
    gm = open_window(Campaign.sample("vampire", "en"))
    gm.press("D")
    gm.type(dice)
    gm.dialog.faces.setText(faces)
    gm.press("Return")
    assert gm.dialog.result_line.text() == f"Roll (in secret): {line}"
