"""Whole processes: the time from their start to a painted window, and their resident memory then."""

import os
import subprocess
import sys
import time
from statistics import median
from typing import NamedTuple

from tests import ROOT
from tests.benchmark.fights import campaign_file
from tests.benchmark.timing import BUSY_MACHINE

ROUNDS = 31
# Both sides run this in place of the event loop: it paints the window, reports, and ends the process.
REPORT_WHEN_PAINTED = """
import os, sys, time
from PySide6.QtWidgets import QApplication
def report(*_):
    window = next(widget for widget in QApplication.topLevelWidgets() if widget.inherits("QMainWindow"))
    if at_the_map:
        window.maps.switch.trigger()
        assert window.middle.map.isVisible()
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    with open("/proc/self/statm") as memory:
        print(int(memory.read().split()[1]) * os.sysconf("SC_PAGE_SIZE"), time.process_time(), flush=True)
    os._exit(0)
QApplication.exec = report
"""
# The bare window is Qt's hello world. An empty one loads no font and no Qt enum, which any program with text must.
BARE = f"""{REPORT_WHEN_PAINTED}
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1366, 768)
window.setCentralWidget(QLabel("Hello", alignment=Qt.AlignmentFlag.AlignCenter))
window.show()
app.exec()
"""
TAKT = f"""
from tracker.cli import main
{REPORT_WHEN_PAINTED}
main()
"""
_SIDES = {
    "start": ("sample", "bare"),
    "memory": ("sample", "bare"),
    "map_start": ("map", "bare"),
    "reopen": ("long", "usual"),
}


class Run(NamedTuple):
    seconds: float
    memory: int


def environment_at(home):
    # An installed program has its bytecode, so the warm-up run must be free to write it.
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    if environment["QT_QPA_PLATFORM"] == "offscreen":
        # Takt fills the screen, so the screen is made as large as the bare window.
        environment["QT_QPA_PLATFORM"] = "offscreen:configfile=tests/benchmark/screen.json"
    return environment | {"TAKT_HOME": str(home)}


def _command(folder, kind):
    script = f"at_the_map = {kind == 'map'}\n{BARE if kind == 'bare' else TAKT}"
    arguments = [campaign_file(folder, kind, "reopen")] if kind in _SIDES["reopen"] else ["--demo", "west"]
    return [sys.executable, "-c", script, *arguments]


def _run(command, environment):
    started = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, cwd=ROOT, env=environment
    ) as child:
        memory, processor = child.stdout.readline().split()
        return Run(float(processor) if BUSY_MACHINE else time.perf_counter() - started, int(memory))


def starts(folder, keys):
    """The kinds of process take turns, after one round of warming up."""
    commands = {kind: _command(folder, kind) for key in keys for kind in _SIDES[key]}
    environment = environment_at(folder / "home")
    _, *rounds = ({kind: _run(command, environment) for kind, command in commands.items()} for _ in range(ROUNDS + 1))

    def figure(key, kind):
        return median(runs[kind].memory if key == "memory" else runs[kind].seconds for runs in rounds)

    return {key: tuple(figure(key, kind) for kind in _SIDES[key]) for key in keys}
