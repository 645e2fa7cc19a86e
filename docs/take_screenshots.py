"""Takes the pictures of the guide and the README from the real window: `python docs/take_screenshots.py`."""

import os

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.resources_folder import RESOURCES
from tracker.rules.map.path_answer import PATH, path_answer
from tracker.rules.questions import Throw
from tracker.ui.widgets.theme import apply_theme
from tracker.ui.window.main_window import MainWindow
from tracker.wording.i18n import set_language

ROUND_THE_WAGON = path_answer(((2000, 2080), (2650, 2050), (2900, 1750)))
PURCHASES = {"nice": 2, "damnit": 2, "buy_nice": ("harder_to_hit",), "buy_damnit": ("shorter", "worry")}
PICTURES = {
    "west": ("west", None, {}),
    "move": ("west", "run", {"metres": 18} | PURCHASES),
    "shot": ("west", "snap_shot", {"hit": Throw((19,))}),
    "map": ("west", "run", {PATH: ROUND_THE_WAGON, "roll": Throw((9, 6))}),
    "vampire": ("vampire", "", {}),
    "pool": ("pool", "shooting", {}),
}
"""Each picture's sample, and the action that is open in it, with its answers."""

os.environ["QT_QPA_PLATFORM"] = "offscreen"
app = QApplication([])
apply_theme(app, "dark")
for language in ("en", "ru"):
    set_language(language)
    for name, (preset, action, answers) in PICTURES.items():
        window = MainWindow(Campaign.sample(preset, language))
        window.controller.table.dice.seed(7)
        window.show()
        if name == "map":
            window.maps.switch.trigger()
        if action is not None:
            window.controller.open_action(window.controller.fight.active, action, answers)
        QTest.qWait(100)
        if name == "map":
            window.maps.panel.view.fit()
        window.grab().save(str(RESOURCES / "guide" / f"{name}-{language}.png"), "PNG", 0)
        window.close()
