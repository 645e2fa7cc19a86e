"""A campaign that will not open, or turns out damaged: what happened, and the ways on."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QHBoxLayout, QPushButton, QVBoxLayout

from tracker.campaign import Campaign
from tracker.store.backups import Backup, newest_good, salvage
from tracker.store.campaign_file import CampaignFile
from tracker.store.errors import DamagedError, InUseError, NewerError, TaktError
from tracker.ui.files.choosing import attempt, open_campaign
from tracker.ui.files.restoring import carry_on, fight_of, restore, restore_backup, time_of
from tracker.ui.files.session import Session
from tracker.ui.files.welcome import welcome
from tracker.ui.home import backups_folder
from tracker.ui.i18n import tr
from tracker.ui.theme import em
from tracker.ui.widgets import button, label, open_dialog, plain_tip
from tracker.ui.wording import sentence


def explain(session: Session, path: Path, error: TaktError) -> None:
    if not session.window:
        session.wait_in(Recovery(session, path, error))
    elif not any(dialog.isVisible() for dialog in session.window.findChildren(Recovery)):
        open_dialog(Recovery(session, path, error))


class Recovery(QDialog):
    def __init__(self, session: Session, path: Path, error: TaktError) -> None:
        super().__init__(session.top if session.window else None)
        self.setWindowTitle("Takt")
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(em(1.6), em(1.4), em(1.6), em(1.2))
        self._column.setSpacing(em(0.5))
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        self._column.addStrut(em(38))
        self.text = label(sentence(error.reason), "strong")
        self.text.setWordWrap(True)
        self.text.setToolTip(plain_tip(str(path)))
        self._column.addWidget(self.text)
        if not isinstance(error, InUseError | NewerError):
            self._offer_recovery(session, path, error)
        self._column.addSpacing(em(1))
        self._column.addLayout(foot := QHBoxLayout())
        foot.addStretch()
        if not session.window:
            foot.addWidget(button(tr("Try again"), partial(session.open, path)))
            foot.addWidget(button(tr("Open a campaign…"), partial(open_campaign, session)))
            foot.addWidget(button(tr("Start afresh…"), partial(welcome, session)))
        foot.addWidget(button(tr("Close") if session.window else tr("Quit"), self.reject))
        for widget in self.findChildren(QPushButton):
            widget.setAutoDefault(True)

    def _offer_recovery(self, session: Session, path: Path, error: TaktError) -> None:
        backup = newest_good(backups_folder(), path)
        if backup:
            press = partial(attempt, session, partial(restore_backup, session, backup, path))
            self._offer(tr("Restore the newest backup"), f"{time_of(backup)} · {fight_of(backup)}", press)
        if isinstance(error, DamagedError) and (rescued := _rescued(session, path, backup)):
            press = partial(attempt, session, partial(carry_on, session, rescued, path))
            note = tr("The fight as it stands, the party and whatever else can be read, without the log and undo.")
            self._offer(tr("Rescue what can be read"), note, press)
        if backup or isinstance(error, DamagedError):
            note = tr("Whichever you choose goes into a new file.") if backup else tr("No backup of it was found.")
            self._offer(tr("All backups…"), note, partial(restore, session, path))

    def _offer(self, text: str, note: str, press: Callable[[], object]) -> None:
        first = not self.findChildren(QPushButton)
        widget, under = button(text, press, "primary" if first else ""), label(note, "muted")
        widget.setAccessibleDescription(note)
        under.setWordWrap(True)
        self._column.addSpacing(em(0.7))
        self._column.addWidget(widget)
        self._column.addWidget(under)


def _rescued(session: Session, path: Path, backup: Backup | None) -> Campaign | None:
    """From what is on the screen, then from the damaged file; the backup fills the gaps."""
    with suppress(TaktError), ExitStack() as opened:
        spare = [opened.enter_context(closing(CampaignFile.open(backup.path)))] if backup else []
        if (live := session.campaign) and live.path == path:
            saved = salvage([live.file, *spare], live.shelf, {live.fight_number: live.fight})
        else:
            saved = salvage([opened.enter_context(closing(CampaignFile.open(path))), *spare])
        return Campaign(saved) if saved else None
    return None
