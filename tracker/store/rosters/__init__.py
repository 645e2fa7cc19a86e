"""Rosters: characters read from spreadsheets and from Foundry, and written to spreadsheets."""
