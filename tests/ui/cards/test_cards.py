"""What a card shows, and where it stands."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtTest import QTest

from tests.rules.vampire.vampires import kindred
from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.commands import Act, Next
from tracker.rules.commands.edits import Add
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.ui.widgets.theme import em


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def cards(gm):
    return [card.character.name for card in gm.window.grid.cards.values()]


def test_a_click_on_a_card_gives_it_the_keys_and_outlines_it(gm):
    QTest.mouseClick(gm.card("C"), Qt.MouseButton.LeftButton, pos=QPoint(4, 30))
    assert [gm.card(name).property("mark") or "" for name in "ABC"] == ["active", "", "selected"]
    gm.press("F", "Esc")
    assert (gm.named("C").trait("west", "fatigue"), gm.card("C").property("mark")) == (1, "")


def test_declaring_moves_no_card_even_with_ties_and_someone_out(open_window):
    gm = open_window(
        gunfight(*(person(name, speed=speed) for name, speed in zip("ABCDE", (15, 12, 12, 9, 5), strict=True)))
    )
    gm.window.controller.edit(replace(gm.named("D"), out=True))
    before = cards(gm)
    gm.press("Ctrl+D")
    assert cards(gm) == before == ["A", "B", "C", "D", "E"]
    assert (gm.active.name, gm.fight.phase) == ("E", "declare")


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
    assert max(card.geometry().bottom() for card in grid.cards.values()) == grid.viewport().height() - 1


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


def test_with_an_attack_open_only_a_name_an_emblem_or_a_row_picks_the_target(gm):
    def target():
        asked = next(one for one in gm.window.controller.pending.outcome.questions if one.id == "target")
        return gm.fight.characters[int(asked.value)].name

    gm.act("snap_shot")
    gm.click(gm.card("B").name)
    gm.click(gm.card("C").spot("Fatigue: one more"))
    QTest.mouseClick(gm.card("C"), Qt.MouseButton.LeftButton, pos=QPoint(4, 30))
    assert (target(), gm.named("C").trait("west", "fatigue"), gm.card("B").property("mark")) == ("B", 1, "target")
    gm.click(gm.card("C").emblem)
    assert target() == "C"
    order = gm.window.order
    QTest.mouseClick(order.viewport(), Qt.MouseButton.LeftButton, pos=order.visualRect(order.lines.index(1)).center())
    assert target() == "B"


def test_an_ally_who_waits_steps_in_while_an_attack_is_open(open_window):
    campaign = Campaign.in_memory("Alley", "vampire")
    cast = kindred("A", wits=5), kindred("B"), replace(kindred("C"), side="opponents")
    campaign.apply(Add(tuple((one, 1) for one in cast)))
    a, b, c = campaign.fight.characters
    campaign.apply(Next(), {f"initiative.{key}": Throw((die,)) for key, die in ((a, 10), (b, 6), (c, 1))})
    while campaign.fight.phase == "declare":
        campaign.apply(Next())
    campaign.apply(Act(a, "wait"), waive=True)
    gm = open_window(campaign)
    gm.press("A")
    assert gm.window.controller.pending.actor == b
    gm.click(gm.card("A").spot("step in"))
    assert gm.window.controller.pending.actor == a


def test_a_click_on_a_round_spends_it_and_one_on_its_place_loads_it(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right")), person("B", thing("winchester", "both"))))

    def click_at(x):
        QTest.mouseClick(pips, Qt.MouseButton.LeftButton, pos=QPoint(x, 5))
        return gm.named("A").items[0].weapon.rounds

    pips = gm.card("A").hands[0].pips
    assert [click_at(2), click_at(2), click_at(pips.width() - 2)] == [5, 4, 5]
    full = gm.named("B").items[0].weapon.rounds
    for step in ("one more", "one less"):
        gm.click(gm.card("B").spot(f"Rounds: {step}"))
    assert gm.named("B").items[0].weapon.rounds == full - 1


def test_what_is_stowed_is_one_click_away(open_window):
    gm = open_window(gunfight(person("A", thing("knife"), thing("matches"))))
    gm.click(gm.card("A").spot("2 things"))
    gm.pick("Knife")
    assert "Knife" in gm.dialog.windowTitle()
    gm.press("Esc")


def test_the_names_tooltip_has_the_main_traits(gm):
    name = gm.card("B").name
    QTest.mouseMove(gm.window.windowHandle(), name.mapTo(gm.window, name.rect().center()))
    gm.settle()
    assert f"Speed {gm.named('B').trait('west', 'speed')}" in name.toolTip().replace("\xa0", " ")
