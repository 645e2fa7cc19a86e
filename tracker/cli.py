"""The `takt` command."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from tracker import __version__
from tracker.rules.presets import PRESETS


def main(arguments: Sequence[str] | None = None) -> int:
    # A windowed Windows build has neither stream.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    options = _options(arguments)
    if _files_to_read(options):
        return _print_file(options)
    # Starting makes many objects that stay and no garbage, so collections wait until the window is up.
    gc.disable()
    try:
        from tracker.ui.app.start import run

        return run(options.campaign, options.demo, options.lang, options.screenshot)
    finally:
        gc.enable()


def _options(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser("takt", description="A combat tracker for game masters.", allow_abbrev=False)
    parser.add_argument("campaign", nargs="?", type=Path, metavar="CAMPAIGN", help="a .takt file; by default the last")
    parser.add_argument("--demo", choices=PRESETS, help="open a sample fight and touch no campaign")
    parser.add_argument("--lang", choices=("ru", "en"), help="the language for this run")
    parser.add_argument("--screenshot", type=Path, metavar="FILE.png", help="save the main window and exit")
    parser.add_argument("--read-roster", metavar="FILE", help="print a roster's characters as JSON and exit")
    parser.add_argument("--read-map", metavar="FILE", help="print a map's size, walls and doors as JSON and exit")
    parser.add_argument("--read-rules", metavar="FILE", help="print a rule text's purchases as JSON and exit")
    parser.add_argument("--version", action="version", version=f"Takt {__version__}")
    options = parser.parse_args(arguments)
    if options.demo and options.campaign:
        parser.error("--demo opens no campaign")
    if options.screenshot and options.screenshot.suffix.lower() != ".png":
        parser.error("--screenshot takes a file that ends in .png")
    opens_a_window = options.campaign or options.demo or options.screenshot
    if (reading := _files_to_read(options)) and (opens_a_window or len(reading) > 1):
        parser.error(f"{reading[0]} opens no window and reads one file")
    return options


def _files_to_read(options: argparse.Namespace) -> list[str]:
    given = {"--read-map": options.read_map, "--read-roster": options.read_roster, "--read-rules": options.read_rules}
    return [option for option, file in given.items() if file is not None]


def _print_file(options: argparse.Namespace) -> int:
    if options.read_rules is not None:
        from tracker.ui.rule_text.read_rules_command import print_rules

        return print_rules(options.read_rules, options.lang)
    if options.read_map is not None:
        from tracker.ui.map.files.read_map_command import print_map

        return print_map(options.read_map, options.lang)
    from tracker.ui.rosters.read_roster_command import print_roster

    return print_roster(options.read_roster, options.lang)
