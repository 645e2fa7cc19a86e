"""Upgrades of stored records. Each takes and returns JSON values, as it must outlive changes to the types."""

from collections.abc import Callable
from typing import Any

from tracker.store.upgrades.format_1 import from_format_1
from tracker.store.upgrades.format_2 import from_format_2

UPGRADES: dict[int, Callable[[str, Any, str], Any]] = {1: from_format_1, 2: from_format_2}
"""By the version that it upgrades from: takes a record's kind, its value and its fight's preset ("" on the shelf).

The kind is the name of the record's class, or "Member" for a character of the party.
"""
