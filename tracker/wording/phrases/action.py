"""Phrases of the action dialog."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "step.whose_dice": "whose dice are typed",
}
