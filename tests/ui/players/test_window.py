import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests import ROOT
from tracker.campaign import Campaign
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands.edits import Add, Remove
from tracker.ui.players.projector import Projector


def three_in_order(names=("Anna", "Boris", "Clara")):
    campaign = Campaign.in_memory("Ambush")
    cast = zip(names, (PLAYERS, OPPONENTS, PLAYERS), (14, 12, 10), strict=True)
    campaign.apply(Add(tuple((Character(name, side, {"west": {"speed": speed}}), 1) for name, side, speed in cast)))
    return campaign


def open_players(gm):
    gm.press("Ctrl+P")
    return gm.window.controller.findChild(Projector).window


def rows(window):
    return [window.order.item(row).text() for row in range(window.order.count())]


def marked(window):
    return [row[2:] for row in rows(window) if row.startswith("►")]


def everything(window):
    return "\n".join([window.windowTitle(), window.heading.text(), *rows(window), window.log.toPlainText()])


def test_a_hidden_character_never_shows_and_nobody_is_marked_while_they_act(open_window):
    gm = open_window(three_in_order())
    window = open_players(gm)
    assert "Boris joins" in everything(window)
    gm.press("Down", "Ctrl+H")
    for active, shown in (("Anna", ["Anna"]), ("Boris", []), ("Clara", ["Clara"])):
        assert (gm.active.name, marked(window)) == (active, shown)
        assert "Boris" not in everything(window)
        gm.press("Space")
    gm.campaign.apply(Remove(gm.named("Boris").id))
    assert "Clara does nothing" in everything(window)
    assert "Boris" not in everything(window)


def test_the_opponents_figures_stay_with_the_gm(open_window):
    gm = open_window()
    shown = everything(open_players(gm))
    assert "(Accuracy)" in gm.log
    assert "miss" in shown
    assert "(Accuracy)" not in shown


def test_the_window_follows_undo_and_a_change_of_fight(open_window):
    gm = open_window(three_in_order())
    window = open_players(gm)
    gm.press("Space")
    assert marked(window) == ["Boris"]
    gm.press("Ctrl+Z")
    assert marked(window) == ["Anna"]
    assert "does nothing" not in everything(window)
    gm.campaign.new_fight("Another", "west")
    assert "Anna" not in everything(window)


def test_a_name_that_looks_like_markup_stays_text(open_window):
    name = 'Ёжик <b>&"O\'Neil"'
    window = open_players(open_window(three_in_order((name, "Boris", "Clara"))))
    assert marked(window) == [name]
    assert f"{name} joins" in window.log.toPlainText()


@pytest.mark.parametrize("part", ["order", "log"])
def test_a_double_click_fills_the_screen_and_f11_goes_back(open_window, part):
    window = open_players(open_window())
    QTest.mouseDClick(getattr(window, part).viewport(), Qt.MouseButton.LeftButton)
    assert window.isFullScreen()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)
    QTest.keyClick(window, Qt.Key.Key_F11)
    assert not window.isFullScreen()


def test_the_latest_line_stays_in_view_when_the_log_gets_less_room(open_window):
    gm = open_window()
    window = open_players(gm)
    window.log.setMaximumHeight(120)
    gm.settle()
    scroll = window.log.verticalScrollBar()
    assert scroll.value() == scroll.maximum() > 0


def test_the_same_key_closes_it_and_so_does_closing_the_main_window(open_window):
    gm = open_window()
    window = open_players(gm)
    gm.press("Ctrl+P")
    assert not window.isVisible()
    gm.press("Ctrl+P")
    assert window.isVisible()
    gm.window.close()
    assert not window.isVisible()


TWO_SCREENS = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from tracker.campaign import Campaign
from tracker.ui.window.main_window import MainWindow
from tracker.ui.players.projector import Projector
from tracker.ui.widgets.theme import apply_theme

app = QApplication([])
apply_theme(app)
main = MainWindow(Campaign.sample("west", "en"))
main.show()
main.menus.players.trigger()
window = main.controller.findChild(Projector).window
for event in (lambda: None, lambda: app.screenRemoved.emit(app.screens()[1])):
    event()
    app.processEvents()
    print(app.screenAt(window.geometry().center()).name(), window.isFullScreen())
QTimer.singleShot(0, main.close)
app.exec()
"""


def test_it_fills_a_second_screen_comes_back_when_that_is_unplugged_and_lets_the_program_end(tmp_path):
    screens = [
        {"name": name, "x": x, "y": 0, "width": 1920, "height": 1080} for name, x in (("laptop", 0), ("tv", 1920))
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(ROOT)}
    run = subprocess.run(
        [sys.executable, "-c", TWO_SCREENS], cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120
    )
    assert (run.returncode, run.stdout.splitlines()) == (0, ["tv True", "laptop False"]), run.stderr
