"""Unexpected errors: each goes to the log file and is shown, and the program carries on."""

import sys
from types import TracebackType
from typing import Self

from PySide6.QtWidgets import QApplication

from tracker import __version__
from tracker.store.errors import TaktError
from tracker.ui.app.files.home import home
from tracker.ui.widgets.builders import open_dialog
from tracker.wording import sentence
from tracker.wording.i18n import tr

_LOG_BYTES = 500_000


class ErrorReporter:
    """While entered, takes the exceptions that nothing else caught. If `quiet`, they only go to stderr."""

    def __init__(self, *, quiet: bool = False) -> None:
        self.count, self._quiet, self._showing = 0, quiet, False

    def __enter__(self) -> Self:
        self._former, sys.excepthook = sys.excepthook, self.report
        return self

    def __exit__(self, *_: object) -> None:
        sys.excepthook = self._former

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import traceback

        if isinstance(error, KeyboardInterrupt):
            QApplication.exit(1)
            return
        self.count += 1
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        if self._quiet:
            return
        where = _log(details)
        # One message at a time: an error in drawing comes again with every repaint.
        if not self._showing:
            text = tr("Something went wrong in Takt. The fight stands at its last finished action.")
            self._show(sentence(error.reason) if isinstance(error, TaktError) else f"{text}\n\n{where}", details)

    def _show(self, text: str, details: str) -> None:
        from tracker.ui.widgets.messages import message

        self._showing = True
        self._box = message(QApplication.activeModalWidget() or QApplication.activeWindow(), text)
        self._box.setDetailedText(details)
        self._box.addButton(self._box.StandardButton.Ok)
        self._box.destroyed.connect(lambda: setattr(self, "_showing", False))
        open_dialog(self._box)


def log_error(error: Exception) -> None:
    """For an error that the caller explains to the GM itself."""
    import traceback

    _log("".join(traceback.format_exception(error)))


def _log(details: str) -> str:
    """Writes to the log file, and returns a sentence on where that is."""
    from datetime import datetime

    path = home() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Takt {__version__} on {sys.platform}\n{details}\n")
    except OSError:
        return tr("The details could not be written to {file}").format(file=path)
    return tr("The details are in {file}").format(file=path)
