"""Faults that the monkey found, each in its shortest form."""


def test_the_cards_survive_a_resize_between_a_change_of_fight_and_their_own_redrawing(open_window):
    gm = open_window()
    grid = gm.window.grid
    gm.campaign.listeners.insert(0, lambda _: grid.resize(grid.width() - 10, grid.height()))
    gm.campaign.new_fight("Another", "west")
    assert grid.cards == {}
