"""Phrases of the players' log and of the report."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "someone": "someone",
    "own": "{what}",
}
