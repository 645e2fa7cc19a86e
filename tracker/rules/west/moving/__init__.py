"""The Wild West's moves, on foot and on a horse."""
