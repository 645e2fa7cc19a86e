"""The campaign file: its records, upgrades, backups and rescue."""
