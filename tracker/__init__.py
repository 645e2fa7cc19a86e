"""Takt, a combat tracker for tabletop game masters."""

__version__ = "2.0.0"
