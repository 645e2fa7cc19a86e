"""The File menu's questions: which campaign to open, where to put one, and what to call it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox

from tracker.campaign import Campaign
from tracker.rules.naming import name_refusal
from tracker.rules.words import say
from tracker.store.backups import back_up, free_path
from tracker.store.errors import TaktError
from tracker.store.exports import SUFFIX
from tracker.ui.files.locks import lock
from tracker.ui.files.session import Session
from tracker.ui.home import backups_folder, home
from tracker.ui.i18n import tr
from tracker.ui.widgets import message, open_dialog
from tracker.ui.wording import sentence


def attempt(session: Session, work: Callable[[], object]) -> bool:
    """As `Desk.attempt`, for files other than the open one; there need be no main window."""
    try:
        work()
    except TaktError as error:
        open_dialog(message(session.top, sentence(error.reason)))
        return False
    return True


def open_campaign(session: Session) -> None:
    chooser = _chooser(session, tr("Open a campaign"), session.open)
    chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    open_dialog(chooser)


def new_campaign(session: Session) -> None:
    def create(fight: str, preset: str) -> None:
        def store(path: Path) -> None:
            session.move(Campaign.in_memory(fight, preset, path.stem), path)

        _ask_where(session, tr("New campaign"), tr("Campaign"), store)

    session.part("welcome:ask_first_fight", create)


def save_copy(session: Session) -> None:
    if window := session.window:
        campaign = window.desk.campaign

        def store(path: Path) -> None:
            held = lock(path)
            try:
                campaign.file.copy_to(path)
            finally:
                held.unlock()
            window.statusBar().showMessage(tr("✓ The copy is saved: {file}").format(file=path), 5000)

        _ask_where(session, tr("Save a copy"), tr("{name} (copy)").format(name=_name(campaign)), store)


def save_elsewhere(session: Session) -> None:
    """The window stays as it is, and with it any dialog that is waiting to be confirmed again."""
    if window := session.window:
        campaign = window.desk.campaign

        def store(path: Path) -> None:
            # A file that can no longer be read cannot be copied: the desk then offers to rescue the fight.
            if window.desk.attempt(campaign.file.check):
                session.move(campaign, path)

        _ask_where(session, tr("Save the campaign elsewhere"), _name(campaign), store)


def rename_campaign(session: Session) -> None:
    if window := session.window:
        campaign, dialog = window.desk.campaign, QInputDialog(window)

        def rename(name: str) -> None:
            if refusal := name_refusal(name):
                raise TaktError(refusal)
            campaign.edit_shelf(replace(campaign.shelf, name=name), say("file.step_rename", name=name))

        dialog.setWindowTitle(tr("Rename the campaign"))
        dialog.setLabelText(tr("The campaign's name (its file keeps its own)"))
        dialog.setTextValue(campaign.shelf.name)
        dialog.textValueSelected.connect(lambda name: window.desk.attempt(partial(rename, name.strip())))
        open_dialog(dialog, 32, 8)


def _name(campaign: Campaign) -> str:
    return campaign.path.stem if campaign.path else tr("Campaign")


def _folder(session: Session) -> Path:
    """Beside the open campaign, unless that is tucked away in the program's own folder or gone."""
    path = session.campaign.path if session.campaign else None
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    beside = [path.parent] if path and path.parent != home() else []
    return next(folder for folder in (*beside, documents, Path.home(), Path()) if folder.is_dir())


def _chooser(session: Session, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    chooser = QFileDialog(session.top, title, str(_folder(session)), f"{tr('Takt campaigns')} (*{SUFFIX})")
    # Not `fileSelected`: that comes while the chooser is still the top window, and so the parent of any message.
    chooser.accepted.connect(lambda: chosen(Path(chooser.selectedFiles()[0])))
    return chooser


def _ask_where(session: Session, title: str, name: str, store: Callable[[Path], object]) -> None:
    chooser = _chooser(session, title, lambda path: attempt(session, partial(_store_at, session, path, store)))
    chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The chooser would ask about the name as typed, and not about the one with the suffix added.
    chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
    chooser.selectFile(free_path(_folder(session) / f"{name}{SUFFIX}").name)
    open_dialog(chooser)


def _store_at(session: Session, typed: Path, store: Callable[[Path], object]) -> None:
    path = (typed if typed.suffix.lower() == SUFFIX else typed.with_name(typed.name + SUFFIX)).resolve()
    if not path.exists():
        store(path)
        return
    if session.campaign and session.campaign.path == path:
        raise TaktError(say("file.is_open", file=path.name))

    def overwrite() -> None:
        # Only a sound campaign can be backed up, so nothing else is ever replaced.
        back_up(path, backups_folder())
        store(path)

    text = tr("“{file}” already exists. Replace it? A backup of it will be kept.").format(file=path.name)
    box = message(session.top, text, QMessageBox.Icon.Question)
    yes = box.addButton(tr("Replace the file"), QMessageBox.ButtonRole.DestructiveRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.finished.connect(lambda: box.clickedButton() is yes and attempt(session, overwrite))
    open_dialog(box)
