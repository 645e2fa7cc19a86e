"""What stopped a GM in play."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.character import Marker
from tracker.rules.commands.edits import Add
from tracker.rules.record import replace
from tracker.ui.widgets.spans import lay_out
from tracker.ui.widgets.theme import em, metrics
from tracker.ui.window.initiative_list import status_lines
from tracker.wording.i18n import set_language


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def statuses(gm):
    model = gm.window.order.lines
    return {line.character.name: model.status(line) for line in model.lines}


def cards(gm):
    return [card.character.name for card in gm.window.grid.cards.values()]


def test_a_click_on_a_card_gives_it_the_keys_and_outlines_it(gm):
    QTest.mouseClick(gm.card("C"), Qt.MouseButton.LeftButton, pos=QPoint(4, 30))
    assert [gm.card(name).dashed for name in "ABC"] == [False, False, True]
    gm.press("F", "Esc")
    assert (gm.named("C").trait("west", "fatigue"), gm.card("C").dashed) == (1, False)


def test_a_row_of_the_list_has_the_characters_menu(gm):
    gm.press("Down")
    view, at = gm.window.order.viewport(), QPoint(30, 70)
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, view.mapToGlobal(at)))
    gm.pick("Out of the fight")
    assert gm.named("B").out


def test_declaring_moves_no_card_even_with_ties_and_someone_out(open_window):
    gm = open_window(
        gunfight(*(person(name, speed=speed) for name, speed in zip("ABCDE", (15, 12, 12, 9, 5), strict=True)))
    )
    gm.window.controller.edit(replace(gm.named("D"), out=True))
    before = cards(gm)
    gm.press("Ctrl+D")
    assert cards(gm) == before == ["A", "B", "C", "D", "E"]
    assert statuses(gm)["E"] == "Declares now"


def test_space_passes_the_turn_again_once_someone_has_acted(gm):
    gm.card("B").spot("Fatigue: one more").setFocus()
    gm.press("M", "Return", "Space")
    assert (gm.named("B").trait("west", "fatigue"), gm.active.name) == (0, "C")


def test_one_shot_down_in_a_tie_is_not_listed_as_merely_waiting(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right")), *(person(name, side="opponents") for name in "BCD")))
    gm.press("A", "W")
    gm.type("20")
    gm.press("Return", gm.key_of("wound.part"))
    gm.dialog.answer("wound.out", True)
    gm.press("Return")
    assert statuses(gm)["C"] == "Falling, but still acts"


def test_initiative_that_is_not_rolled_shows_no_figure_and_no_tie(open_window):
    campaign = Campaign.in_memory("Test", "combined")
    campaign.apply(Add(((person("A"), 2),)))
    model = open_window(campaign).window.order.lines
    assert {(model.figure(line), model.status(line)) for line in model.lines} == {("?", "Not rolled yet")}


def test_after_the_end_nobody_waits_and_enter_starts_the_next_fight(gm):
    gm.press("Ctrl+End", "Return")
    assert set(statuses(gm).values()) == {"Still standing"}
    assert gm.window.header.act.isVisible()
    gm.press("Return", "Return")
    assert gm.fight.status == "prepared"


def test_the_menu_names_enter_as_the_buttons_do(gm):
    assert gm.window.menus.act.shortcut().toString() == "Enter"


@pytest.mark.parametrize(("key", "title"), [("W", "Wound: A"), ("K", "Marker: A"), ("T", "Timed effect: A")])
def test_a_small_dialog_says_what_it_adds(gm, key, title):
    gm.press(key)
    assert gm.dialog.title.text() == title


def test_stowed_items_do_not_read_as_a_bonus(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), thing("knife"), thing("matches"))))
    assert "Knife, 1 more" in gm.card("A").text()


def test_the_log_gives_a_change_of_fatigue_its_sign(gm):
    gm.press("M", "2", "Return")
    assert "Fatigue 0 → 1: +1 (Run)" in gm.log


def test_a_shot_is_offered_at_a_foe_who_is_not_behind_cover(gm):
    gm.window.controller.edit(replace(gm.named("B"), cover="hidden"))
    gm.press("A")
    buttons = gm.dialog.form.fields["target"].buttons
    assert [(one.text(), one.isChecked()) for one in buttons] == [("B (behind cover) · Q", False), ("C · W", True)]


def test_acting_out_of_turn_shows_what_it_spends(gm):
    gm.window.controller.edit(gm.named("C").with_marker(Marker("reaction", "reaction")))
    gm.press("Down", "Down", "Return")
    assert "reaction" in gm.dialog.form.fields["interrupt"].box.currentText()


def test_a_simple_action_is_added_with_the_same_key_in_every_move(gm):
    gm.press("M")
    letters = set()
    for row in range(8):
        gm.dialog.pick(row)
        letters.add(gm.key_of("steps"))
    assert letters == {"V"}


def test_simple_actions_show_their_price_and_an_added_one_comes_into_view(gm):
    gm.press("M", "2")
    gm.dialog.resize(gm.dialog.width(), 560)
    gm.press("N", "4", "V")
    gm.pick("Door or window (from 2 Nice!)")
    assert not gm.dialog.form.fields["steps"].drop.visibleRegion().isEmpty()


def test_doors_described_on_the_spot_are_told_apart(gm):
    gm.press("H", "5", "Return", "H", "5", "Return")
    assert [thing.name.en for thing in gm.fight.fixtures] == ["Door", "Door 2"]
    assert gm.window.scene.text().startswith("SCENE")


def test_a_held_button_keeps_counting_metres(gm, qtbot):
    gm.press("M", "5")
    less = gm.dialog.form.fields["metres"].less
    QTest.mousePress(less, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: gm.dialog.answers.get("metres", 50) <= 48)
    QTest.mouseRelease(less, Qt.MouseButton.LeftButton)


def test_a_total_in_the_log_stays_with_its_sign(gm):
    gm.press("A", "Q")
    gm.type("2")
    gm.press("Return")
    assert "=\u00a012" in gm.window.log.document().toRawText()


def test_a_typed_die_replaces_the_rolled_one(gm):
    gm.press("A", "Q", "Return")
    gm.type("7")
    assert gm.dialog.answers["hit"].faces == (7,)


def test_a_rolls_modifier_is_named_and_the_fields_of_a_line_are_level(gm):
    gm.press("M")
    fields = gm.dialog.form.fields
    assert fields["roll"].terms.text() == "Modifier: +3 (Walk)"
    assert abs(fields["metres"].geometry().center().y() - fields["backward"].geometry().center().y()) <= 1


def test_the_dice_of_initiative_stand_in_a_column(open_window):
    campaign = Campaign.in_memory("Test", "combined")
    campaign.apply(Add(((person("A"), 1), (person("A longer name"), 1))))
    gm = open_window(campaign)
    gm.press("Return")
    assert len({field.faces.x() for field in gm.dialog.form.fields.values()}) == 1


def test_every_purchase_has_a_letter_and_every_action_a_place_in_the_dialog(gm):
    gm.press("M")
    dialog, purchases, listed = gm.dialog, 0, set()
    for row in range(dialog.list.count()):
        dialog.pick(row)
        letters = [one.key for key in ("buy_nice", "buy_damnit") for one in dialog.form.fields[key].buttons.values()]
        assert len(set(filter(None, letters))) == len(letters)
        purchases += len(letters)
    for key in ("F2", "F3", "F4", "F5", "F6"):
        gm.press(key)
        listed |= {entry.action.id for entry in dialog.list.entries}
    assert (purchases, listed) == (87, set(dialog.actions_by_id))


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
    gm = open_window(gunfight(*(person(f"N{index}", speed=20 - index) for index in range(12))))
    grid = gm.window.grid
    grid.verticalScrollBar().setValue(grid.verticalScrollBar().maximum())
    gm.settle()
    assert min(card.y() for card in grid.cards.values()) <= em(0.7)
    assert max(card.geometry().bottom() for card in grid.cards.values()) == grid.view.height() - 1


def test_the_dialog_shows_earlier_declarations_and_can_drop_its_own(gm):
    gm.press("Ctrl+D", "A", "1", "Return", "Space", "Return")
    assert "C: Snap shot → A" in gm.dialog.preview.board.text()
    gm.press("Esc")
    while (gm.active.name, gm.fight.phase) != ("C", "takt1"):
        gm.press("Space")
    gm.press("Return", "Shift+Space")
    assert gm.dialog is None and not gm.named("C").turn.plans and not gm.named("C").rounds_spent


def test_a_second_shot_at_a_runner_keeps_the_angle(gm):
    gm.press("M", "2", "N", "0", "Return", "A", "2")
    gm.press(gm.key_of("angle", 90), "1", "Return", "Space", "Return")
    assert (gm.active.name, gm.dialog.form.fields["angle"].question.value) == ("B", "90")
    assert "No roll" not in gm.log
    gm.press("Esc", "Space", "Space")
    assert (gm.fight.phase, gm.log.count("B does nothing")) == ("takt2", 0)


def test_the_wound_dialog_is_tall_enough_for_its_last_row(gm):
    gm.press("W")
    gm.press(gm.key_of("part", "arm"))
    assert gm.dialog.form.verticalScrollBar().maximum() == 0


def test_a_typed_newcomer_is_not_lost_when_others_are_added_first(gm):
    gm.press("N")
    gm.type("Nadia")
    gm.press("Ctrl+F")
    gm.type("cardsharp")
    gm.press("Return")
    assert gm.dialog.confirm_button.text().startswith("Add: Nadia")
    gm.press("Return")
    assert gm.dialog is None and len(gm.fight.characters) == 5 and gm.named("Nadia")


def test_a_new_fight_warns_of_a_party_that_has_no_sheets_for_it(gm):
    gm.press("Ctrl+End", "Return", "Ctrl+N")

    def warnings():
        return [one.text() for one in gm.dialog.findChildren(QLabel) if one.isVisible() and "No sheet" in one.text()]

    assert warnings() == []
    gm.press("Down")
    assert warnings() == ["No sheet for these rules, so they start with average figures: A"]


def test_f10_goes_to_the_menus(gm):
    gm.press("F10")
    assert gm.window.menuBar().activeAction() is gm.window.menus.file.menuAction()
    gm.press("Esc")


def test_a_long_status_takes_a_second_line_and_keeps_its_target(gm):
    room = metrics(0.9).horizontalAdvance("Выстрел навскидку →") + 2
    assert status_lines("Выстрел навскидку → Тощий Сэм", room) == ["Выстрел навскидку →", "Тощий Сэм"]
    assert status_lines("Ждёт очереди", room) == ["Ждёт очереди"]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("preset", ["west", "vampire", "pool", "combined"])
def test_no_stowed_item_crowds_out_the_rounds_of_a_held_weapon(open_window, preset, language):
    set_language(language)
    gm = open_window(Campaign.sample(preset, language))
    cut = [
        span.text
        for card in gm.window.grid.cards.values()
        for span, rect in lay_out(card.rows, QRect(0, 0, em(16.5), 0))[0]
        if span.look == "text" and metrics().horizontalAdvance(span.text) > rect.width()
    ]
    assert cut == []


def test_an_edit_on_the_last_page_moves_no_card(open_window):
    gm = open_window(gunfight(*(person(f"N{index}", speed=20 - index) for index in range(12))))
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
    assert gm.named("N11").trait("west", "fatigue") == 1 and moves == []
