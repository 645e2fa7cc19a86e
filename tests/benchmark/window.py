"""Inside one process: actions, undo, dialogs and odds, each until it is painted."""

import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tests.support.standard_turns import vampire_campaign, vampire_turn, west_campaign, west_campaign_on_map, west_turn
from tests.support.window_gm import Gm
from tracker.campaign import Campaign
from tracker.rules.commands import Act
from tracker.ui.window.main_window import MainWindow

DIALOGS = {
    "action": "Return", "attack": "A", "wound": "W", "timed effect": "T", "add": "Ins", "sheet": "E", "scene": "G",
    "campaign": "Ctrl+L", "new fight": "Ctrl+N", "dice box": "D", "log export": "Ctrl+E", "reference": "F1",
    "keys": "Ctrl+K", "house rules": "House rules", "readings": "Readings", "end of fight": "Ctrl+End",
}  # fmt: skip


def make_campaign(path, characters, actions):
    """A Wild West fight in which so many walks and runs have been made."""
    sides = "players", "opponents"
    cast = (
        person(f"Rider {n}", thing("colt", "right"), thing("matches"), side=sides[n % 2], speed=1 + n * 7 % 30)
        for n in range(characters)
    )
    campaign = gunfight(*cast)
    for _ in range(actions):
        campaign.apply(Act(campaign.fight.active, "run" if campaign.fight.turn % 2 else "walk"))
    campaign.move_to(path)
    campaign.close()
    return path


def until_painted(work):
    started = time.perf_counter()
    work()
    QApplication.processEvents()
    return time.perf_counter() - started


def at_window(campaign):
    window = MainWindow(campaign)
    window.show()
    return Gm(window)


def confirm_a_move(gm):
    gm.settle()
    gm.press("M")
    gm.type("18")
    before, focused = gm.fight, QApplication.focusWidget()
    seconds = until_painted(lambda: QTest.keyClick(focused, Qt.Key.Key_Return))
    assert gm.fight != before and gm.dialog is None
    gm.press("Esc")
    return seconds


def actions(folder, campaigns, rounds):
    """Median seconds of a move in each campaign, and of undo, a commit and a repaint. The kinds take turns."""
    gms, times = {name: at_window(Campaign.open(path)) for name, path in campaigns.items()}, defaultdict(list)
    first = next(iter(gms.values()))
    with closing(sqlite3.connect(folder / "floor.sqlite", isolation_level=None)) as floor:
        floor.executescript("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; CREATE TABLE lines (text)")
        for _ in range(rounds):
            for name, gm in gms.items():
                times[name].append(confirm_a_move(gm))
            first.settle()
            times["commit"].append(until_painted(lambda: floor.execute("INSERT INTO lines VALUES ('a move')")))
            times["repaint"].append(until_painted(first.window.repaint))
    for _ in range(rounds // 3):
        times["undo"].append(until_painted(first.window.menus.undo.trigger))
    for gm in gms.values():
        gm.window.close()
        gm.campaign.close()
    return {name: median(seconds) for name, seconds in times.items()}


def standard_turns():
    """The inputs that each takes."""
    counts = {}
    for name, turn, campaign in (
        ("west_turn", west_turn, west_campaign()),
        ("west_turn_on_map", west_turn, west_campaign_on_map()),
        ("vampire_turn", vampire_turn, vampire_campaign()),
    ):
        gm = at_window(campaign)
        counts[name] = turn(gm)
        gm.window.close()
    return counts


def dialogs(rounds):
    """Seconds to open each dialog the first time, and the median after that."""
    gm, times = at_window(Campaign.sample("west", "en")), {}
    entries = gm.window.menuBar().findChildren(QAction)
    for name, key in DIALOGS.items():
        entry = next(
            one
            for one in entries
            if key in [k.toString() for k in one.shortcuts()] or (len(key) > 7 and one.text().startswith(key))
        )
        seconds = []
        for _ in range(rounds + 1):
            seconds.append(until_painted(entry.trigger))
            opened = [
                widget for widget in QApplication.topLevelWidgets() if widget.isVisible() and widget is not gm.window
            ]
            assert opened or gm.docked, name
            if gm.docked:
                gm.press("Esc")
            for widget in opened:
                widget.close()
            gm.settle()
        times[name] = seconds[0], median(seconds[1:])
    gm.window.close()
    return times
