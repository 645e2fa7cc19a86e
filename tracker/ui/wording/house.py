"""Phrases about house rules."""

PHRASES: dict[str, str | tuple[str, str]] = {}
