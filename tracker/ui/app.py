"""Starting the program."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.ui.i18n import Language, set_language
from tracker.ui.main_window import MainWindow
from tracker.ui.theme import apply_theme


def run(path: Path | None, demo: str | None, language: Language | None, screenshot: Path | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Takt")
    set_language(language or "en")
    apply_theme(app)
    window = MainWindow(Campaign.open(path) if path else Campaign.sample(demo or "west", language or "en"))
    window.show()
    if screenshot:
        app.processEvents()
        return int(not window.grab().save(str(screenshot)))
    return app.exec()
