"""The map in the window: drawing it, playing on it, and showing it to the players."""
