"""The dice-pool attack table."""
