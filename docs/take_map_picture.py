"""Takes the picture of the map, with a move being declared, from the real window: `python docs/take_map_picture.py`."""

import os

from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.resources_folder import RESOURCES
from tracker.rules.map.route import PATH, path_answer
from tracker.rules.questions import Throw
from tracker.ui.widgets.theme import apply_theme
from tracker.ui.window.main_window import MainWindow
from tracker.wording.i18n import set_language

ROUND_THE_WAGON = (2000, 2080), (2650, 2050), (2900, 1750)

os.environ["QT_QPA_PLATFORM"] = "offscreen"
app = QApplication([])
apply_theme(app, "dark")
for language in ("en", "ru"):
    set_language(language)
    window = MainWindow(Campaign.sample("west", language))
    window.show()
    window.maps.switch.trigger()
    answers = {PATH: path_answer(ROUND_THE_WAGON), "roll": Throw((9, 6))}
    window.controller.open_action(window.controller.fight.active, "run", answers)
    app.processEvents()
    window.maps.panel.view.fit()
    window.grab().save(str(RESOURCES / "guide" / f"map-{language}.png"), "PNG", 0)
    window.close()
