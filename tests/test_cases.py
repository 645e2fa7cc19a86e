"""Runs every worked example in `tests/cases`, or in the folder that TAKT_CASES names.

Each kind of case has an adapter in `tests/adapters`. It sends the commands that the window sends and reads the
result; it holds no rule. An adapter takes a case's keys as arguments, so a key that it does not know fails the case.
"""

import os
import tomllib
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.support.fight_driver import Refused

FOLDER = Path(os.environ.get("TAKT_CASES") or Path(__file__).parent / "cases")
ADAPTERS = {
    "move": "west_moves:move",
    "simple": "west_steps:simple",
    "shot": "west_shots:shot",
    "pool": "pool:pool",
    "sight": "sight:sight",
    **{kind: f"vampire:{kind}" for kind in ("initiative", "roll", "odds", "hit", "track")},
}
CASES = [
    pytest.param(kind, case, id=f"{path.stem}-{kind}-{case.get('name')}")
    for path in sorted(FOLDER.glob("*.toml"))
    for kind, cases in tomllib.loads(path.read_text(encoding="utf-8")).items()
    for case in cases
]


@pytest.mark.parametrize(("kind", "case"), CASES)
def test_case(kind, case):
    given = {key: value for key, value in case.items() if key not in ("name", "expect")}
    expected = {"refused": False} | case["expect"]
    try:
        result = resolve_name(f"tests.adapters.{ADAPTERS[kind]}")(**given) | {"refused": False}
    except Refused as refusal:
        assert str(refusal), "a refusal gives its reason"
        assert expected == {"refused": True}, f"refused: {refusal}"
        return
    for key, value in expected.items():
        assert result[key] == (pytest.approx(value, abs=1e-6) if isinstance(value, float) else value), key
