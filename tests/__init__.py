"""Sets up what the tests and the benchmark need on a clean checkout: no screen, and compiled translations."""

import os
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOAK = int(os.environ.get("TAKT_SOAK", 0))
"""The seed of the tests that play at random. Any but 0 also makes them run for minutes."""

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if sys.platform == "win32":  # With no screen, Qt finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))
if "PYTEST_XDIST_WORKER" not in os.environ:  # Pytest's first process has done it.
    runpy.run_path(str(ROOT / "packaging" / "catalogue.py"), run_name="__main__")
