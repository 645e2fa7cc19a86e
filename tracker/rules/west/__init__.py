"""The Wild West homebrew."""
