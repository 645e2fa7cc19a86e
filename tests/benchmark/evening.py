"""Memory after 100 dialogs and after 2,000: `python -m tests.benchmark.evening`. It reads /proc, so it needs Linux."""

import os
import tempfile
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.support.dialogs import WAYS, furnish, leave, reach
from tests.support.starting import Owner
from tracker.ui.app.start import start


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def measure(folder):
    os.environ["TAKT_HOME"] = str(folder)
    gm = Owner(start(demo="west", language="en"))
    furnish(gm, folder / "evening.takt")
    for number, name in zip(range(1, 1001), cycle(WAYS)):
        reach(gm, name)
        leave(gm)
        gm.press("Return", "Esc")
        if number in (50, 500, 1000):
            print(f"after {number * 2} dialogs: {megabytes():.0f} MB", flush=True)
    gm.session.close()


if __name__ == "__main__":
    app = QApplication([])
    qInstallMessageHandler(lambda *_: None)
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary))
