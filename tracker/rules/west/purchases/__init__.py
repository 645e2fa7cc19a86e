"""Nice! and Damnit!, and what they buy."""
