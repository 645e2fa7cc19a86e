import pytest

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.rules.west.deeds import Moved


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def moved(character):
    return character.deeds(Moved)[0].metres


def test_a_move_without_a_roll_takes_two_keys(gm):
    gm.press("Shift+K")
    gm.type("3,5")
    gm.press("Return")
    assert (gm.keys, moved(gm.named("A")), gm.named("A").posture, gm.active.name) == (2, 3.5, "kneeling", "B")


def test_a_rolled_move_with_two_purchases_takes_at_most_ten_keys(gm):
    gm.press("M")
    gm.type("18")
    gm.press("N", "1", "D", "1")
    gm.press(gm.key_of("buy_nice", "even_breath"), gm.key_of("buy_damnit", "shorter"), "Return")
    assert gm.keys <= 10
    assert (moved(gm.named("A")), gm.named("A").trait("west", "fatigue")) == (12, 0)


def test_real_dice_are_one_key_away(gm):
    gm.press("M", "Tab")
    gm.type("9 8")
    assert gm.dialog.form.fields["nice"].edit.text() == "2"


def test_an_ordinary_shot_with_its_wound_takes_four_keys(gm):
    gm.press("B", "Ctrl+3")
    gm.give("range", 10)
    gm.give("hit", 17)
    assert "medium" in gm.dialog.result.text().lower()
    gm.press("Return")
    assert (gm.keys, gm.dialog, [wound.severity for wound in gm.named("C").wounds]) == (4, None, ["medium"])


def test_the_mouse_alone_makes_a_rolled_move(gm):
    gm.click("Make a move")
    gm.click(gm.dialog.action_button)
    gm.pick("Sprint")
    for name in ("Damnit!: one more", "Damnit!: one more", "Stumble", "Fail", gm.dialog.confirm_button):
        gm.click(name)
    assert (gm.dialog, gm.keys, moved(gm.named("A")) < 49) == (None, 0, True) and "Stumble" in gm.log


def test_unspent_damnit_blocks_until_the_gm_rules(gm):
    gm.press("M", "D", "2", "Return")
    assert gm.dialog.objection.text() == "Spend 2 more Damnit!"
    gm.press("Ctrl+Return")
    assert gm.dialog is None
    assert "GM: overruled" in gm.log


def test_one_key_spends_a_players_tokens(gm):
    gm.press("Z", "D", "5", "P", "Return")
    assert gm.named("A").deeds(Moved)[0].action == "zigzag"


def test_what_cannot_be_done_says_why(open_window):
    gm = open_window(gunfight(person("A", spurs=1, agility=7), person("B", speed=1)))
    gm.press("Return")
    moves = [gm.dialog.choice.entry(action) for action in gm.dialog.choice.of_group("move")]
    assert [entry.note for entry in moves[:3]] == ["10 m", "16 m", "3.5 m"] and moves[6].refusal == "spurs"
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
