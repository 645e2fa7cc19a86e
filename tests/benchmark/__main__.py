"""Prints a table, then one line of JSON with the ratios. Memory is read from /proc, so it runs on Linux."""

import json
import tempfile
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.benchmark import maps, odds, processes, window
from tracker.ui.widgets.theme import apply_theme

LIMITS = {"start": 1.8, "memory": 1.6, "action": 1.0, "crowd": 2, "history": 1.2, "reopen": 1.3, "screenshot": 1.8}
LIMITS |= {"west_turn": 60, "west_turn_on_map": 50, "vampire_turn": 45} | maps.LIMITS


def measure(folder):
    sizes = {"usual": (12, 100), "crowd": (120, 100), "long": (12, 10_000)}
    campaigns = {name: window.make_campaign(folder / f"{name}.takt", *size) for name, size in sizes.items()}
    runs = processes.measure(folder, campaigns["usual"], campaigns["long"], rounds=15)
    return runs, window.actions(folder, campaigns, rounds=61), window.dialogs(rounds=5)


def main():
    app = QApplication([])
    qInstallMessageHandler(lambda *_: None)
    apply_theme(app)
    with tempfile.TemporaryDirectory() as folder:
        runs, moves, dialogs = measure(Path(folder))
        on_the_map = maps.measure(Path(folder))
    seconds = {name: run[0] for name, run in runs.items()}
    sides = {
        "start": (seconds["sample"], seconds["bare"]),
        "memory": (runs["sample"][1], runs["bare"][1]),
        "action": (moves["usual"], moves["commit"] + moves["repaint"]),
        "crowd": (moves["crowd"], moves["usual"]),
        "history": (moves["long"], moves["usual"]),
        "reopen": (seconds["long"], seconds["short"]),
        "screenshot": (seconds["sample picture"], seconds["bare picture"]),
        **on_the_map,
    }
    print(f"{'ratio':<16}{'measured':>12}{'over':>12}{'ratio':>8}{'at most':>9}")
    for name, (measured, base) in sides.items():
        scale, unit = (2**-20, "MiB") if name == "memory" else (1000, "ms")
        figures = "".join(f"{value * scale:>8.1f} {unit:<3}" for value in (measured, base))
        print(f"{name:<16}{figures}{measured / base:>8.2f}{LIMITS[name]:>9}")
    over_empty = (sample / empty for sample, empty in zip(runs["sample"], runs["empty"], strict=True))
    print("over a window with no text at all: start {:.2f}, memory {:.2f}".format(*over_empty))
    print(f"\n{'time, ms':<28}{'median':>8}{'first':>8}")
    for name, key in (
        ("action", "usual"),
        ("undo", "undo"),
        ("durable commit", "commit"),
        ("whole repaint", "repaint"),
    ):
        print(f"{name:<28}{moves[key] * 1000:>8.1f}")
    for name, took in odds.thirty_dice().items():
        print(f"{'odds, 30 dice: ' + name:<28}{'':>8}{took * 1000:>8.1f}")
    for name, (first, usual) in dialogs.items():
        print(f"{'dialog: ' + name:<28}{usual * 1000:>8.1f}{first * 1000:>8.1f}")
    turns = window.standard_turns()
    print(f"\n{'inputs':<28}{'count':>8}{'at most':>8}")
    for name, count in turns.items():
        print(f"{name:<28}{count:>8}{LIMITS[name]:>8}")
    ratios = {name: round(measured / base, 3) for name, (measured, base) in sides.items() if name != "screenshot"}
    print(json.dumps(ratios | turns))


main()
