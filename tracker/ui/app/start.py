"""Starting the program."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.resources_folder import RESOURCES
from tracker.ui.app import dialogs
from tracker.ui.app.error_reporter import ErrorReporter
from tracker.ui.app.session import Session
from tracker.ui.app.settings import Preferences
from tracker.ui.app.startup import started
from tracker.ui.app.wiring import wired
from tracker.wording import i18n
from tracker.wording.i18n import Language

_ICON_MS = 200


def run(path: Path | None, demo: str | None, language: Language | None, screenshot: Path | None) -> int:
    if screenshot and sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([*sys.argv[:1], "-style", "fusion"])
    app.setApplicationName("Takt")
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
        started()
        QTimer.singleShot(_ICON_MS, _set_icon)
        app.aboutToQuit.connect(session.close)
        return app.exec()


def _set_icon() -> None:
    """Waits for the first paint, because PySide takes several milliseconds to load QIcon."""
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(str(RESOURCES / "icons" / "takt.png")))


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
