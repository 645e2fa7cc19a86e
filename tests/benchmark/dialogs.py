"""Opening each dialog, and the exact odds of 30 dice: `python -m tests.benchmark.dialogs`."""

import time
from importlib import import_module
from statistics import median

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from tests.benchmark.fights import at_window
from tests.benchmark.timing import until_painted
from tests.rules.vampire.vampires import fight, kindred
from tests.support.fight_driver import SHIPPED
from tracker.campaign import Campaign
from tracker.rules.character import SEVERITIES
from tracker.rules.commands import Act
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.odds import attack_odds
from tracker.ui.widgets.theme import apply_theme

DIALOGS = {
    "action": "Return", "attack": "A", "wound": "W", "timed effect": "T", "add": "Ins", "sheet": "E", "scene": "G",
    "campaign": "Ctrl+L", "new fight": "Ctrl+N", "dice box": "D", "log export": "Ctrl+E", "reference": "F1",
    "keys": "Ctrl+K", "house rules": "House rules", "readings": "Readings", "end of fight": "Ctrl+End",
}  # fmt: skip


def open_and_close(gm, key):
    """`key` is a menu entry's key, or the start of its text."""
    entry = next(
        one
        for one in gm.window.menuBar().findChildren(QAction)
        if key in [bound.toString() for bound in one.shortcuts()] or (len(key) > 7 and one.text().startswith(key))
    )
    seconds = until_painted(entry.trigger)
    opened = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible() and widget is not gm.window]
    assert opened or gm.docked, key
    if gm.docked:
        gm.press("Esc")
    for widget in opened:
        widget.close()
    gm.settle()
    return seconds


def thirty_dice():
    """Seconds to work out an attack's odds for the first time."""
    import_module("icepool")
    table = fight(kindred("A", dexterity=2, brawl=1), kindred("B"))
    attack = table.preview(Act(table["A"].id, "attack"), {"modifier": 27})
    assert attack.figures["pool"].value == 30
    pool, times = SHIPPED[PoolRules], {}
    for name, work in (
        ("Vampire", attack.odds[0]),
        ("dice pool", lambda: attack_odds(pool, 30, 5, dict.fromkeys(SEVERITIES, 0.4))),
    ):
        started = time.perf_counter()
        work()
        times[name] = time.perf_counter() - started
    return times


if __name__ == "__main__":
    app = QApplication([])
    qInstallMessageHandler(lambda *_: None)
    apply_theme(app)
    with at_window(Campaign.sample("west", "en")) as gm:
        for name, key in DIALOGS.items():
            first, *later = (open_and_close(gm, key) * 1000 for _ in range(6))
            print(f"{name}: {median(later):.0f} ms, and the first time {first:.0f} ms")
    for name, seconds in thirty_dice().items():
        print(f"odds of 30 dice, {name}: {seconds * 1000:.0f} ms")
