"""Joins a session to its menus and dialogs."""

from functools import partial

from tracker.ui.app import dialogs
from tracker.ui.app.menu_entries import add_entries
from tracker.ui.app.session import Session
from tracker.ui.window.main_window import MainWindow


def wired(session: Session) -> Session:
    session.window_made.connect(partial(_wire_window, session))
    session.welcome_wanted.connect(partial(dialogs.welcome, session))
    session.troubled.connect(partial(dialogs.explain, session))
    return session


def _wire_window(session: Session, window: MainWindow) -> None:
    window.controller.preferences = session.preferences
    add_entries(session, window)
    window.save_status.elsewhere_wanted.connect(partial(dialogs.save_elsewhere, session))
    window.save_status.replaced.connect(partial(dialogs.keep_both_versions, session))
