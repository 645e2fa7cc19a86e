"""How anything is timed, and the floors that Takt cannot move."""

import os
import sqlite3
import time
from contextlib import closing, contextmanager
from statistics import median

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QFont, QImage, QPainter
from PySide6.QtWidgets import QApplication

BUSY_MACHINE = bool(os.environ.get("TAKT_BUSY_MACHINE"))
"""Counts processor time, which other programs disturb less. It leaves out waiting for the disk."""
clock = time.thread_time if BUSY_MACHINE else time.perf_counter
_LINE = ("The quick brown fox jumps over the lazy dog. " * 5)[:200]
_LONGEST_PAINT_MS = 60_000


def until_painted(work):
    """Seconds from the start of the work until Qt has no event left, so no layout or painting is put off."""
    started = clock()
    work()
    QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, _LONGEST_PAINT_MS)
    return clock() - started


def in_turns(rounds, **timed):
    """The median of each function's figures. They take turns, so that a busy moment falls on all of them."""
    results = [{name: work() for name, work in timed.items()} for _ in range(rounds)]
    return {name: median(result[name] for result in results) for name in timed}


def page():
    """Seconds to fill a 1366×768 image and draw 48 lines of 200 letters on it in 13 px DejaVu Sans."""
    image, font = QImage(1366, 768, QImage.Format.Format_RGB32), QFont("DejaVu Sans")
    font.setPixelSize(13)
    # The image's memory is touched first, since the system's handing it out is no part of a page.
    image.fill(0)
    started = clock()
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        painter.setFont(font)
        for row in range(48):
            painter.drawText(0, 16 * row + 13, _LINE)
    return clock() - started


@contextmanager
def durable_commits(folder):
    """Gives a function that times one line's commit to a bare SQLite file, as safely as a campaign's."""

    def commit():
        started = clock()
        file.execute("INSERT INTO lines VALUES ('a move')")
        return clock() - started

    with closing(sqlite3.connect(folder / "floor.sqlite", isolation_level=None)) as file:
        file.executescript("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE lines (text)")
        yield commit
