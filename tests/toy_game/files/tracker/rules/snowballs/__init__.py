"""Snowballs: a toy game."""
