import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QShortcut, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign

ODD = 'Ёжик <b>&"O\'Neil"'


def listed(gm):
    model = gm.window.order.lines
    return [(line.character.name, model.status(line)) for line in model.lines]


def restart(gm, open_window):
    path = gm.campaign.path
    gm.window.close()
    gm.campaign.close()
    return open_window(Campaign.open(path))


def test_two_turns_survive_a_restart_and_undo_crosses_it(open_window, tmp_path):
    gm = open_window(gunfight(path=tmp_path / "Кампания" / "игра.takt"))
    start = gm.fight
    for _ in range(2):
        gm.press("M", "Return")
        gm.press("Shift+P", "D", "1", "P", "Return")
        gm.click("Next: ")
        gm.press("Space")
    gm.click(gm.card("A").spot("Stress: one more"))
    played, log = gm.fight, gm.log
    assert (played.turn, gm.named("A").trait("west", "fatigue"), gm.named("A").trait("west", "stress")) == (3, 2, 1)
    gm = restart(gm, open_window)
    assert (gm.fight, gm.log) == (played, log)
    assert gm.window.menus.undo.text() == "Undo: A, Stress: 0 → 1"
    gm.press(*["Ctrl+Z"] * 9)
    assert gm.fight == start
    gm = restart(gm, open_window)
    gm.press(*["Ctrl+Y"] * 9)
    assert (gm.fight, gm.log) == (played, log)


def test_a_deleted_character_comes_back_whole_after_a_restart(open_window, tmp_path):
    gm = open_window(gunfight(path=tmp_path / "a.takt"))
    gm.press("Return", "Return", "W", "Return")
    before = gm.fight
    gm.press("Del")
    assert len(gm.fight.characters) == 2
    gm = restart(gm, open_window)
    gm.press("Ctrl+Z")
    assert gm.fight == before


def test_three_who_tie_are_marked_and_keep_their_order_after_reopening(open_window, tmp_path):
    gm = open_window(gunfight(*(person(name) for name in "CAB"), path=tmp_path / "a.takt"))
    gm.press("W", "Return", "Space")
    gm = restart(gm, open_window)
    assert listed(gm) == [("C", "Does nothing"), ("A", "Acts now"), ("B", "Has not acted")]
    assert all(line.tied for line in gm.window.order.lines.lines)


def test_an_expired_effect_returns_with_undo_and_expires_once_more(open_window):
    gm = open_window(gunfight())
    gm.press("Down", "T")
    gm.type("Smoke")
    gm.press("Return")
    while gm.fight.active != gm.named("B").id:
        gm.press("Space")
    assert "Smoke · 1" in gm.card("B").text()
    while gm.fight.effects:
        gm.press("Space")
    assert "Smoke" not in gm.card("B").text()
    gm.press("Ctrl+Z")
    assert "Smoke · 1" in gm.card("B").text()
    gm.press("Ctrl+Y")
    assert gm.log.count("“Smoke” ends") == 1


def test_a_reset_in_turn_four_is_one_undo_step(open_window):
    gm = open_window(gunfight())
    while gm.fight.turn < 4:
        gm.press("M", "Return")
    before = gm.fight
    next(action for action in gm.window.menus.fight.actions() if action.text().startswith("Reset")).trigger()
    assert (gm.fight.turn, gm.named("A").trait("west", "fatigue")) == (1, 0)
    gm.press("Ctrl+Z")
    assert gm.fight == before


def test_a_row_is_dragged_to_a_new_place(open_window):
    gm = open_window(gunfight())
    gm.press("Return", "Return")
    view = gm.window.order
    start, end = (view.visualRect(view.lines.index(row)).center() for row in (2, 1))
    QTest.mousePress(view.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(view.viewport(), end)
    QTest.mouseRelease(view.viewport(), Qt.MouseButton.LeftButton, pos=end)
    assert listed(gm) == [("A", "→ Takt 2: Walk, 5 m more"), ("C", "Has not acted"), ("B", "Acts now")]
    gm.press("Return")
    assert gm.dialog.windowTitle() == "B"
    gm.press("Esc")
    gm.click("Own order")
    assert [name for name, _ in listed(gm)] == ["A", "B", "C"]


def test_with_everybody_out_next_gives_a_message(open_window):
    gm = open_window(gunfight(person("A")))
    gm.press("Space", "X", "Space")
    assert gm.dialog.text() == "Everybody is out of the fight"


def test_six_cards_fit_and_among_more_the_active_one_stays_in_view(open_window):
    gm = open_window()
    view = gm.window.grid.viewport().rect()
    assert sum(view.contains(card.geometry()) for card in gm.window.grid.cards.values()) == 6
    gm.window.close()
    gm = open_window(gunfight(*(person(f"N{number}", speed=1 + number * 7 % 30) for number in range(25))))
    for _ in range(25):
        assert gm.window.grid.viewport().rect().contains(gm.card(gm.active.name).geometry())
        gm.press("Space")


def test_a_card_is_edited_in_place(open_window):
    gm = open_window(gunfight())
    gm.click(gm.card("B").about)
    gm.pick("Prone")
    gm.click(gm.card("B").more)
    gm.pick("Wound")
    gm.press(gm.key_of("part", "leg"))
    gm.press(gm.key_of("tag", "limp"), "Return")
    assert "prone" in gm.card("B").text()
    gm.click(gm.card("B").spot("#limp (right) · light"))
    gm.pick("Clear")
    gm.click(gm.card("B").spot("Colt"))
    gm.pick("Put on the ground")
    gm.click("Scene")
    gm.click(gm.window.scene.ground.buttons[0])
    gm.pick("Give to: C")
    assert (gm.named("B").wounds, len(gm.named("C").items)) == ((), 3)


def test_space_presses_a_focused_button_and_does_not_pass(open_window):
    gm = open_window(gunfight())
    gm.card("B").spot("Fatigue: one more").setFocus()
    gm.press("Space", "Return")
    assert (gm.named("B").trait("west", "fatigue"), gm.active.name) == (2, "A")


@pytest.mark.parametrize("name", [ODD, "=1+1", "{who}[*]"])
def test_a_name_stays_text_everywhere(open_window, name):
    gm = open_window(gunfight(person(name), person("B", thing("colt", "right"), speed=5, side="opponents")))
    gm.press("Return")
    assert gm.dialog.title.whole == name
    gm.press("Return", "A")
    assert gm.dialog.form.fields["target"].box.whole == f"→ {name} ▾"
    gm.press("Esc")
    tip = QTextDocument()
    tip.setHtml(gm.card(name).spot(name).toolTip())
    assert tip.toPlainText().startswith(name)
    assert name in gm.card(name).text()
    assert f"{name} walks" in gm.log
    tip.setHtml(gm.window.order.lines.index(0).data(Qt.ItemDataRole.ToolTipRole))
    assert tip.toPlainText().splitlines()[0] == name
    assert name.replace("&", "&&") in gm.window.menus.undo.text()


def test_only_keys_that_work_with_the_russian_layout_are_bound_and_none_twice(open_window):
    gm = open_window()
    gm.press("Return")
    for owner in (gm.window.menuBar(), gm.dialog):
        bound = [key for action in owner.findChildren(QAction) if action.isVisible() for key in action.shortcuts()]
        bound += [shortcut.key() for shortcut in owner.findChildren(QShortcut)]
        names = [key.toString() for key in bound]
        assert len(set(names)) == len(names) > 20
        assert all(name.isascii() and name.rpartition("+")[2].isalnum() for name in names)


def test_the_log_reads_earlier_steps_when_scrolled_to_its_top(open_window):
    campaign = gunfight()
    gm = open_window(campaign)
    gm.press(*["Space"] * 45, "Ctrl+Z")
    assert "joins the fight" not in gm.log
    bar = gm.window.log.verticalScrollBar()
    bar.triggerAction(bar.SliderAction.SliderToMinimum)
    QApplication.processEvents()
    assert "joins the fight" in gm.log


def test_redrawing_only_the_changes_leaves_the_same_picture_as_redrawing_all(open_window):
    gm = open_window(gunfight())

    def on_screen():
        gm.settle()
        return gm.window.screen().grabWindow(gm.window.winId()).toImage()

    steps = [
        lambda: gm.press("Shift+P", "D", "1", "P", "Return"),
        lambda: gm.click(gm.card("A").spot("Stress: one more")),
        lambda: gm.press("Space"),
        *[lambda: gm.press("Ctrl+Z")] * 3,
    ]
    for step in steps:
        before = on_screen()
        step()
        partly = on_screen()
        gm.window.repaint()
        assert before != partly == on_screen()
