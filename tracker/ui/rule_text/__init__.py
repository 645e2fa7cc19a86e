"""Taking in a pasted rulebook: the preview, and the command that prints it."""
