"""The Vampire part of the window."""
