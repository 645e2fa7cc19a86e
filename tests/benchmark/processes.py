"""Whole processes: the time from their start to a painted window, and their resident memory then."""

import os
import subprocess
import sys
import time
from statistics import median
from textwrap import indent

from tests import ROOT

# Both sides run this in place of the event loop: it paints the window, reports, and ends the process.
REPORT_WHEN_PAINTED = """
import os, sys
from PySide6.QtWidgets import QApplication
def report(*_):
    window = next(widget for widget in QApplication.topLevelWidgets() if widget.inherits("QMainWindow"))
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    with open("/proc/self/statm") as memory:
        print(int(memory.read().split()[1]) * os.sysconf("SC_PAGE_SIZE"), flush=True)
    os._exit(0)
QApplication.exec = report
"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
"""
# The bare window is Qt's hello world. An empty one loads no font and no Qt enum, which any program with text must.
BARE = f"""{EMPTY}
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel
window.setCentralWidget(QLabel("Hello", alignment=Qt.AlignmentFlag.AlignCenter))
window.show()
"""
TAKT = "import sys\nfrom tracker.cli import main\nsys.exit(main())"
# Takt imports Qt in its own way and order, so the report is put in only after that.
TAKT_PAINTED = f"""
from tracker.cli import quick_start, main
with quick_start():
{indent(REPORT_WHEN_PAINTED, "    ")}
    main()
"""


def _environment(home):
    # An installed program has its bytecode, so the warm-up run must be free to write it.
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    if environment["QT_QPA_PLATFORM"] == "offscreen":
        # The default offscreen screen is 800×800, and Takt would shrink its window to fit.
        environment["QT_QPA_PLATFORM"] = "offscreen:configfile=tests/benchmark/screen.json"
    return environment | {"TAKT_HOME": str(home)}


def until_painted(home, script, *arguments):
    started = time.perf_counter()
    command = [sys.executable, "-c", script, *map(str, arguments)]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=ROOT, env=_environment(home)
    ) as child:
        memory = int(child.stdout.readline())
        return time.perf_counter() - started, memory


def until_exit(home, script, *arguments):
    started = time.perf_counter()
    command = [sys.executable, "-c", script, *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True, cwd=ROOT, env=_environment(home))
    return time.perf_counter() - started, 0


def measure(folder, short_campaign, long_campaign, rounds):
    """Median (seconds, bytes) of each kind of run. The kinds take turns, after one round of warming up."""
    home, picture = folder / "home", folder / "picture.png"
    runs = {
        "bare": (until_painted, REPORT_WHEN_PAINTED + BARE + "app.exec()"),
        "empty": (until_painted, REPORT_WHEN_PAINTED + EMPTY + "window.show()\napp.exec()"),
        "sample": (until_painted, TAKT_PAINTED, "--demo", "west"),
        "bare picture": (until_exit, f"{BARE}app.processEvents()\nwindow.grab().save({str(picture)!r})"),
        "sample picture": (until_exit, TAKT, "--demo", "west", "--screenshot", picture),
        "short": (until_painted, TAKT_PAINTED, short_campaign),
        "long": (until_painted, TAKT_PAINTED, long_campaign),
    }
    results = [{name: run(home, *arguments) for name, (run, *arguments) in runs.items()} for _ in range(rounds + 1)][1:]
    return {name: tuple(median(result[name][part] for result in results) for part in (0, 1)) for name in runs}
