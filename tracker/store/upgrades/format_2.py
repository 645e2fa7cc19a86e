"""Turns the records of format 2 into those of format 3."""

from typing import Any


def from_format_2(kind: str, value: Any, preset_name: str) -> Any:
    """Format 3 adds fields whose defaults say what format 2 meant."""
    return value
