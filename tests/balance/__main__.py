"""Prints the figures of balance as a table, then as one line of JSON. Fails if one misses its range."""

import argparse
import json
import sys

from tests.balance.figures import RANGES, holds, measure

parser = argparse.ArgumentParser(prog="python -m tests.balance", description=__doc__)
parser.add_argument("--fights", type=int, default=200, help="fights to a line (default: 200)")
figures = {key: round(value, 3) for key, value in measure(parser.parse_args().fights).items()}
print(f"{'figure':<18}{'value':>7}  range")
for key, value in figures.items():
    low, high = RANGES[key]
    print(f"{key:<18}{value:>7g}  {low:g} to {high:g}{'' if holds(key, value) else '  MISSED'}")
print(json.dumps(figures))
sys.exit(not all(holds(key, value) for key, value in figures.items()))
