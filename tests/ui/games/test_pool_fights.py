"""The dice-pool and combined presets, played through the window."""

import pytest

from tests.rules.pool.duel import duel, gear
from tests.support.fight_driver import question
from tests.ui.action.test_typing_figures import pick_from_pad
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.wording.i18n import set_language


def pool_of(gm):
    return gm.dialog.outcome.figures["pool"]


def attack(gm):
    """Gives whatever the attack waits for, rolls it, and rules that any wound ends the target's fight."""
    if not gm.dialog:
        gm.press("F3")
    if (distance := question(gm.dialog.outcome, "range")) and distance.value != 6:
        gm.give("range", 6)
    if question(gm.dialog.outcome, "angle"):
        gm.choose("angle", "across")
    gm.press("R", "P", "R")
    if (out := question(gm.dialog.outcome, "wound.out")) and not out.value:
        gm.click(gm.dialog.form.fields["wound.out"].box)
    gm.press("Shift+Space" if gm.dialog.outcome.refusals else "Return")


@pytest.mark.parametrize(("preset", "language"), [("pool", "ru"), ("combined", "en")])
def test_the_sample_is_fought_to_the_end(open_window, preset, language):
    set_language(language)
    gm = open_window(Campaign.sample(preset, language))
    while gm.fight.phase != "initiative":
        gm.press("Space")
    for _ in range(80):
        if gm.fight.decided:
            break
        if gm.fight.phase == "initiative":
            gm.press("R", *["Return"] * bool(gm.dialog))
        elif gm.active.side == "players":
            attack(gm)
        else:
            gm.press("Shift+Space")
    gm.press("Return")
    assert gm.fight.status == "ended"
    assert [one.out for one in gm.fight.characters.values()] == [False, True] * 3


def test_an_ordinary_shot_takes_four_keys_and_the_distance(open_window):
    gm = open_window(Campaign.sample("pool", "en"))
    gm.press("A")
    gm.give("range", 15)
    assert pool_of(gm).value == 8
    gm.give("hit", 0)
    gm.press("Return")
    assert (gm.dialog, gm.keys, gm.active.name) == (None, 4, "Swift")
    assert "5 (Shooting) + 4 (Reaction) − 1 (range) = 8" in gm.log.replace("\xa0", " ")


def test_ticking_a_row_of_the_gms_puts_the_cursor_in_its_number_and_the_odds_follow(open_window):
    gm = open_window(Campaign.sample("pool", "en"))
    gm.press("A")
    gm.give("range", 5)
    before = gm.dialog.result.text()
    gm.press(gm.key_of("called_shot"))
    gm.type("3")
    assert (pool_of(gm).value, gm.dialog.answers["range"]) == (6, 5)
    assert gm.dialog.result.text() != before and before.startswith("To hit: ")
    gm.press("Esc")


@pytest.mark.parametrize("preset", ["pool", "combined"])
def test_a_penalty_token_given_by_its_key_costs_two_dice(open_window, preset):
    gm = open_window(Campaign.sample(preset, "en"))
    gm.press("J", "A")
    assert pool_of(gm).terms.terms[-1].amount == -2
    gm.press("Esc", "Shift+J")
    assert gm.active.trait("pool", "penalty_tokens") == 0


def test_a_sprint_from_the_action_dialog_shows_as_eight_dice_off_the_shot(open_window):
    gm = open_window(Campaign.sample("combined", "en"))
    gm.press("Shift+P")
    gm.type("12")
    gm.press("N")
    gm.type("1")
    gm.press("Return")
    while gm.active.name != "Kate Malone":
        gm.press("Space")
    gm.press("A")
    gm.give("range", 25)
    assert [term.amount for term in pool_of(gm).terms.terms] == [6, 5, -1, -8]
    gm.press("Esc")


def test_six_combined_cards_fit_a_laptop_screen(open_window):
    set_language("ru")
    gm = open_window(Campaign.sample("combined", "ru"))
    gm.window.resize(1366, 705)
    gm.settle()
    assert gm.window.grid.verticalScrollBar().maximum() == 0


def test_the_mouse_steps_the_distance_from_one_range_to_the_next(open_window):
    campaign = Campaign.in_memory("Yard", "pool")
    campaign.apply(Add(tuple((one, 1) for one in duel(gear("pistol", "right", range=10)).fight.characters.values())))
    gm = open_window(campaign)
    gm.press("R", "Return")
    seen = []
    for metres in ("2", "10", "20", "30", "20"):
        pick_from_pad(gm, "range", metres)
        seen.append((question(gm.dialog.outcome, "range").value, pool_of(gm).value))
    assert seen == [(2, 7), (10, 9), (20, 8), (30, 7), (20, 8)]
