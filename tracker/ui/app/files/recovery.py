"""A campaign that will not open, or turns out damaged: what happened, and the ways on."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton

from tracker.campaign import Campaign
from tracker.store.campaign.backups import Backup, newest_good
from tracker.store.campaign.file import CampaignFile
from tracker.store.campaign.salvage import salvage
from tracker.store.errors import DamagedError, InUseError, NewerError, ReplacedError, TaktError
from tracker.ui.app.files.file_menu import open_campaign
from tracker.ui.app.files.home import backups_folder
from tracker.ui.app.files.restoring import carry_on, fight_of, restore, restore_backup, time_of
from tracker.ui.app.session import Session
from tracker.ui.app.welcome import welcome
from tracker.ui.widgets.builders import button, open_dialog, plain_tip, shortened
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, prose, row
from tracker.ui.widgets.messages import explaining
from tracker.ui.widgets.theme import em
from tracker.wording import sentence
from tracker.wording.i18n import tr


def explain(session: Session, path: Path, error: TaktError) -> None:
    if not session.window:
        session.wait_in(Recovery(session, path, error))
    elif not any(dialog.isVisible() for dialog in session.window.findChildren(Recovery)):
        open_dialog(Recovery(session, path, error))


class Recovery(Framed):
    def __init__(self, session: Session, path: Path, error: TaktError) -> None:
        super().__init__(session.top if session.window else None, shortened(path.name, 30))
        self._offers: list[QPushButton] = []
        self.body.addStrut(em(44))
        self.body.addWidget(reason := prose(sentence(error.reason), "strong"))
        reason.setToolTip(plain_tip(str(path)))
        # For these the way on is to close the other window or to update Takt, so no backup is put first.
        if isinstance(error, InUseError | NewerError):
            self.body.addLayout(row(button(tr("All backups…"), partial(restore, session, path)), None))
        else:
            self._offer_recovery(session, path, error)
        self.body.addStretch()
        if not session.window:
            self._offers.append(again := button(tr("Try again"), partial(session.open, path)))
            self.foot_row.addWidget(again)
            self.foot_row.addWidget(button(tr("Open a campaign…"), partial(open_campaign, session)))
            self.foot_row.addWidget(button(tr("Start afresh…"), partial(welcome, session)))
            self.cancel_button.setText(tr("Quit"))
        self.note.setMinimumWidth(0)
        self.complete()
        [*self._offers, self.cancel_button][0].setFocus()

    def _offer_recovery(self, session: Session, path: Path, error: TaktError) -> None:
        backup = newest_good(backups_folder(), path)
        if whole := _whole_in_memory(session, path):
            press = partial(explaining, self, partial(carry_on, session, whole, path))
            self._offer(tr("Rescue the whole campaign"), tr("All that is open here, with the log and undo."), press)
        if backup:
            press = partial(explaining, self, partial(restore_backup, session, backup, path))
            self._offer(tr("Restore the newest backup"), f"{time_of(backup)} · {fight_of(backup)}", press)
        spoiled = isinstance(error, DamagedError | ReplacedError)
        if spoiled and not whole and (rescued := _rescued(session, path, backup)):
            press = partial(explaining, self, partial(carry_on, session, rescued, path))
            note = tr("The fight as it stands, the party and whatever else can be read, without the log and undo.")
            self._offer(tr("Rescue what can be read"), note, press)
        note = tr("Whichever you choose goes into a new file.") if backup else tr("No backup of it was found.")
        self._offer(tr("All backups…"), note, partial(restore, session, path))

    def _offer(self, text: str, note: str, press: Callable[[], object]) -> None:
        offer = button(text, press, "" if self._offers else "primary")
        offer.setAccessibleDescription(note)
        self._offers.append(offer)
        self.body.addSpacing(em(0.4))
        self.body.addLayout(column(offer, prose(note)))


def _whole_in_memory(session: Session, path: Path) -> Campaign | None:
    """The open campaign, if its private copy was taken before the file was spoiled."""
    if (live := session.campaign) and live.path == path and live.file.database.spare:
        with suppress(TaktError):
            live.file.check()
            return live
    return None


def _rescued(session: Session, path: Path, backup: Backup | None) -> Campaign | None:
    """From what is on the screen, then from the damaged file; the backup fills the gaps."""
    with suppress(TaktError), ExitStack() as opened:
        spare = [opened.enter_context(closing(CampaignFile.open(backup.path)))] if backup else []
        if (live := session.campaign) and live.path == path:
            saved = salvage([live.file, *spare], live.shelf, {live.fight_number: live.fight})
        else:
            saved = salvage([opened.enter_context(closing(CampaignFile.open(path, rescuing=True))), *spare])
        return Campaign(saved) if saved else None
    return None
