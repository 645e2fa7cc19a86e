"""What a card shows, and where it stands."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtTest import QTest

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.rules.record import replace
from tracker.ui.cards.card_face import Density
from tracker.ui.widgets.spans import lay_out
from tracker.ui.widgets.theme import em, metrics
from tracker.wording.i18n import set_language


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def cards(gm):
    return [card.character.name for card in gm.window.grid.cards.values()]


def test_a_click_on_a_card_gives_it_the_keys_and_outlines_it(gm):
    QTest.mouseClick(gm.card("C"), Qt.MouseButton.LeftButton, pos=QPoint(4, 30))
    assert [gm.card(name).dashed for name in "ABC"] == [False, False, True]
    gm.press("F", "Esc")
    assert (gm.named("C").trait("west", "fatigue"), gm.card("C").dashed) == (1, False)


def test_declaring_moves_no_card_even_with_ties_and_someone_out(open_window):
    gm = open_window(
        gunfight(*(person(name, speed=speed) for name, speed in zip("ABCDE", (15, 12, 12, 9, 5), strict=True)))
    )
    gm.window.controller.edit(replace(gm.named("D"), out=True))
    before = cards(gm)
    gm.press("Ctrl+D")
    assert cards(gm) == before == ["A", "B", "C", "D", "E"]
    assert (gm.active.name, gm.fight.phase) == ("E", "declare")


def test_stowed_items_do_not_read_as_a_bonus(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), thing("knife"), thing("matches"))))
    assert "Knife, 1 more" in gm.card("A").text()


@pytest.mark.parametrize("preset", ["pool", "vampire", "combined"])
def test_no_card_moves_with_the_initiative_or_when_someone_goes_out(open_window, preset):
    gm = open_window(Campaign.sample(preset, "en"))
    before = cards(gm)
    while gm.fight.phase != "initiative":
        gm.press("Shift+Space")
    assert cards(gm) == before
    gm.press("R", "X")
    assert cards(gm) == before


def test_scrolled_to_the_last_row_the_grid_still_shows_the_row_before(open_window):
    gm = open_window(gunfight(*(person(f"N{index}", speed=max(20 - index, 1)) for index in range(40))))
    grid = gm.window.grid
    grid.verticalScrollBar().setValue(grid.verticalScrollBar().maximum())
    gm.settle()
    assert min(card.y() for card in grid.cards.values()) <= em(0.7)
    assert max(card.geometry().bottom() for card in grid.cards.values()) == grid.view.height() - 1


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("preset", ["west", "vampire", "pool", "combined"])
def test_no_stowed_item_crowds_out_the_rounds_of_a_held_weapon(open_window, preset, language):
    set_language(language)
    gm = open_window(Campaign.sample(preset, language))
    cut = [
        span.text
        for card in gm.window.grid.cards.values()
        for span, rect in lay_out(card.face.rows(Density.FULL, em(18.2)), QRect(0, 0, em(16.5), 0))[0]
        if span.look == "text" and metrics().horizontalAdvance(span.text) > rect.width()
    ]
    assert cut == []


def test_an_edit_on_the_last_page_moves_no_card(open_window):
    gm = open_window(gunfight(*(person(f"N{index}", speed=max(20 - index, 1)) for index in range(40))))
    gm.press("End")
    moves = []

    class Watch(QObject):
        def eventFilter(self, watched, event):
            moves.extend([watched] * (event.type() == QEvent.Type.Move))
            return False

    watch = Watch()
    for card in gm.window.grid.cards.values():
        card.installEventFilter(watch)
    gm.press("F")
    assert gm.named("N39").trait("west", "fatigue") == 1 and moves == []


def test_bringing_someone_back_after_the_roll_asks_for_their_die(open_window):
    campaign = Campaign.in_memory("Test", "pool")
    campaign.apply(Add(((person("A"), 1), (replace(person("B"), out=True), 1))))
    gm = open_window(campaign)
    gm.press("R", "Down", "X")
    gm.finish()
    assert not gm.named("B").out and "B rolls initiative" in gm.log


def test_while_a_target_is_asked_for_a_click_anywhere_on_a_card_or_a_row_picks_it(gm):
    gm.act("snap_shot")
    gm.click(gm.card("C").spot("Fatigue: one more"))
    assert gm.window.controller.pending.answers["target"] == str(gm.named("C").id)
    assert gm.named("C").trait("west", "fatigue") == 0
    order = gm.window.order
    QTest.mouseClick(order.viewport(), Qt.MouseButton.LeftButton, pos=order.visualRect(order.lines.index(1)).center())
    assert gm.window.controller.pending.answers["target"] == str(gm.named("B").id)
