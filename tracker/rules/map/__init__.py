"""The map: who and what stands where, and what that means to the rules."""
