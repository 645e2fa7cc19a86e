"""Reads a file on another thread, with progress and Cancel, so that the window stays alive."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from tracker.store.maps.progress import Progress
from tracker.ui.controller import Controller
from tracker.ui.widgets.frame import Framed
from tracker.wording.i18n import tr

T = TypeVar("T")
QUICK_SECONDS = 0.15
"""A read that ends sooner shows no dialog."""
_WATCH_MS = 40


def read_patiently(
    controller: Controller, name: str, read: Callable[[Progress], T], use: Callable[[T], object]
) -> None:
    """`use` runs on the window's thread, unless the GM cancels. A TaktError from either is shown to them."""
    progress, worker = Progress(), ThreadPoolExecutor(1)
    reading = worker.submit(read, progress)
    worker.shutdown(wait=False)

    def finish() -> None:
        controller.attempt(lambda: use(reading.result()))

    if wait([reading], QUICK_SECONDS).done:
        finish()
    else:
        dialog = Waiting(controller, name, reading, progress)
        dialog.accepted.connect(finish)
        dialog.present(40, 10)


class Waiting(Framed):
    def __init__(self, controller: Controller, name: str, reading: Future[T], progress: Progress) -> None:
        super().__init__(controller.window, tr("Opening “{file}”").format(file=name))
        self._is_read, self._progress, self.bar = reading.done, progress, QProgressBar()
        self.bar.setTextVisible(False)
        self.bar.setAccessibleName(self.windowTitle())
        self.body.addWidget(self.bar)
        self.cancel_button.setText(tr("Cancel · Esc"))
        self._watch = QTimer(self, interval=_WATCH_MS)
        self._watch.timeout.connect(self._look)
        self._watch.start()
        controller.left.connect(self._give_up)
        self.rejected.connect(self._give_up)

    def _look(self) -> None:
        self.bar.setValue(round(self._progress.share * 100))
        if self._is_read():
            self._watch.stop()
            self.accept()

    def _give_up(self) -> None:
        self._progress.cancelled = True
        self._watch.stop()
