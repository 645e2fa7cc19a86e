"""The dice-pool parts of the window."""
