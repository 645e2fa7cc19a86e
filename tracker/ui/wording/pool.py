"""Phrases about the dice-pool table."""

PHRASES: dict[str, str | tuple[str, str]] = {}
