"""Phrases about importing rosters."""

PHRASES: dict[str, str | tuple[str, str]] = {}
