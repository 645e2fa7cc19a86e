"""Phrases about Vampire's powers, hiding and fire."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "group.power": "powers",
}
