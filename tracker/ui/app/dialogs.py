"""The ways into the program's own dialogs. Each is imported when first opened, which keeps it out of the start."""

from pathlib import Path

from tracker.store.errors import TaktError
from tracker.ui.app.session import Session


def welcome(session: Session) -> None:
    from tracker.ui.app.welcome import welcome

    welcome(session)


def open_sample(session: Session, preset: str) -> None:
    from tracker.ui.app.welcome import open_sample

    open_sample(session, preset)


def new_campaign(session: Session) -> None:
    from tracker.ui.app.files.file_menu import new_campaign

    new_campaign(session)


def open_campaign(session: Session) -> None:
    from tracker.ui.app.files.file_menu import open_campaign

    open_campaign(session)


def rename_campaign(session: Session) -> None:
    from tracker.ui.app.files.file_menu import rename_campaign

    rename_campaign(session)


def save_copy(session: Session) -> None:
    from tracker.ui.app.files.file_menu import save_copy

    save_copy(session)


def save_elsewhere(session: Session) -> None:
    from tracker.ui.app.files.file_menu import save_elsewhere

    save_elsewhere(session)


def restore(session: Session) -> None:
    from tracker.ui.app.files.restoring import restore

    restore(session)


def explain(session: Session, path: Path, error: TaktError) -> None:
    from tracker.ui.app.files.recovery import explain

    explain(session, path, error)


def keep_both_versions(session: Session, error: TaktError) -> None:
    from tracker.ui.app.files.two_versions import keep_both

    keep_both(session, error)
