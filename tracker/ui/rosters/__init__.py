"""Importing and exporting rosters. `spelling` and `printing` work without Qt."""
