"""Vampire: the Masquerade."""
