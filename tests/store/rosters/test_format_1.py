"""Rosters that the first release exported, and what its `--read-roster` printed for them."""

import json
from pathlib import Path

import pytest

from tracker.cli import main

FOLDER = Path(__file__).with_name("format_1")
PRINTED = json.loads((FOLDER / "read.json").read_text(encoding="utf-8"))
TABLE_FIGURES = {"range", "damage", "quality", "rate", "tags", "en", "ru"}
"""Gear is exported by name, so it takes the figures and the wording of today's tables."""


def differences(old, new, path=""):
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (f"{path}.{key} is gone" for key in old.keys() - new.keys())
        for key in old.keys() & new.keys() - TABLE_FIGURES:
            yield from differences(old[key], new[key], f"{path}.{key}")
    elif isinstance(old, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif old != new:
        yield f"{path}: {old} became {new}"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_format_1_roster_reads_as_it_did_with_every_key(language, capsys):
    assert main(["--read-roster", str(FOLDER / f"{language}.csv"), "--lang", "en"]) == 0
    printed = capsys.readouterr()
    assert list(differences(PRINTED, json.loads(printed.out))) == []
    assert "not taken" not in printed.err
