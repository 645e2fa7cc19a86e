"""The dice box and the help."""
