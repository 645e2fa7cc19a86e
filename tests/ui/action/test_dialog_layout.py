"""What the action dialog shows, and where."""

from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.rules.presets import PRESETS
from tracker.ui.action.fields.field import Caption, width_of
from tracker.ui.keys import GROUP_KEYS
from tracker.wording.i18n import set_language

MAXIMISED = 1366, 705


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def in_russian(open_window, preset):
    set_language("ru")
    gm = open_window(Campaign.sample(preset, "ru"))
    gm.window.resize(*MAXIMISED)
    gm.settle()
    return gm


def test_a_run_with_its_purchases_fits_a_laptop_beside_the_cards_and_the_last_log_lines(open_window):
    gm = in_russian(open_window, "west")
    gm.press("M", "N", "2", "D", "1", "Q", "W", "X")
    dialog, grid = gm.dialog, gm.window.grid
    assert [len(dialog.form.fields[key].stops()) for key in ("buy_nice", "buy_damnit")] == [5, 8]
    assert [area.verticalScrollBar().maximum() for area in (dialog.form, dialog.preview, grid)] == [0, 0, 0]
    assert len(grid.cards) == 6 and grid.isVisible() and not gm.window.log.isVisible()
    assert gm.window.log_tail.isVisible() and gm.window.log_tail.events == gm.campaign.log()[-3:]
    assert (gm.window.width(), gm.window.height()) == MAXIMISED


@pytest.mark.parametrize("preset", PRESETS)
def test_in_no_action_does_one_thing_cover_another_or_stand_outside_the_dialog(open_window, preset):
    gm = in_russian(open_window, preset)
    for action in gm.campaign.preset.actions(gm.campaign.rules):
        gm.window.controller.open_action(gm.active.id, action.id)
        gm.dialog.unfold()
        form, actions = gm.dialog.form, gm.dialog.list
        tiles = [tile for tile in (*actions.tabs.values(), *actions.tiles) if tile.isVisible()]
        assert all(actions.rect().contains(tile.geometry()) for tile in tiles), action.id
        for field in form.in_order:
            places = field.places()
            assert not any(one.intersects(other) for one, other in combinations(places, 2)), field.text()
            assert all(field.rect().contains(place) for place in places), field.text()
            captions = (part for part in field.parts if isinstance(part, Caption) and part.scale == 1)
            assert all(width_of(caption) <= field.width() for caption in captions), field.text()
            assert form.body.rect().contains(field.geometry())


@pytest.mark.parametrize(("key", "title"), [("W", "Wound: A"), ("K", "Marker: A"), ("T", "Timed effect: A")])
def test_a_small_dialog_says_what_it_adds(gm, key, title):
    gm.press(key)
    assert gm.dialog.title.text() == title


def test_a_held_button_keeps_counting_metres(gm, qtbot):
    gm.act("sprint")
    less = gm.dialog.form.fields["metres"].less
    QTest.mousePress(less, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: gm.dialog.answers.get("metres", 50) <= 48)
    QTest.mouseRelease(less, Qt.MouseButton.LeftButton)


def test_a_rolls_modifier_is_named(gm):
    gm.act("walk")
    assert gm.dialog.form.fields["roll"].text().endswith("2d10 +3 +3 (Walk)")


def test_the_dice_of_initiative_stand_in_a_column(open_window):
    campaign = Campaign.in_memory("Test", "combined")
    campaign.apply(Add(((person("A"), 1), (person("A longer name"), 1))))
    gm = open_window(campaign)
    gm.press("Return")
    assert len({field.faces.x() for field in gm.dialog.form.fields.values()}) == 1


def test_every_action_is_reached_by_its_groups_key(gm):
    actions, met = list(gm.campaign.preset.actions(gm.campaign.rules)), set()
    for action in actions:
        gm.press(GROUP_KEYS[action.group])
        met.add(gm.dialog.action)
    for group in {action.group for action in actions}:
        for _ in (action for action in actions if action.group == group):
            gm.press(GROUP_KEYS[group])
            met.add(gm.dialog.action)
    assert met == {action.id for action in actions}


def test_a_rare_question_shows_on_request_and_stays_once_answered(gm):
    gm.press("M")
    assert "terrain" not in gm.dialog.form.fields
    gm.choose("terrain", "stairs")
    gm.press("Shift+I")
    assert gm.dialog.form.fields["terrain"].question.value == "stairs" and not gm.dialog.shown.unfolded


def test_a_declaration_can_be_dropped_from_its_dialog(gm):
    gm.press("Ctrl+D", "B", "Return")
    while (gm.active.name, gm.fight.phase) != ("C", "takt1"):
        gm.press("Space")
    gm.click("Drop it")
    assert gm.dialog is None and not gm.named("C").turn.plans and not gm.named("C").rounds_spent


def test_the_ruling_never_stands_where_another_button_stood(gm):
    gm.press("M")
    buttons = [button.geometry() for button in (gm.dialog.roll_button, gm.dialog.confirm_button)]
    buttons = [place.translated(gm.dialog.foot.pos()) for place in buttons]
    gm.press("D", "3")
    ruling = gm.dialog.waive_button
    assert ruling.isVisible() and not any(map(ruling.geometry().translated(gm.dialog.foot.pos()).intersects, buttons))


def test_a_change_of_language_or_theme_leaves_the_timeline_off(launch):
    gm = launch(demo="west")
    gm.press("Ctrl+T")
    for key, value in (("theme", "light"), ("language", "ru")):
        before = gm.window
        gm.session.choose(key, value)
        gm.settle()
        assert gm.window is not before and gm.window.timeline.isHidden()


def test_only_a_game_that_has_a_timeline_shows_one(gm):
    gm.campaign.new_fight("Alley", "vampire")
    assert gm.window.timeline is None and not gm.window.show_timeline.isVisible()


def test_the_title_names_the_target_once_the_form_has_to_scroll(gm):
    gm.window.resize(1366, 600)
    gm.press("A", "Ctrl+3", "N", "1", "D", "1")
    assert gm.dialog.form.verticalScrollBar().maximum() > 0 and gm.dialog.title.text() == "A → C"


def test_the_last_log_lines_are_left_out_while_the_log_itself_is_in_view(gm):
    gm.press("M")
    room = gm.window.grid.geometry()
    assert not gm.window.log.isVisible() and not gm.window.log_tail.blank
    gm.press("Return")
    assert gm.window.log.isVisible() and gm.window.log_tail.blank and gm.window.grid.geometry() == room


def test_the_timeline_takes_the_height_that_the_cards_leave_empty(open_window):
    gm = in_russian(open_window, "west")
    gm.press("M")
    gm.settle()
    assert len(gm.window.timeline.lanes) == 6 and gm.window.grid.verticalScrollBar().maximum() == 0


def test_a_tall_form_lists_only_what_takt_has_bought_until_the_gm_takes_it_over(open_window):
    set_language("ru")
    gm = open_window(gunfight(person("A", thing("colt", "right"), side="opponents", speed=15), person("B")))
    gm.window.resize(*MAXIMISED)
    gm.press("A")
    gm.give("range", 10)
    gm.give("roll", 2)
    gm.give("hit", 20)
    basket = gm.dialog.form.fields["buy_damnit"]
    assert {button.offer.id for button in basket.stops()} == set(basket.question.value) != set()
    assert gm.dialog.form.verticalScrollBar().maximum() == 0
    gm.click(basket.stops()[0].less)
    assert len(basket.stops()) == len(basket.question.offers)
