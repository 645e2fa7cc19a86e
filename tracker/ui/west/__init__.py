"""The Wild West panels."""
