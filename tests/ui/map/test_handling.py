"""Horses, doors and heaps of tokens under the GM's hand, and a map that stays as the GM left it."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QAbstractButton

from tests.support.map_hand import PLAIN, RIGHT, SHIFT, Hand, cm, line
from tests.support.scenes import gunfight
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.campaign import Campaign
from tracker.rules.commands import Next
from tracker.rules.items import Fixture
from tracker.rules.map.editing.edits import SetFixture
from tracker.rules.map.previews import after_move
from tracker.rules.map.sight import Survey
from tracker.wording.i18n import set_language


@pytest.mark.parametrize("keys", [PLAIN, SHIFT], ids=["moved", "put"])
def test_dropping_a_token_on_a_horse_offers_the_saddle(on_map, keys):
    gm, hand = on_map()
    gm.campaign.apply(SetFixture(Fixture("horse", ""), cm(8, 10)))
    hand.drag("A", (8, 10), modifiers=keys)
    hand.pick("Put in the saddle: A")
    assert gm.fight.horse_of(gm.named("A").id)


def test_each_token_on_one_point_can_be_reached(on_map):
    gm, hand = on_map(B=(20, 10), C=(20, 10))
    gm.campaign.apply(SetFixture(Fixture("horse", ""), cm(20, 10)))
    placed = hand.view.placed()
    assert [hand.view.token_under(QPointF(one.centre)).id for one in placed] == [one.token.id for one in placed]


def test_going_up_to_a_door_takes_a_gait_that_reaches(on_map):
    gm, hand = on_map(line("wall", (17, 2), (17, 18)), line("door", (17, 9.5), (17, 10.5)))
    hand.choose((17, 10), "A: Go up to it")
    pending, [door] = gm.window.controller.pending, hand.drawn("door")
    after = after_move(
        gm.campaign.rules, gm.campaign.preset, gm.fight, pending.actor, pending.command.action, pending.answers
    )
    assert pending.command.action != "walk"
    assert Survey(gm.campaign.rules, after).reaches(pending.actor, door.id)


def test_a_doors_menu_shows_and_changes_its_strength(on_map):
    gm, hand = on_map(line("door", (12, 3), (12, 5)))
    hand.click((12, 4), RIGHT)
    assert "✓ Flimsy" in hand.entries
    hand.pick("Very sturdy")
    assert gm.fight.fixtures[0].sturdiness == "massive"


def test_looking_at_a_fight_with_no_map_takes_no_step_and_keeps_redo(open_window):
    gm = open_window(gunfight())
    gm.campaign.apply(Next())
    gm.press("Ctrl+Z")
    steps = gm.campaign.step_name(), gm.campaign.step_name(redo=True)
    gm.press("F7")
    assert gm.window.middle.map
    gm.press("F7")
    assert (gm.campaign.step_name(), gm.campaign.step_name(redo=True), gm.fight.map) == (*steps, None)


def test_the_tools_fit_the_smallest_window_in_russian_and_an_action_keeps_the_zoom(open_window):
    set_language("ru")
    gm = open_window(Campaign.sample("west", "ru"))
    gm.window.resize(1093, 560)
    hand = Hand(gm)
    hand.panel.arrange()
    gm.settle()
    for button in hand.panel.findChildren(QAbstractButton):
        assert button.isVisible() and button.visibleRegion().boundingRect().width() >= button.sizeHint().width()
    before = hand.view.viewportTransform()
    gm.window.controller.open_action(gm.fight.active, "move")
    gm.settle()
    assert gm.docked and hand.view.viewportTransform() == before


def test_the_map_reopens_as_the_gm_left_it(launch, tmp_path):
    gm = launch()
    gm.session.move(Campaign.sample("west", "en"), tmp_path / "posse.takt")
    gm.settle()
    view = Hand(gm).view
    view.zoom_by(2, QPointF(50, 50))
    left = view.outlook
    gm.session.choose("theme", "light")
    gm.settle()
    assert gm.window.maps.panel.view.outlook == pytest.approx(left, abs=15)
    again = launch()
    assert again.window.middle.map and again.window.maps.panel.view.zoom == left[0]
    assert again.window.maps.panel.view.outlook == pytest.approx(left, abs=15)


def test_two_in_melee_are_drawn_side_by_side_and_each_is_clicked_where_they_stand(on_map):
    _, hand = on_map(B=(20, 10), C=(20.7, 10))
    left, right = (next(one for one in hand.view.placed() if one.token.name == name) for name in "BC")
    assert right.centre.x() - left.centre.x() >= left.body.deviceIndependentSize().width() / 2 - 1
    assert [hand.view.token_under(hand.spot(name)).name for name in "BC"] == ["B", "C"]
