"""Resolving a command: its questions, its outcome, the situation of two characters, and modifiers at work."""
