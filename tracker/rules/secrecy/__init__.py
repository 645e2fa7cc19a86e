"""What the players know. Their window, their map and every export are made from this alone."""
