"""Correcting a past action from the window."""
