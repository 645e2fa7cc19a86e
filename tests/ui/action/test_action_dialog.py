import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.questions import Roll, Throw
from tracker.rules.west.deeds import Moved
from tracker.ui.action.roll_field import read_faces


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def moved(character):
    return character.deeds(Moved)[0].metres


def test_a_move_without_a_roll_takes_three_keys(gm):
    gm.press("Shift+K")
    gm.type("3,5")
    gm.press("Return")
    assert (gm.keys, moved(gm.named("A")), gm.named("A").posture, gm.active.name) == (3, 3.5, "kneeling", "B")


def test_a_rolled_move_with_two_purchases_takes_at_most_ten_keys(gm):
    gm.press("M")
    gm.type("18")
    gm.press("N", "1", "D", "1")
    gm.press(gm.key_of("buy_nice", "even_breath"), gm.key_of("buy_damnit", "shorter"), "Return")
    assert gm.keys <= 10
    assert (moved(gm.named("A")), gm.named("A").trait("west", "fatigue")) == (12, 0)


def test_real_dice_are_one_key_away(gm):
    gm.press("M", "Shift+R")
    gm.type("9 8")
    assert gm.dialog.form.fields["nice"].edit.text() == "2"


def test_an_ordinary_shot_with_its_wound_takes_five_keys(gm):
    gm.press("Shift+A", "W")
    gm.type("12")
    gm.press("Return")
    assert "medium" in gm.dialog.preview.board.text()
    gm.press("Return")
    assert (gm.keys, gm.dialog, [wound.severity for wound in gm.named("C").wounds]) == (5, None, ["medium"])


def test_the_mouse_alone_makes_a_rolled_move(gm):
    gm.click("Action")
    actions = gm.dialog.list
    QTest.mouseClick(
        actions.viewport(), Qt.MouseButton.LeftButton, pos=actions.visualItemRect(actions.item(4)).center()
    )
    for name in ("Metres: one less", "Damnit!: one more", "Damnit!: one more", "Stumble", "Fail", "Do it"):
        gm.click(name)
    assert (gm.dialog, gm.named("A").posture, moved(gm.named("A"))) == (None, "prone", 24)


def test_unspent_damnit_blocks_until_the_gm_rules(gm):
    gm.press("M", "D", "2", "Return")
    assert gm.dialog.objection.text() == "Spend 2 more Damnit!"
    gm.press("Ctrl+Return")
    assert gm.dialog is None
    assert "GM: overruled" in gm.log


def test_one_key_spends_a_bandits_tokens(gm):
    gm.press("Z", "D", "5", "P", "Return")
    assert gm.named("A").deeds(Moved)[0].action == "zigzag"


def test_what_cannot_be_done_says_why(open_window):
    gm = open_window(gunfight(person("A", spurs=1, agility=7), person("B", speed=1)))
    gm.press("Return")
    assert [entry.note for entry in gm.dialog.list.entries[:3]] == ["10 m", "16 m", "3.5 m"]
    assert gm.dialog.list.entries[6].refusal == "spurs"
    gm.press("N", "3", "W")
    reasons = {key: one.accessibleDescription() for key, one in gm.dialog.form.fields["buy_nice"].buttons.items()}
    assert (reasons["harder_to_hit"], reasons["reaction"]) == ("at most 1 time", "")
    gm.press("Q")
    assert gm.dialog.form.fields["buy_nice"].buttons["reaction"].accessibleDescription() == "needs 2 Nice!"


def test_a_simple_action_is_bought_inside_a_move(open_window):
    gm = open_window(gunfight(person("A", thing("colt")), person("B", speed=1)))
    gm.press("Shift+W", "N", "2")
    gm.press(gm.key_of("steps"))
    gm.pick("Draw")
    gm.press("Return")
    assert gm.named("A").items[0].place == "right"


def test_dice_that_cannot_have_fallen_are_not_taken_as_no_roll(gm):
    gm.press("Shift+W", "Shift+R")
    gm.type("25")
    gm.press("Return")
    assert "not a roll of 2d10" in gm.dialog.objection.text()


def test_typing_words_fires_no_key(gm):
    gm.press("B", "6")
    gm.click(gm.dialog.form.fields["words"].edit)
    gm.type("Drop it, Руки вверх")
    gm.press("Return")
    assert "“Drop it, Руки вверх”" in gm.log


@pytest.mark.parametrize(
    ("text", "count", "takes", "throw"),
    [
        ("7 0", 2, "sum", Throw((7, 10))), ("7+5", 2, "sum", Throw((7, 5))), ("12", 2, "sum", Throw(total=12)),
        ("10, 6 1", 3, "successes", Throw((10, 6, 1))), ("", 1, "sum", None),
    ],
)  # fmt: skip
def test_typed_dice(text, count, takes, throw):
    assert read_faces(text, Roll(id="", label="", count=count, sides=10, takes=takes, throw=None)) == throw


def test_a_distance_is_not_asked_for_while_digits_still_pick_actions(open_window):
    gm = open_window(Campaign.sample("pool", "en"))
    gm.press("A")
    assert gm.dialog.objection.text().startswith("First pick the action")
    gm.press("1")
    assert gm.dialog.objection.text().startswith("Still to answer")
