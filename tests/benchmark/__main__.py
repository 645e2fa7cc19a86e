"""Prints a table, then one line of JSON with its figures. Memory is read from /proc, so it runs on Linux."""

import argparse
import json
import tempfile
from pathlib import Path

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from tests.benchmark import cards, everything, maps, play, processes, proposals
from tests.support.clipboard import empty_the_clipboard
from tracker.ui.widgets.theme import apply_theme

PARTS = {
    processes.starts: {"start": 2.2, "memory": 1.5, "reopen": 1.3, "map_start": 2.5},
    play.moves: {"action_pages": 6, "crowd": 1.5, "history": 1.2},
    play.dialog: {"dialog_pages": 6},
    play.correction: {"correction_pages": 60},
    maps.frames: {"map_drag_pages": 3, "map_zoom_pages": 8},
    maps.shot_previews: {"map_walls": 2},
    play.turns: {
        "west_turn": 39,
        "west_turn_on_map": 37,
        "vampire_turn": 34,
        "declared_turn": 10,
        "run_by_mouse": 7,
        "gm_miss": 3,
        "gm_hit": 6,
    },
    proposals.inputs: {"opponents_turn": 8},
    proposals.choosing: {"proposal_pages": 8},
    cards.clicks: {"wound_by_hand": 3},
    everything.interactions: {"slowest_pages": 30, "worst_growth": 10},
}
"""Each part, with the limits of its keys. Given a folder and some of them, it returns both sides of each ratio."""
LIMITS = {key: limit for limits in PARTS.values() for key, limit in limits.items()}


def measure(wanted, **options):
    """Yields each key, what was measured, and what that is divided by: None for a count."""
    with tempfile.TemporaryDirectory() as folder:
        for part, limits in PARTS.items():
            if keys := [key for key in limits if key in wanted]:
                sides = part(Path(folder), keys, **options if part is everything.interactions else {})
                yield from ((key, *sides[key]) for key in keys)


def in_units(key, value):
    return f"{value / 2**20:.1f} MiB" if key == "memory" else f"{value * 1000:.1f} ms"


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmark")
    parser.add_argument("keys", nargs="*", metavar="KEY", help=f"measure only these: {', '.join(LIMITS)}")
    parser.add_argument("--seed", type=int, default=1, help="makes other campaigns, and times other actions")
    parser.add_argument("--worst", type=int, default=8, metavar="N", help="name so many of the worst interactions")
    options = parser.parse_args()
    wanted = options.keys or LIMITS
    if unknown := [key for key in wanted if key not in LIMITS]:
        parser.error(f"no such key: {', '.join(unknown)}")
    app = QApplication([])
    qInstallMessageHandler(lambda *_: None)
    apply_theme(app)
    figures = {}
    print(f"{'key':<18}{'measured':>12}{'over':>12}{'figure':>8}{'at most':>9}")
    for key, measured, base in measure(wanted, seed=options.seed, most=options.worst):
        figures[key] = figure = round(measured / base, 2) if base else measured
        sides = "".join(f"{in_units(key, value) if base else '':>12}" for value in (measured, base))
        print(f"{key:<18}{sides}{figure:>8}{LIMITS[key]:>9}{'  too much' * (figure > LIMITS[key])}", flush=True)
    print(json.dumps(figures))
    empty_the_clipboard()


main()
