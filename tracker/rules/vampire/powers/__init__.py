"""The powers of the disciplines, and what goes with them: hiding, darkness and fire."""
