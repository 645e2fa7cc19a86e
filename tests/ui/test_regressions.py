"""Faults that the monkey found, each in its shortest form."""

import pytest

from tracker.ui.window import dialogs


def test_the_cards_survive_a_resize_between_a_change_of_fight_and_their_own_redrawing(open_window):
    gm = open_window()
    grid = gm.window.grid
    gm.campaign.listeners.insert(0, lambda _: grid.resize(grid.width() - 10, grid.height()))
    gm.campaign.new_fight("Another", "west")
    assert grid.cards == {}


def test_a_window_can_be_made_anew_on_a_campaign_whose_history_has_become_unreadable(open_window):
    """A change of language or theme does so, and the fight on screen must stay there to be rescued."""
    campaign = open_window().campaign
    campaign.file.database.db.execute("DROP TABLE steps")
    window = open_window(campaign).window
    assert window.grid.cards
    assert not window.menus.undo.isEnabled()


@pytest.mark.parametrize("part", [dialogs.open_reference, dialogs.open_house_rules])
def test_the_rules_fall_back_on_the_game_in_play_when_a_filter_leaves_nothing_to_select(open_window, part):
    gm = open_window()
    part(gm.window.controller)
    contents = gm.dialog.contents
    contents.only_changed.click()
    contents.list.setCurrentItem(None)
    assert contents.path == "west"
