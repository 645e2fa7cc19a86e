"""The characters' cards."""
