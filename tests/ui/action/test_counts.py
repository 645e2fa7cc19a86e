"""What usual things cost a GM who has only the mouse, and the tokens that they need not give."""

import pytest

from tests.support.by_mouse import decided_by_the_gm, gm_hit, gm_miss, run_by_mouse
from tests.support.standard_turns import west_campaign
from tracker.rules.memories import LastTarget
from tracker.rules.west.deeds import Moved


def counts(gm):
    return tuple(gm.dialog.form.fields[token].question.value for token in ("nice", "damnit"))


def test_a_run_with_three_purchases_takes_at_most_seven_clicks(open_window):
    gm = open_window(west_campaign())
    assert run_by_mouse(gm) <= 7 and gm.keys == 0
    bill = gm.named("Bill")
    assert (bill.deeds(Moved)[0].action, bill.deeds(Moved)[0].metres) == ("run", 22)
    assert "Nice! 2, Damnit! 1" in gm.log


def test_a_miss_takes_three_clicks_and_a_round(open_window):
    gm = open_window(decided_by_the_gm())
    assert gm_miss(gm) <= 3 and gm.keys == 0
    assert (gm.named("Bill").rounds_spent, gm.named("Kid").wounds) == (1, ())
    assert gm.named("Bill").memory(LastTarget).target == gm.named("Kid").id


def test_a_hit_takes_six_clicks(open_window):
    gm = open_window(decided_by_the_gm())
    assert gm_hit(gm) <= 6 and gm.keys == 0
    assert [(wound.part, wound.side, wound.severity) for wound in gm.named("Kid").wounds] == [("leg", "left", "medium")]


def test_the_arrows_pass_over_a_miss_and_the_headers_button_fires_nothing(open_window):
    gm = open_window(decided_by_the_gm())
    gm.press("A", "Right")
    gm.click(gm.window.header.next)
    assert gm.dialog.answers["result"] == "miss" and gm.named("Bill").rounds_spent == 0


def test_an_opponents_tokens_are_rolled_before_the_gm_decides(open_window):
    gm = open_window(decided_by_the_gm())
    gm.press("Space", "A")
    assert gm.dialog.draft.has_dice and not gm.dialog.form.baskets
    gm.click("Miss")
    assert gm.named("Sam").rounds_spent == 1


def test_a_purchase_brings_its_tokens_and_takes_them_away_again(open_window):
    gm = open_window(west_campaign())
    gm.press("M", "E", "Q", "H")
    assert counts(gm) == (3, 1) and gm.dialog.draft.ready
    for basket, purchase in (("buy_nice", "reaction"), ("buy_nice", "farther"), ("buy_damnit", "worry")):
        gm.click(gm.dialog.form.fields[basket].buttons[purchase].less)
    assert counts(gm) == (0, 0) and not {"nice", "damnit"} & gm.dialog.answers.keys()


def test_a_purchase_brings_no_tokens_beyond_a_roll_or_a_typed_count(open_window):
    gm = open_window(west_campaign())
    gm.press("M", "N", "1", "E")
    assert counts(gm) == (1, 0) and not gm.dialog.draft.ready
    gm.give("roll", 2)
    gm.press("Q")
    assert counts(gm)[0] == 0 and not gm.dialog.draft.ready


def test_an_opponents_purchase_brings_its_tokens_in_place_of_a_roll(open_window):
    gm = open_window(west_campaign())
    gm.press("Space", "Z", "H")
    assert counts(gm) == (0, 1) and gm.dialog.draft.ready and not gm.dialog.draft.has_dice


def test_no_tokens_typed_means_none(open_window):
    gm = open_window(west_campaign())
    gm.act("sprint")
    assert gm.dialog.objection.text() == "With no roll there are no tokens"
    gm.press("Return")
    assert gm.named("Bill").deeds(Moved)[0].action == "sprint" and "Nice! 0, Damnit! 0" in gm.log


@pytest.mark.parametrize("take", [lambda gm: gm.press("Return"), lambda gm: gm.click("25 m, as for the others")])
def test_a_distance_given_for_another_is_only_offered_and_taken_with_one_input(open_window, take):
    gm = open_window(west_campaign())
    gm.press("B")
    gm.give("range", 25)
    gm.give("hit", 1)
    gm.press("Return")
    while gm.active.name != "Ann":
        gm.press("Space")
    gm.press("B")
    assert gm.dialog.form.fields["range"].question.value is None
    take(gm)
    assert gm.dialog.answers == {"range": 25} and gm.dialog.form.focused.question.id == "hit"
