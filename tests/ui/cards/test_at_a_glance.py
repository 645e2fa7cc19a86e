"""Twelve characters are all in view at 1366×768, each with their wounds and counters."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from tests.support.crowds import crowd
from tracker.rules.commands.going_out import GoOut
from tracker.rules.record import replace
from tracker.ui.cards.card_face import Density
from tracker.ui.cards.gauges import with_how_out
from tracker.ui.widgets.spans import GAP, Span, width_of
from tracker.ui.widgets.theme import em
from tracker.wording.i18n import set_language

PRESETS = ["west", "pool", "vampire", "combined"]


def assert_condition_shows(spans, preset):
    gauges = [span for span in spans if span.look in ("pips", "bar", "track", "cell")]
    wounds = [span for span in spans if span.look == "chip" and span.tint == "harm"]
    assert len(gauges) >= (1 if preset == "pool" else 2)
    assert len(wounds) >= (0 if preset == "vampire" else 3)


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("preset", PRESETS)
def test_twelve_cards_fit_with_the_dialog_closed_and_open(open_window, preset, language):
    set_language(language)
    gm = open_window(crowd(preset, language))
    grid = gm.window.grid
    for _ in ("closed", "open"):
        assert len(grid.cards) == 12
        assert (grid.verticalScrollBar().maximum(), gm.window.order.verticalScrollBar().maximum()) == (0, 0)
        for card in grid.cards.values():
            assert grid.view.rect().contains(card.geometry())
            assert_condition_shows([span for row in card.rows for span in row], preset)
        if not gm.dialog:
            gm.press("Return")
    assert gm.window.width() == 1366


@pytest.mark.parametrize("preset", PRESETS)
def test_beside_the_map_twelve_rows_carry_wounds_and_counters(open_window, preset):
    set_language("ru")
    gm = open_window(crowd(preset, "ru"))
    order = gm.window.order
    order.show_condition(True)
    gm.settle()
    assert order.verticalScrollBar().maximum() == 0
    for row in range(12):
        assert_condition_shows([span for span, _ in order.drawn(row).spans], preset)


def test_six_keep_their_whole_cards(open_window):
    assert open_window().window.grid.density is Density.FULL


@pytest.mark.parametrize("preset", PRESETS)
def test_the_line_of_one_who_is_out_says_how(open_window, preset):
    gm = open_window(crowd(preset, "en", size=6))
    gone = next(one for one in gm.fight.characters.values() if one.id != gm.fight.active)
    gm.window.controller.run(GoOut(gone.id), {"fate": "fled"})
    assert gm.card(gone.name).text() == f"{gone.name} fled"


def test_one_who_is_out_is_a_line_until_selected(open_window):
    gm = open_window()
    gm.window.controller.edit(replace(gm.named("Bandit"), out=True))
    assert gm.card("Bandit").text() == "Bandit out" and gm.card("Bandit").height() < em(3.5)
    QTest.mouseClick(gm.card("Bandit"), Qt.MouseButton.LeftButton, pos=QPoint(3, 10))
    assert "Fatigue" in gm.card("Bandit").text()


def test_a_counter_is_changed_with_the_mouse_on_the_tightest_card(open_window):
    gm = open_window(crowd("west", "en", size=24))
    card = next(iter(gm.window.grid.cards.values()))
    assert gm.window.grid.density not in (Density.FULL, Density.COMPACT)
    before = card.character.trait("west", "stress")
    gm.click(card.spot("Stress"))
    gm.pick("Stress: one more")
    assert card.character.trait("west", "stress") == before + 1


def test_a_change_to_one_character_repaints_no_other_card(open_window):
    gm, painted = open_window(crowd("west", "en")), set()
    for card in gm.window.grid.cards.values():
        card.place_spots()
    gm.settle()

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.add(watched.character.name)
            return False

    watch = Watch()
    for card in gm.window.grid.cards.values():
        card.installEventFilter(watch)
    gm.window.controller.edit(gm.named("Bandit").with_traits("west", stress=2))
    gm.settle()
    assert painted == {"Bandit"}


def test_a_hover_outline_goes_with_the_click(open_window):
    gm = open_window()
    spot = gm.card("Bandit").spot("Posture and cover")
    plain = spot.grab().toImage()
    QCursor.setPos(spot.mapToGlobal(spot.rect().center()))
    QTest.mouseMove(gm.window.windowHandle(), spot.mapTo(gm.window, spot.rect().center()))
    gm.settle()
    assert spot.grab().toImage() != plain
    gm.click(spot)
    gm.press("Esc")
    assert spot.grab().toImage() == plain


@pytest.mark.parametrize("preset", PRESETS)
def test_cards_keep_their_columns_as_people_fall(open_window, preset):
    gm = open_window(crowd(preset, "en", size=8))
    gm.press("Return")
    lefts = {key: card.x() for key, card in gm.window.grid.cards.items()}
    for key in [key for key in lefts if key != gm.fight.active][:5]:
        gm.window.controller.run(GoOut(key))
        gm.settle()
        if gm.docked:
            assert {key: card.x() for key, card in gm.window.grid.cards.items()} == lefts


def test_the_line_of_one_who_is_out_keeps_their_name_whole(qapp):
    how = Span("incapacitated", "small")
    name = [Span("Court duellist")]
    both = width_of([*name, GAP, how])
    assert [len(with_how_out(name, how, width, may_wrap=True)) for width in (both, both - 1)] == [1, 2]


def test_cards_do_not_grow_again_in_mid_fight(open_window):
    gm = open_window(crowd("west", "en", size=10))
    gm.press("Return")
    density = gm.window.grid.density
    for key in [key for key in gm.fight.characters if key != gm.fight.active][:4]:
        gm.window.controller.edit(replace(gm.fight.characters[key], wounds=(), markers=(), out=True))
    gm.settle()
    assert gm.docked and gm.window.grid.density is density is not Density.FULL
