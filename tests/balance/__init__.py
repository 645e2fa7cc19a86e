"""Whether the house figures make a good fight: `python -m tests.balance`."""
