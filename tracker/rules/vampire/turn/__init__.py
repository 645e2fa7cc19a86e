"""Vampire's turn: its order, declarations, and the actions that are left."""
