"""Every interaction, on the usual campaign and on the large one. Only a new process has a first time of anything."""

import json
import shutil
import subprocess
import sys
from statistics import median

from tests import ROOT
from tests.benchmark.campaigns import SIZES, build
from tests.benchmark.inputs import save_workbook
from tests.benchmark.processes import environment_at

RUNS = {"usual": 3, "large": 1}


def _sitting(folder, size, seed):
    shutil.copy(folder / "built.takt", folder / "played.takt")
    command = [sys.executable, "-m", "tests.benchmark.sitting", folder, size, str(seed)]
    done = subprocess.run(command, stdout=subprocess.PIPE, cwd=ROOT, env=environment_at(folder / "home"), check=True)
    return json.loads(done.stdout)


def _measure(folder, size, seed):
    """The median seconds of each interaction, and of a page."""
    folder.mkdir()
    build(folder / "built.takt", SIZES[size], seed)
    save_workbook(folder / "roster.xlsx", SIZES[size].characters)
    times, pages = {}, []
    for run in (_sitting(folder, size, seed) for _ in range(RUNS[size])):
        pages += run["pages"]
        for name, seconds in run["first"].items():
            times.setdefault(f"{name} (first)", []).append(seconds)
        for name, seconds in run["later"].items():
            times.setdefault(name, []).extend(seconds)
    return {name: median(seconds) for name, seconds in times.items()}, median(pages)


def _worst(title, sides, most):
    """Prints the worst ratios by name, and returns both sides of the very worst."""
    names = sorted(sides, key=lambda name: sides[name][1] / sides[name][0])
    print(f"  {title}, of {len(names)}:")
    for name in names[:most]:
        measured, base = sides[name]
        print(f"    {name:<56}{measured * 1000:>8.1f} ms{measured / base:>8.1f}")
    return sides[names[0]]


def interactions(folder, keys, *, seed, most):
    usual, page = _measure(folder / "usual", "usual", seed)
    found = {"slowest_pages": _worst("the slowest, in pages", {name: (usual[name], page) for name in usual}, most)}
    if "worst_growth" in keys:
        large, _ = _measure(folder / "large", "large", seed)
        # Below a page, a ratio would tell of the clock and not of the work.
        both = {name: (large[name], max(usual[name], page)) for name in usual.keys() & large.keys()}
        found["worst_growth"] = _worst("the most grown, in the large campaign", both, most)
    return found
