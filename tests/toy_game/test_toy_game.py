"""A game is a folder: a fourth one needs its own files, and one line among the presets."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests import ROOT

LINE = '    "snowballs": "tracker.rules.snowballs.preset",\n'


def test_a_fourth_game_is_registered_in_one_place_and_then_works_everywhere(tmp_path):
    for folder in ("tracker", "resources", "tests", "packaging"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("test_*", "*.takt", "licenses"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    shutil.copytree(Path(__file__).with_name("files"), tmp_path, dirs_exist_ok=True)
    presets = tmp_path / "tracker" / "rules" / "presets" / "__init__.py"
    presets.write_text(presets.read_text(encoding="utf-8").replace("}\nPRESETS", LINE + "}\nPRESETS"), encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "--basetemp=run", "tests/toy_game/story.py"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")
    assert "1 passed" in done.stdout, done.stdout + done.stderr
