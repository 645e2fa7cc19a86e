"""The window on small screens and at every size of text."""

import pytest
from PySide6.QtCore import QSize

from tests.support.clipping import clipped, shortened
from tests.support.crowds import crowd
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.campaign import Campaign
from tracker.rules.presets import PRESETS
from tracker.ui.app.settings import TEXT_PERCENTS
from tracker.ui.widgets.theme import apply_theme
from tracker.wording.i18n import set_language

SIZES = (1093, 560), (1280, 640), (1366, 700)


def resized(gm, size):
    gm.window.resize(*size)
    gm.settle()
    return gm.window


def places(window):
    return [part.geometry() for part in (window.order, window.middle, window.side, *window.grid.cards.values())]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("preset", PRESETS)
def test_nothing_is_clipped_and_no_name_or_counter_is_shortened(open_window, preset, language):
    set_language(language)
    gm = open_window(Campaign.sample(preset, language))
    for size in SIZES:
        window = resized(gm, size)
        assert (window.size(), clipped(window)) == (QSize(*size), [])
        for card in window.grid.cards.values():
            assert not {card.face.name, *(gauge.name for gauge in card.face.gauges)} & set(shortened(card))


@pytest.mark.parametrize("percent", TEXT_PERCENTS)
@pytest.mark.parametrize("preset", ["combined", "vampire"])
def test_no_size_of_text_makes_the_window_larger_than_the_screen(qapp, open_window, preset, percent):
    set_language("ru")
    apply_theme(qapp, "dark", int(percent))
    gm = open_window(crowd(preset, "ru", size=9))
    for size in SIZES:
        window = resized(gm, size)
        assert (window.size(), clipped(window)) == (QSize(*size), [])
        for key in ("M", "F7", "Esc", "F7"):
            gm.press(key)
            assert window.size() == QSize(*size) and window.header.next.isVisible()


@pytest.mark.parametrize("preset", PRESETS)
def test_opening_an_action_moves_no_column_and_no_card(open_window, preset):
    gm = open_window(Campaign.sample(preset, "en"))
    for size in SIZES:
        before = places(resized(gm, size))
        gm.press("A")
        assert gm.docked and places(gm.window) == before
        gm.press("Esc")


def test_the_map_keeps_its_zoom_when_an_action_opens(open_window):
    gm = open_window()
    gm.press("F7")
    view = gm.window.maps.panel.view
    before = view.zoom, view.geometry()
    gm.press("A")
    assert gm.docked and (view.zoom, view.geometry()) == before


def test_a_first_start_is_maximised(launch):
    assert launch(demo="west").window.isMaximized()


def test_keys_are_in_tooltips_until_the_gm_asks_to_see_them(launch):
    gm = launch(demo="west")
    assert gm.window.header.add.text() == "Add" and "Ins" in gm.window.header.add.toolTip()
    gm.press("Ctrl+N")
    assert gm.dialog.confirm_button.text() == "Create" and "Enter" in gm.dialog.confirm_button.toolTip()
    gm.press("Esc")
    gm.menu("View", "Show keys")
    assert gm.window.header.add.text() == "Add · Ins"
    gm.press("Ctrl+N")
    assert gm.dialog.confirm_button.text() == "Create · Enter"
    gm.press("Esc")
