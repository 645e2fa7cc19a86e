"""A GM who owns the real rulebook writes its figures in, from the window alone."""

import pytest

from tests.support.forms import choose, tick
from tests.support.scenes import gunfight
from tests.ui.house.test_editor import add, control, fill, open_editor
from tracker.campaign import Campaign
from tracker.wording import words


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def shot(gm, metres):
    """The terms of a snap shot, and its chance to hit."""
    gm.act("snap_shot")
    gm.give("range", metres)
    outcome = gm.dialog.outcome
    gm.press("Esc")
    terms = {words(term.source): term.amount for term in outcome.figures["accuracy"].terms.terms}
    return terms, outcome.odds[0]().chances[0][1]


def test_the_distance_penalty_is_replaced_and_a_shots_sum_and_odds_follow(gm):
    terms, chance = shot(gm, 45)
    assert (sum(terms.values()), chance) == (10 - 2 - 6, pytest.approx(3 / 20))
    editor = open_editor(gm)
    editor.contents.go_to("west/modifiers/distance")
    gm.settle()
    gm.click(control(gm, "In force"))
    editor.contents.go_to("west/modifiers")
    gm.click("+ Add a modifier")
    fill(gm, "Name", "Long range")
    fill(gm, "By", "-1")
    gm.click(control(gm, "Depends on the distance"))
    fill(gm, "Over, m", "30")
    gm.click("Add · Enter")
    gm.press("Esc")
    terms, chance = shot(gm, 45)
    assert (terms["Long range"], sum(terms.values()), chance) == (-1, 10 - 2 - 1, pytest.approx(8 / 20))
    assert "Long range" not in shot(gm, 30)[0]


def test_a_level_of_fatigue_is_written_in(gm):
    open_editor(gm).contents.go_to("west/modifiers")
    gm.click("+ Add a modifier")
    fill(gm, "Name", "Winded")
    gm.click(control(gm, "Depends on the one who acts"))
    fill(gm, "Counter", "Fatigue")
    fill(gm, "Is over", "1")
    gm.click("Add · Enter")
    gm.press("Esc", "F")
    assert "Winded" not in shot(gm, 10)[0]
    gm.press("F")
    assert shot(gm, 10)[0]["Winded"] == -1


def test_an_item_is_given_a_modifier(gm):
    gm.window.controller.item_wanted.emit(gm.active.id, gm.active.items[0].id)
    gm.settle()
    gm.click("+ Modifier")
    choose(gm, "Changes", "Agility")
    tick(gm, "For whoever")
    gm.click("Save")
    assert [(one.figure, one.amount, one.against) for one in gm.active.items[0].modifiers] == [("agility", 1, True)]


@pytest.mark.parametrize(
    ("preset", "what", "table"),
    [("vampire", "a manoeuvre", "manoeuvres"), ("pool", "a row", "rows"), ("vampire", "a trait", "traits")],
)
def test_a_manoeuvre_a_row_and_a_trait_can_be_added(open_window, preset, what, table):
    gm = open_window(Campaign.sample(preset, "en"))
    open_editor(gm).contents.go_to(preset)
    add(gm, what, {"Name": "Our own"})
    gm.press("Esc")
    assert words(getattr(gm.campaign.rules[gm.campaign.preset.games[0]], table)["house_001"].name) == "Our own"
    if table == "traits":
        gm.press("E")
        fill(gm, "Our own", "4")
        gm.click("Save")
        assert 4 in [one.trait(preset, "house_001") for one in gm.fight.characters.values()]
