"""Measures the real window with the real store: `python -m tests.benchmark`."""
