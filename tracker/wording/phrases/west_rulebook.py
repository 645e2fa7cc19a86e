"""The Wild West's purchases by their short names, and the words for a GM's own rulebook."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "short.harder_to_hit": "harder to hit {amount:+}",
    "short.easier_to_hit": "easier to hit {amount:+}",
    "short.own_accuracy": "Accuracy {amount:+}",
    "short.winded": "winded",
    "short.worry": "worry",
    "short.exposed": "head shows",
    "short.early": "done in takt 1",
}
