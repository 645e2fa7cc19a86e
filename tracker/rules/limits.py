"""Limits well above real use; past them comes a refusal."""

COMBATANTS = 1000
NAME_LETTERS = 200
NOTE_LETTERS = 10_000
POOL_DICE = 60
