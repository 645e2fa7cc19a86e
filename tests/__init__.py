"""Sets up what the tests and the benchmark need on a clean checkout: no screen, and compiled translations."""

import os
import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
runpy.run_path(str(ROOT / "packaging" / "catalogue.py"), run_name="__main__")
