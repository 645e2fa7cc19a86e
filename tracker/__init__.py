"""Takt, a combat tracker for tabletop game masters."""

__version__ = "1.0.0"
