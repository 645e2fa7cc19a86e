"""What the GM reaches for at the table besides the fight itself."""
