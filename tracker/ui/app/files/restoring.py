"""The list of backups. Restoring one makes a new file, so it can lose nothing."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from tracker.campaign import Campaign
from tracker.rules.turn.advancing import heading
from tracker.rules.words import say
from tracker.store.campaign.backups import Backup, backups
from tracker.store.campaign.signature import SUFFIX
from tracker.store.disk import free_path
from tracker.store.errors import TaktError
from tracker.ui.app.files.home import backups_folder, home
from tracker.ui.app.files.opening import open_readable
from tracker.ui.app.session import Session
from tracker.ui.widgets.controls import tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, prose, row
from tracker.ui.widgets.messages import explaining
from tracker.ui.widgets.theme import em
from tracker.wording import sentence
from tracker.wording.i18n import language, tr


def time_of(backup: Backup) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(backup.made.timestamp()))
    return QLocale(language()).toString(moment, "d MMMM yyyy, HH:mm")


def fight_of(backup: Backup) -> str:
    fight = backup.fight
    return f"{fight.name} · {sentence(say('fight_ends') if fight.status == 'ended' else heading(fight))}"


def restore(session: Session, path: Path | None = None) -> None:
    dialog = Restore(session, path or (session.campaign.path if session.campaign else None))
    dialog.present(60, 32, dialog.list)


def restore_backup(session: Session, backup: Backup, original: Path) -> None:
    campaign = open_readable(backup.path)
    with closing(campaign.file) as file:
        file.check()
        carry_on(session, campaign, original)


def carry_on(session: Session, campaign: Campaign, original: Path) -> None:
    """Moves into a new file beside the original, or in the program's own folder if that cannot be done."""
    mark = tr("(restored)")
    name = f"{original.stem.partition(mark)[0].strip()} {mark}{SUFFIX}"
    with suppress(TaktError, OSError):
        if original.parent.is_dir():
            return session.move(campaign, free_path(original.with_name(name)))
    return session.move(campaign, free_path(home() / name))


class Restore(Framed):
    def __init__(self, session: Session, path: Path | None) -> None:
        super().__init__(session.top, tr("Restore from a backup"), tr("Restore · Enter"))
        self.session, self._path = session, path
        self._own = backups(backups_folder(), path) if path else []
        self._listed: list[Backup] = []
        self.list = QTreeWidget()
        self.list.setHeaderLabels([tr("Made on"), tr("Fight"), tr("File")])
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(tr("Backups"))
        self.list.doubleClicked.connect(self.confirm)
        self.everything = tick(tr("Other campaigns' backups too"), not self._own, lambda _: self._fill())
        self.about = prose()
        self.body.addLayout(column(self.about, self.list, row(self.everything, None), spacing=0.7))
        self._fill()

    def _fill(self) -> None:
        self._listed = backups(backups_folder()) if self.everything.isChecked() else self._own
        self.list.clear()
        items = [QTreeWidgetItem(self.list, [time_of(one), fight_of(one), one.campaign]) for one in self._listed]
        self.list.setColumnWidth(0, em(14))
        self.list.setColumnWidth(1, em(27))
        self.confirm_button.setEnabled(bool(items))
        if items:
            self.list.setCurrentItem(items[0])
            self.about.setText(tr("The backup opens as a new file. The campaign as it is now stays in its own."))
        else:
            self.about.setText(tr("There are no backups yet. Takt makes them by itself while a campaign is open."))

    def confirm(self) -> None:
        backup = self._listed[self.list.currentIndex().row()]
        original = self._path if self._path and backup in self._own else home() / f"{backup.campaign}{SUFFIX}"
        explaining(self, partial(restore_backup, self.session, backup, original))
