"""Each reader of the command line on a small and a large file: `python -m tests.benchmark.command_line`."""

import resource
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

from tests import ROOT
from tests.benchmark.inputs import roster, save_workbook
from tests.benchmark.processes import environment_at
from tests.benchmark.timing import BUSY_MACHINE
from tests.store.rule_text.texts import CHAPTER, LASSO
from tests.support.map_files import picture, universal_vtt


def _map(walls, pixels):
    chance = Random(1)
    starts = [(chance.uniform(0, 58), chance.uniform(0, 60)) for _ in range(walls)]
    drawn = [((x, y), (x + 2, y)) for x, y in starts]
    return universal_vtt(size=(60, 60), walls=drawn, image=picture(pixels, pixels, "jpeg"))


def _files(folder):
    """Yields each option, with a file for it."""
    for count in (12, 1000):
        save_workbook(folder / f"{count} characters.xlsx", count)
        yield "--read-roster", folder / f"{count} characters.xlsx"
    actions = "".join(LASSO.replace("ЛАССО", f"ЛАССО {one}{other}") for one, other in product("АБВГДЕЖЗИК", repeat=2))
    for option, name, content in (
        ("--read-roster", "12 characters.tsv", roster(12).encode()),
        ("--read-roster", "1000 characters.tsv", roster(1000).encode()),
        ("--read-rules", "2 actions.txt", CHAPTER.encode()),
        ("--read-rules", "100 actions.txt", actions.encode()),
        ("--read-map", "50 walls.uvtt", _map(50, 1024)),
        ("--read-map", "5000 walls.uvtt", _map(5000, 4096)),
    ):
        (folder / name).write_bytes(content)
        yield option, folder / name


def _clock():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) if BUSY_MACHINE else time.perf_counter()


def _seconds(option, path):
    command, environment = [sys.executable, "-m", "tracker", option, path], environment_at(path.parent / "home")
    started = _clock()
    subprocess.run(command, capture_output=True, cwd=ROOT, env=environment, check=True)
    return _clock() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for option, path in _files(Path(temporary)):
            print(f"{option:<15}{path.name:<24}{min(_seconds(option, path) for _ in range(3)) * 1000:>6.0f} ms")
