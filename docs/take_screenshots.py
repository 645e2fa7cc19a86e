"""Takes the pictures of the guide and the README from the real window: `python docs/take_screenshots.py`."""

import os

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.resources_folder import RESOURCES
from tracker.ui.widgets.theme import apply_theme
from tracker.ui.window.main_window import MainWindow
from tracker.wording.i18n import set_language

PICTURES = {
    "west": ("west", ""),
    "move": ("west", "M 1 8 N 2 D 2 W X H"),
    "shot": ("west", "B R"),
    "vampire": ("vampire", ""),
    "pool": ("pool", "A"),
    "combined": ("combined", ""),
}
"""Each picture's preset, and the keys pressed in its sample."""


def top(window):
    QApplication.processEvents()
    widget = QApplication.activeModalWidget() or window
    widget.activateWindow()
    QTest.qWaitForWindowActive(widget)
    return widget


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    apply_theme(QApplication([]), "dark")
    for language in ("en", "ru"):
        set_language(language)
        for name, (preset, keys) in PICTURES.items():
            window = MainWindow(Campaign.sample(preset, language))
            window.controller.dice.seed(7)
            window.show()
            for key in keys.split():
                top(window)
                QTest.keyClick(QApplication.focusWidget(), Qt.Key(ord(key)))
            picture = top(window).grab().toImage()
            picture.save(str(RESOURCES / "guide" / f"{name}-{language}.png"), "PNG", 0)
            top(window).close()
            window.close()


main()
