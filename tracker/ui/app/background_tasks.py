"""What waits until the fight is on the screen: backups, and loading what the first action or house rule will need."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.store.campaign.database import spare_of
from tracker.store.errors import DamagedError, TaktError
from tracker.ui.app.files.home import backups_folder

FIRST_MS = 1000
EVERY_MS = 5 * 60 * 1000
LAST_WAIT_SECONDS = 1.0


class BackgroundTasks(QObject):
    """A backup reads the whole campaign, so it is also what finds damage deep in the file, and says `damaged`."""

    damaged = Signal(object)
    backed_up = Signal(object)
    """Carries None, or the `TaktError` that kept the backup from being made."""
    _done = Signal(object, object)
    _copied = Signal(object)

    def __init__(self, parent: QObject, *, enabled: bool) -> None:
        super().__init__(parent)
        self._enabled, self._changed = enabled, False
        self._path: Path | None = None
        self._campaign: Campaign | None = None
        self._worker: Thread | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self._done.connect(self._report)
        self._copied.connect(self._keep_spare)

    def attend(self, campaign: Campaign) -> None:
        """Finishes with the last campaign, and looks after this one."""
        self.finish()
        self._campaign, self._path, self._changed = campaign, campaign.path, True
        self.backed_up.emit(None)
        if self._note_change not in campaign.listeners:
            campaign.listeners.append(self._note_change)
        if self._enabled:
            self._timer.start(FIRST_MS)

    def finish(self) -> None:
        """Makes a last backup if anything has changed. A slow one is not waited for: the next opening makes another."""
        self._timer.stop()
        path, self._path, self._campaign = self._path, None, None
        if self._enabled and path and self._changed:
            self._start(self._back_up, path)
        if self._worker:
            self._worker.join(LAST_WAIT_SECONDS)

    def _start(self, work: Callable[[Path | None], None], path: Path | None) -> None:
        earlier = self._worker

        def in_turn() -> None:
            if earlier:
                earlier.join()
            work(path)

        self._changed, self._worker = False, Thread(target=in_turn, daemon=True)
        self._worker.start()

    def _note_change(self, _: object) -> None:
        self._changed = True

    def _work(self) -> None:
        self._timer.start(EVERY_MS)
        import_module("tracker.ui.action.action_dialog")
        QApplication.style()  # PySide loads many classes to wrap it, and any change of a widget's look asks for it.
        if self._changed and not (self._worker and self._worker.is_alive()):
            has_spare = bool(self._campaign and self._campaign.file.database.spare)
            self._start(partial(self._in_the_background, has_spare), self._path)

    def _in_the_background(self, has_spare: bool, path: Path | None) -> None:
        from tracker.store.rule_data.house_rules import load_ahead

        if path and not has_spare:
            with suppress(RuntimeError):  # The program may have quit meanwhile.
                self._copied.emit(spare_of(path))
        self._back_up(path)
        import_module("icepool")
        import_module("tracker.store.rule_text.reading")
        load_ahead()

    def _keep_spare(self, copy: sqlite3.Connection | None) -> None:
        """If the file has been replaced since it was opened, the open connection may still read this run's version."""
        if self._campaign:
            if copy:
                self._campaign.file.database.offer_spare(copy)
            self._campaign.file.database.keep_spare()
        elif copy:
            copy.close()

    def _back_up(self, path: Path | None) -> None:
        from tracker.store.campaign.backups import back_up

        failure = None
        try:
            if path:
                back_up(path, backups_folder())
        except Exception as error:
            failure = error
        with suppress(RuntimeError):  # The program may have quit meanwhile.
            self._done.emit(path, failure)

    def _report(self, path: Path, error: Exception | None) -> None:
        if error and not isinstance(error, TaktError):
            raise error
        if path == self._path:
            (self.damaged if isinstance(error, DamagedError) else self.backed_up).emit(error)
