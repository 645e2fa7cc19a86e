"""The GM's changes to a map."""
