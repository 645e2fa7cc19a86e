"""The Vampire part of a card."""

from tracker.ui.card_parts import Panel

PANEL = Panel(lambda desk, character: (), wound_tags=False)
