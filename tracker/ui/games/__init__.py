"""What each game adds to the window."""
