"""What the other parts of the window are built from."""
