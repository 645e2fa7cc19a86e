"""The combined rules as a GM meets them: in the library and in the form for a newcomer."""

import pytest

from tracker.campaign import Campaign
from tracker.rules.presets import GAMES
from tracker.store.samples import ready_opponents
from tracker.ui.prepare.stock import games_of, key_traits, library_entries


@pytest.fixture
def gm(open_window):
    return open_window(Campaign.in_memory("Bridge", "combined"))


def test_ready_opponents_differ_in_the_figures_that_these_rules_use(gm):
    ready = {entry.value.name: entry.value for entry in library_entries(gm.window.controller)}
    pool = {name: one.trait("pool", "shooting") + one.trait("pool", "reaction") for name, one in ready.items()}
    assert pool["Saloon bruiser"] < pool["Bandit"] < pool["Gang leader"] < pool["Hired gun"]
    assert ready["Street thug"].trait("west", "agility") < ready["Knife thrower"].trait("west", "agility")


@pytest.mark.parametrize("game", GAMES)
def test_in_their_own_game_they_have_its_sheet_alone(gm, game):
    assert {tuple(one.sheets) for one in ready_opponents(gm.campaign.rules, game, "en")} == {(game,)}


def test_a_newcomer_is_not_asked_for_figures_that_the_table_and_initiative_replace(gm):
    asked = {key for _, key in key_traits(games_of(gm.campaign.rules, "combined"))}
    assert asked >= {"agility", "wits", "shooting", "reaction", "melee"} and not asked & {"speed", "accuracy"}
