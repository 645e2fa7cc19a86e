"""What the cards and the rows show without a click."""

import pytest
from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtWidgets import QWidget

from tests.support.crowds import crowd
from tracker.rules.character import Wound
from tracker.rules.commands.going_out import GoOut
from tracker.rules.record import replace
from tracker.ui.cards.card import Card
from tracker.ui.cards.parts import side_shape
from tracker.ui.widgets.theme import em
from tracker.wording.i18n import set_language

PRESETS = ["west", "pool", "vampire", "combined"]


def whole_in_view(grid):
    return [card for card in grid.cards.values() if grid.viewport().rect().contains(card.geometry())]


@pytest.mark.parametrize("preset", PRESETS)
def test_nine_cards_fit_the_commonest_laptop_and_more_a_large_screen(open_window, preset):
    set_language("ru")
    gm = open_window(crowd(preset, "ru", size=24, wounds=0))
    for size, count in (((1280, 640), 9), ((1920, 1000), 24)):
        gm.window.resize(*size)
        gm.settle()
        assert len(whole_in_view(gm.window.grid)) == count


def test_only_the_cards_in_view_exist(open_window):
    gm = open_window(crowd("west", "en", size=60, wounds=0))
    gm.press("End", "Home")
    assert len(gm.window.grid.findChildren(Card)) <= 15


@pytest.mark.parametrize("preset", PRESETS)
def test_beside_the_map_a_row_says_every_state_that_the_card_does(open_window, preset):
    gm = open_window(crowd(preset, "en", size=8))
    faces = {card.face.name: card.face for card in gm.window.grid.cards.values()}
    gm.press("F7")
    assert not gm.window.grid.isVisible()
    for row in map(gm.window.order.lines.row, range(8)):
        said, face = " | ".join(dict(row.states)), faces[row.name]
        assert all(chip.text in said for chip in face.chips if chip.tint != "new")
        assert all(gauge.name in said for gauge in face.gauges if gauge.value)


def test_a_large_screen_has_the_cards_beside_the_map(open_window):
    gm = open_window()
    gm.window.resize(1920, 1000)
    gm.press("F7")
    assert gm.window.middle.map.isVisible() and len(whole_in_view(gm.window.grid)) == 6


def test_severities_and_sides_differ_by_more_than_colour(open_window):
    gm = open_window()
    wounds = tuple(Wound("leg", severity, "left") for severity in ("light", "medium", "heavy"))
    gm.window.controller.edit(replace(gm.named("Bandit"), wounds=wounds))
    assert [chip.text for chip in gm.card("Bandit").face.chips[:3]] == ["left leg •", "left leg ••", "left leg •••"]
    disc, square, diamond = (side_shape(side, QRectF(0, 0, 9, 9)) for side in ("players", "opponents", "neutral"))
    assert disc != square != diamond != disc


@pytest.mark.parametrize("preset", PRESETS)
def test_one_who_is_out_is_a_line_that_says_how_until_selected(open_window, preset):
    gm = open_window(crowd(preset, "en", size=6))
    gone = next(one for one in gm.fight.characters.values() if one.id != gm.fight.active)
    gm.window.controller.run(GoOut(gone.id), {"fate": "fled"})
    card = gm.card(gone.name)
    assert card.text() == f"{gone.name}\nfled" and card.height() < em(4.5)
    gm.click(card.name)
    assert gm.card(gone.name).counters[0].isVisible()


def test_a_change_to_one_character_repaints_no_other_card(open_window):
    gm, painted = open_window(), set()

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.add(owners[watched])
            return False

    watch, cards = Watch(), gm.window.grid.cards.values()
    owners = {part: card.face.name for card in cards for part in (card, *card.findChildren(QWidget))}
    for part in owners:
        part.installEventFilter(watch)
    gm.window.controller.edit(gm.named("Bandit").with_traits("west", stress=2))
    gm.settle()
    assert painted == {"Bandit"}
