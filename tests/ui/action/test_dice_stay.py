"""Dice that are on show stay as they are, whatever else the GM fills in."""

import pytest

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add
from tracker.rules.questions import Throw


def standoff(open_window):
    campaign = Campaign.in_memory("Bridge", "combined")
    both = person("Bandit", thing("colt", "right"), side="opponents"), person("Ann", thing("colt", "right"))
    campaign.apply(Add(tuple((one, 1) for one in both)))
    return open_window(campaign)


def begin(gm, first):
    dice = {f"initiative.{key}": Throw((10 if one.name == first else 1,)) for key, one in gm.fight.characters.items()}
    assert gm.window.controller.run(Next(), dice)
    gm.act("shoot")
    gm.give("range", 10)


@pytest.fixture
def gm(open_window):
    """The bandit's roll brings Nice!, which Takt spends on dice."""
    gm = standoff(open_window)
    begin(gm, "Bandit")
    usual = gm.dialog.outcome.figures["pool"].value
    gm.give("roll", 20)
    assert gm.dialog.outcome.figures["pool"].value > usual
    return gm


def test_typing_the_defence_leaves_the_attack_that_takt_rolled(gm):
    rolled = gm.dialog.answers["hit"]
    gm.give("defence", 1)
    assert gm.dialog.answers["hit"] == rolled


def test_an_opponents_real_dice_are_kept_when_takt_has_bought_some_of_them(gm):
    dice = gm.dialog.outcome.figures["pool"].value
    gm.give("hit", " ".join("7" * dice))
    gm.give("defence", 1)
    assert gm.dialog.answers["hit"] == Throw((7,) * dice)


def test_a_pool_that_changes_and_changes_back_has_its_old_dice_until_the_gm_rolls_again(gm):
    rolled = gm.dialog.answers["hit"]
    gm.give("range", 35)
    assert len(gm.dialog.answers["hit"].faces) < len(rolled.faces)
    gm.give("range", 10)
    assert gm.dialog.answers["hit"] == rolled
    gm.click(gm.dialog.form.fields["hit"].clear)
    gm.press("Return")
    assert gm.dialog.answers["hit"] != rolled


def test_reinforcements_leave_the_initiative_that_is_typed_and_rolled(open_window):
    gm = standoff(open_window)
    gm.press("Return")
    gm.type("7")
    before = dict(gm.dialog.answers)
    gm.window.controller.run(Add(((person("Late", side="opponents"), 1),)))
    assert len(before) == 2 and before.items() < gm.dialog.answers.items()
    gm.press("Return")
    assert gm.fight.phase == "takt1"


def test_a_total_is_followed_by_the_sum_that_it_is(open_window):
    gm = standoff(open_window)
    gm.press("Return")
    gm.type("7")
    assert gm.dialog.form.focused.text().endswith("d10 +13 20")
    gm.press("Shift+F1")
    assert "d10 +13 +10 (Agility) + 3 (Wits)" in gm.dialog.result.text()


def test_a_correction_opens_on_the_last_of_the_real_dice(open_window):
    gm = standoff(open_window)
    begin(gm, "Ann")
    gm.give("roll", 11)
    gm.give("hit", 0)
    gm.press("Return", "Ctrl+R", "Return")
    assert gm.dialog.form.focused.question.id == "hit"


def test_a_player_is_told_where_their_defence_dice_come_from(gm):
    gm.give("hit", 3)
    gm.press("Shift+F1")
    assert "2 (50% of Reaction)" in gm.dialog.result.text()


def test_reinforcements_come_by_their_key_in_the_middle_of_an_attack(gm):
    before = dict(gm.dialog.answers)
    gm.press("Ins")
    gm.type("Late")
    gm.press("Return")
    assert gm.named("Late") and gm.dialog.answers == before
    gm.press("Esc", "Ins")
    assert gm.dialog.windowTitle() == "Add characters"


def test_a_pool_that_shrinks_loses_its_last_dice_and_one_that_grows_keeps_them_all(gm):
    gm.give("range", 35)
    gm.click(gm.dialog.form.fields["hit"].clear)
    gm.press("Return")
    few = gm.dialog.answers["hit"].faces
    gm.give("range", 10)
    many = gm.dialog.answers["hit"].faces
    gm.choose("cover")
    assert len(many) > len(few) and many[: len(few)] == few
    assert gm.dialog.answers["hit"].faces == many[:-2]


def test_cover_given_in_a_correction_takes_two_dice_off_and_rolls_a_place_that_shows(open_window):
    gm = standoff(open_window)
    begin(gm, "Bandit")
    gm.give("roll", 11)
    faces = (7, *[1] * (gm.dialog.outcome.figures["pool"].value - 1))
    gm.give("hit", " ".join(map(str, faces)))
    gm.give("defence", 0)
    gm.give("wound.location", 20)
    gm.press("Return", "Ctrl+R", "Return")
    gm.choose("cover")
    assert gm.dialog.answers["hit"] == Throw(faces[:-2])
    assert gm.dialog.draft.ready and gm.dialog.answers["wound.location"] != Throw((20,))


def test_a_few_successes_take_one_click(gm):
    gm.give("hit", 3)
    gm.click(gm.dialog.form.fields["defence"].few[1])
    assert gm.dialog.answers["defence"] == Throw(total=1)


def test_a_digit_typed_after_takts_dice_have_fallen_leaves_the_distance_alone(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), side="opponents", speed=15, accuracy=1), person("B")))
    gm.press("B")
    gm.type("90")
    gm.press("Return")
    gm.type("0")
    assert gm.dialog.answers["range"] == 90


def test_the_complaint_about_typed_dice_follows_the_pool(open_window):
    gm = standoff(open_window)
    begin(gm, "Ann")
    gm.give("hit", 40)
    dice = gm.dialog.outcome.figures["pool"].value
    gm.choose("cover")
    assert f"all {dice - 2} dice" in gm.dialog.objection.text()
