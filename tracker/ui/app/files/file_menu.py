"""The File menu's questions: which campaign to open, where to put one, and what to call it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog

from tracker.campaign import Campaign
from tracker.rules.words import say
from tracker.store.campaign.backups import back_up
from tracker.store.campaign.signature import SUFFIX
from tracker.store.disk import free_path, is_there, real_path
from tracker.store.errors import TaktError
from tracker.ui.app.files.home import backups_folder, home
from tracker.ui.app.files.locks import lock
from tracker.ui.app.session import Session
from tracker.ui.widgets.choosers import FileChooser
from tracker.ui.widgets.messages import ask
from tracker.ui.widgets.naming import ask_campaign_name
from tracker.wording.i18n import tr

if TYPE_CHECKING:
    from tracker.ui.prepare.fights import NewFight


def open_campaign(session: Session) -> None:
    _chooser(session, tr("Open a campaign"), session.open).to_open()


def ask_first_fight(session: Session, create: "Callable[[NewFight], object]") -> None:
    from tracker.ui.prepare.fights import FightDialog, NewFight

    # The answer is acted on once the dialog has closed, because its parent may then be replaced.
    dialog: FightDialog = FightDialog(
        session.top, lambda chosen: dialog.accepted.connect(partial(create, chosen)), NewFight()
    )
    dialog.start()


def new_campaign(session: Session) -> None:
    def create(chosen: "NewFight") -> None:
        def store(path: Path) -> None:
            session.move(chosen.in_new_campaign(path.stem), path)

        _ask_where(session, tr("New campaign"), tr("Campaign"), store)

    ask_first_fight(session, create)


def save_copy(session: Session) -> None:
    if window := session.window:
        campaign = window.controller.campaign

        def store(path: Path) -> None:
            held = lock(path)
            try:
                campaign.file.copy_to(path)
            finally:
                held.unlock()
            window.save_status.flash(tr("✓ The copy is saved: {file}").format(file=path))

        _ask_where(session, tr("Save a copy"), tr("{name} (copy)").format(name=_name(campaign)), store)


def save_elsewhere(session: Session) -> None:
    """The window stays as it is, and with it any dialog that is waiting to be confirmed again."""
    if window := session.window:
        campaign = window.controller.campaign

        def store(path: Path) -> None:
            # A file that can no longer be read cannot be copied: the controller then offers to rescue the fight.
            if window.controller.attempt(campaign.file.check):
                session.move(campaign, path)

        _ask_where(session, tr("Save the campaign elsewhere"), _name(campaign), store)


def rename_campaign(session: Session) -> None:
    if window := session.window:
        ask_campaign_name(window, window.controller)


def _name(campaign: Campaign) -> str:
    return campaign.path.stem if campaign.path else tr("Campaign")


def _chooser(session: Session, title: str, use: Callable[[Path], object]) -> FileChooser:
    """It starts beside the open campaign, unless that is tucked away in the program's own folder."""
    path = session.campaign.path if session.campaign else None
    folder = path.parent if path and path.parent != home() else None
    return FileChooser(session.top, title, f"{tr('Takt campaigns')} (*{SUFFIX})", use, folder)


def _ask_where(session: Session, title: str, name: str, store: Callable[[Path], object]) -> None:
    chooser = _chooser(session, title, lambda path: _store_at(session, path, store))
    # The chooser would ask about the name as typed, and not about the one with the suffix added.
    chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
    chooser.to_save(free_path(chooser.folder / f"{name}{SUFFIX}").stem, SUFFIX)


def _store_at(session: Session, typed: Path, store: Callable[[Path], object]) -> None:
    path = real_path(typed if typed.suffix.lower() == SUFFIX else typed.with_name(typed.name + SUFFIX))
    if not is_there(path):
        store(path)
        return
    if session.campaign and session.campaign.path == path:
        raise TaktError(say("file.is_open", file=path.name))

    def overwrite() -> None:
        # Only a sound campaign can be backed up, so nothing else is ever replaced.
        back_up(path, backups_folder())
        store(path)

    text = tr("“{file}” already exists. Replace it? A backup of it will be kept.").format(file=path.name)
    ask(session.top, text, tr("Replace the file"), overwrite)
