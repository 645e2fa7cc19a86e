"""Phrases about what is begun and waits for its moment."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "pending.dropped": "{who} does not get to it: {what}",
    "pending.something_else": "does something else",
    "nothing_to_reload": "no weapon to reload",
}
