"""The main window's keys."""

import pytest

from tests.support.scenes import gunfight


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def test_space_passes_the_turn_again_once_someone_has_acted(gm):
    gm.card("B").spot("Fatigue: one more").setFocus()
    gm.press("M", "Return", "Space")
    assert (gm.named("B").trait("west", "fatigue"), gm.active.name) == (0, "C")


def test_the_menu_names_enter_as_the_buttons_do(gm):
    assert gm.window.menus.act.shortcut().toString() == "Enter"


def test_f10_goes_to_the_menus(gm):
    gm.press("F10")
    assert gm.window.menuBar().activeAction() is gm.window.menus.file.menuAction()
    gm.press("Esc")
