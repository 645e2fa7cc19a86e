"""Phrases about the party, the library and the fights."""

PHRASES: dict[str, str | tuple[str, str]] = {}
