"""Finding, opening, locking and rescuing a campaign's file."""
