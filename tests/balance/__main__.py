"""Prints the figures of balance as a table, then as one line of JSON. Fails if one misses its range."""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor

from tests.balance.figures import RANGES, holds, measure


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.balance", description=__doc__)
    parser.add_argument("--fights", type=int, default=200, help="fights to a line (default: 200)")
    fights = parser.parse_args().fights
    with ProcessPoolExecutor() as processes:
        figures = {key: round(value, 3) for key, value in measure(fights, processes.map).items()}
    print(f"{'figure':<20}{'value':>7}  range")
    for key, value in figures.items():
        low, high = RANGES[key]
        print(f"{key:<20}{value:>7g}  {low:g} to {high:g}{'' if holds(key, value) else '  MISSED'}")
    print(json.dumps(figures))
    return 0 if all(holds(key, value) for key, value in figures.items()) else 1


if __name__ == "__main__":
    sys.exit(main())
