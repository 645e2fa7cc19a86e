"""Takes the pictures of the guide and the README from the real window: `python docs/take_screenshots.py`."""

import os
from collections.abc import Callable

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.resources_folder import RESOURCES
from tracker.rules.character import PLAYERS
from tracker.rules.commands import Next
from tracker.rules.commands.who_decides import WhoDecides
from tracker.rules.map.path_answer import PATH, path_answer
from tracker.rules.questions import Answer, Throw
from tracker.ui.widgets.theme import apply_theme
from tracker.ui.window.main_window import MainWindow
from tracker.wording.i18n import set_language

SIZE = 1280, 640
ROUND_THE_WAGON = path_answer(((2000, 2080), (2650, 2050), (2900, 1750)))


def open_action(window: MainWindow, action: str, **answers: Answer) -> None:
    window.controller.open_action(window.controller.fight.active, action, answers)


def proposal(window: MainWindow) -> None:
    controller = window.controller
    while controller.fight.characters[controller.fight.active].side == PLAYERS:
        controller.table.run(Next())


def run_with_purchases(window: MainWindow) -> None:
    bought = {"buy_nice": ("harder_to_hit",), "buy_damnit": ("shorter", "worry")}
    open_action(window, "run", metres=18, nice=2, damnit=2, **bought)


def shot_that_the_gm_decides(window: MainWindow) -> None:
    window.controller.table.run(WhoDecides(True))
    open_action(window, "snap_shot")


def run_on_the_map(window: MainWindow) -> None:
    window.maps.switch.trigger()
    open_action(window, "run", roll=Throw((9, 6)), **{PATH: ROUND_THE_WAGON})
    QTest.qWait(100)
    window.maps.panel.view.fit()


PICTURES: dict[str, tuple[str, Callable[[MainWindow], None]]] = {
    "west": ("west", proposal),
    "move": ("west", run_with_purchases),
    "shot": ("west", shot_that_the_gm_decides),
    "map": ("west", run_on_the_map),
    "vampire": ("vampire", lambda window: None),
}
"""Each picture's sample, and what is done in it first."""

os.environ["QT_QPA_PLATFORM"] = "offscreen"
app = QApplication([])
apply_theme(app, "dark")
for language in ("en", "ru"):
    set_language(language)
    for name, (preset, stage) in PICTURES.items():
        window = MainWindow(Campaign.sample(preset, language))
        window.controller.table.dice.seed(7)
        window.resize(*SIZE)
        window.show()
        stage(window)
        QTest.qWait(300)
        picture = window.grab().toImage()
        picture.save(str(RESOURCES / "guide" / f"{name}-{language}.png"), "PNG", 0)
        window.close()
