"""What a character whom the GM plays offers to do, and why. Nothing here rolls or changes anything."""
