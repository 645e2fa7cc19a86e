"""The list of backups. Restoring one makes a new file, so it can lose nothing."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QCheckBox, QDialog, QHBoxLayout, QTreeWidget, QTreeWidgetItem, QVBoxLayout

from tracker.campaign import Campaign
from tracker.rules.turns import heading
from tracker.rules.words import say
from tracker.store.backups import Backup, backups, free_path
from tracker.store.errors import TaktError
from tracker.ui.files.choosing import SUFFIX, attempt
from tracker.ui.files.session import Session
from tracker.ui.home import backups_folder, home
from tracker.ui.i18n import language, tr
from tracker.ui.theme import em
from tracker.ui.widgets import button, label, open_dialog
from tracker.ui.wording import sentence


def time_of(backup: Backup) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(backup.made.timestamp()))
    return QLocale(language()).toString(moment, "d MMMM yyyy, HH:mm")


def fight_of(backup: Backup) -> str:
    fight = backup.fight
    return f"{fight.name} · {sentence(say('fight_ends') if fight.status == 'ended' else heading(fight))}"


def restore(session: Session, path: Path | None = None) -> None:
    open_dialog(Restore(session, path or (session.campaign.path if session.campaign else None)), 56, 30)


def restore_backup(session: Session, backup: Backup, original: Path) -> None:
    campaign = Campaign.open(backup.path)
    with closing(campaign.file) as file:
        file.check()
        carry_on(session, campaign, original)


def carry_on(session: Session, campaign: Campaign, original: Path) -> None:
    """Moves into a new file beside the original, or in the program's own folder if that cannot be done."""
    mark = tr("(restored)")
    name = f"{original.stem.partition(mark)[0].strip()} {mark}{SUFFIX}"
    if original.parent.is_dir():
        with suppress(TaktError):
            return session.move(campaign, free_path(original.with_name(name)))
    return session.move(campaign, free_path(home() / name))


class Restore(QDialog):
    def __init__(self, session: Session, path: Path | None) -> None:
        super().__init__(session.top)
        self.session, self._path = session, path
        self._own = backups(backups_folder(), path) if path else []
        self._listed: list[Backup] = []
        self.setWindowTitle(tr("Restore from a backup"))
        self.list = QTreeWidget()
        self.list.setHeaderLabels([tr("Made on"), tr("Fight"), tr("File")])
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(tr("Backups"))
        self.list.doubleClicked.connect(self._restore)
        self.everything = QCheckBox(tr("Other campaigns' backups too"))
        self.everything.setChecked(not self._own)
        self.everything.toggled.connect(self._fill)
        self.note = label(role="muted")
        self.note.setWordWrap(True)
        self.confirm = button(tr("Restore"), self._restore, "primary")
        self.confirm.setDefault(True)
        foot = QHBoxLayout()
        foot.addWidget(self.everything, 1)
        foot.addWidget(button(tr("Close"), self.reject))
        foot.addWidget(self.confirm)
        column = QVBoxLayout(self)
        column.setSpacing(em(0.7))
        column.addWidget(self.note)
        column.addWidget(self.list, 1)
        column.addLayout(foot)
        self._fill()

    def _fill(self) -> None:
        self._listed = backups(backups_folder()) if self.everything.isChecked() else self._own
        self.list.clear()
        items = [QTreeWidgetItem(self.list, [time_of(one), fight_of(one), one.campaign]) for one in self._listed]
        self.list.setColumnWidth(0, em(14))
        self.list.setColumnWidth(1, em(27))
        self.confirm.setEnabled(bool(items))
        if items:
            self.list.setCurrentItem(items[0])
            self.note.setText(tr("The backup opens as a new file. The campaign as it is now stays in its own."))
        else:
            self.note.setText(tr("There are no backups yet. Takt makes them by itself while a campaign is open."))

    def _restore(self) -> None:
        backup = self._listed[self.list.currentIndex().row()]
        original = self._path if self._path and backup in self._own else home() / f"{backup.campaign}{SUFFIX}"
        attempt(self.session, partial(restore_backup, self.session, backup, original))
