"""Starting the program."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.resources_folder import RESOURCES
from tracker.ui.app import dialogs
from tracker.ui.app.error_reporter import ErrorReporter
from tracker.ui.app.session import Session
from tracker.ui.app.settings import Preferences
from tracker.ui.app.wiring import wired
from tracker.wording import i18n
from tracker.wording.i18n import Language


def run(path: Path | None, demo: str | None, language: Language | None, screenshot: Path | None) -> int:
    if screenshot and sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([*sys.argv[:1], "-style", "fusion"])
    app.setApplicationName("Takt")
    QApplication.setWindowIcon(QIcon(str(RESOURCES / "icons" / "takt.png")))
    with ErrorReporter(quiet=screenshot is not None) as reporter:
        if screenshot:
            from tracker.ui.app.screenshot import photograph

            return photograph(path, demo, language, screenshot) or int(reporter.count > 0)
        try:
            session = start(path, demo, language)
        except Exception as error:
            reporter.report(type(error), error, error.__traceback__)
            app.exec()
            return 1
        gc.freeze()
        gc.enable()
        app.aboutToQuit.connect(session.close)
        return app.exec()


def start(path: Path | None = None, demo: str | None = None, language: Language | None = None) -> Session:
    """Shows the first window of a running QApplication, and returns without waiting. Close the session after."""
    session = wired(Session(Preferences(language, stored=not demo)))
    if demo:
        session.show(Campaign.sample(demo, i18n.language()))
    elif path := path or session.preferences.last_campaign():
        session.open(path)
    else:
        dialogs.welcome(session)
    return session
