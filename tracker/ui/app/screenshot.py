"""`--screenshot`: saves a picture of the main window."""

import sys
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QPixmap

from tracker.campaign import Campaign
from tracker.rules.presets import DEFAULT
from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.ui.app.session import Session
from tracker.ui.app.settings import Preferences
from tracker.ui.app.wiring import wired
from tracker.ui.window.main_window import SIZE
from tracker.wording import i18n, sentence
from tracker.wording.i18n import Language

_QUICK_PNG = 80
"""The quality that Qt turns into light compression; nothing is lost either way."""


def photograph(path: Path | None, demo: str | None, language: Language | None, picture: Path) -> int:
    """With no campaign to open, the picture is of the sample that a first start offers."""
    session = wired(Session(Preferences(language, stored=False), backs_up=False))
    path = None if demo else path or session.preferences.last_campaign()
    try:
        campaign = session.load(path) if path else Campaign.sample(demo or DEFAULT, i18n.language())
        window = session.show(campaign, SIZE)
        settling = QEventLoop()
        QTimer.singleShot(0, settling.quit)
        settling.exec()
        # Unlike `grab`, this gives the same size on a screen that is scaled.
        image = QPixmap(*SIZE)
        window.render(image)
        if not image.save(str(picture), "PNG", _QUICK_PNG):
            raise TaktError(say("file.not_written", file=str(picture)))
    except TaktError as error:
        print(sentence(error.reason), file=sys.stderr)
        return 1
    finally:
        session.close()
    return 0
