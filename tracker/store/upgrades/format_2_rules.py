"""Turns house rules of format 2, or of a house-rule file of version 1, into those of today."""

from typing import Any

_TOKEN_FIGURES = tuple(f"west/amounts/{key}/" for key in ("nice_from", "damnit_from", "token_step"))


def with_token_rows(house_rules: dict[str, Any]) -> dict[str, Any]:
    """Three figures stood where the table of rows does. Rules that have none of them pass through as they are."""
    kept = {path: value for path, value in house_rules.items() if not path.startswith(_TOKEN_FIGURES)}
    nice, damnit, step = (house_rules.get(f"{figure}value") for figure in _TOKEN_FIGURES)
    rows = {"excellent/low": nice, "bad/high": damnit, "excellent/step": step, "bad/step": step}
    kept |= {f"west/token_rows/{path}": value for path, value in rows.items() if value is not None}
    # Totals in no row give no tokens, so the row between the two is not needed.
    return kept if nice is None and damnit is None else kept | {"west/token_rows/middling": None}


def rules_from_format_2(house_rules: dict[str, Any]) -> dict[str, Any]:
    """Fighting was the area of shooting too."""
    default = house_rules.get("west/traits/fighting/default")
    return with_token_rows(house_rules) | ({} if default is None else {"west/traits/firearms/default": default})
