"""The Wild West's simple actions."""
