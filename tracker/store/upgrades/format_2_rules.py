"""Turns house rules of format 2, or of a house-rule file of version 1, into those of today."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Any

_TOKEN_FIGURES = tuple(f"west/amounts/{key}/" for key in ("nice_from", "damnit_from", "token_step"))
_FIREARMS = {"en": "Firearms", "ru": "огнестрел"}


def rules_of_an_order(stored: Any) -> dict[str, Any]:
    """From their blob, which has the format's version and the rules. In format 2 it had the rules alone."""
    return rules_from_format_2(stored) if isinstance(stored, dict) else dict(stored[1])


def _with_token_rows(house_rules: dict[str, Any]) -> dict[str, Any]:
    """Three figures stood where the table of rows does."""
    kept = {path: value for path, value in house_rules.items() if not path.startswith(_TOKEN_FIGURES)}
    nice, damnit, step = (house_rules.get(f"{figure}value") for figure in _TOKEN_FIGURES)
    rows = {"excellent/low": nice, "bad/high": damnit, "excellent/step": step, "bad/step": step}
    kept |= {f"west/token_rows/{path}": value for path, value in rows.items() if value is not None}
    # Totals in no row give no tokens, so the row between the two is not needed.
    return kept if nice is None and damnit is None else kept | {"west/token_rows/middling": None}


def rules_from_format_2(house_rules: dict[str, Any]) -> dict[str, Any]:
    """In format 2 Fighting covered shooting too, so house rules about it also go to Firearms."""
    default = house_rules.get("west/traits/fighting/default")
    numbers = map(int, re.findall(r"house_(\d{3,6})", str(house_rules)))
    ids = (f"house_{number:03}" for number in count(max(numbers, default=0) + 1))
    rules = _with_firearms(_with_token_rows(house_rules), ids)
    return rules | ({} if default is None else {"west/traits/firearms/default": default})


def _with_firearms(table: dict[str, Any], ids: Iterator[str]) -> dict[str, Any]:
    """Beside each modifier of Fighting that the GM added, to the game or to its gear, the same one of Firearms."""
    found = {}
    for path, value in table.items():
        found[path] = _with_firearms(value, ids) if isinstance(value, dict) else value
        if isinstance(value, dict) and value.get("figure") == "fighting" and isinstance(value.get("name"), dict):
            name = {language: f"{value['name'].get(language, '')} ({word})" for language, word in _FIREARMS.items()}
            place, slash, _ = path.rpartition("/")
            found[place + slash + next(ids)] = value | {"figure": "firearms", "name": name}
    return found
