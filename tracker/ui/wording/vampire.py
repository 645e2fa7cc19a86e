"""Phrases about Vampire."""

PHRASES: dict[str, str | tuple[str, str]] = {}
