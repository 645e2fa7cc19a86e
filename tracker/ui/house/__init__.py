"""The house-rule editor, the settings for our readings, and the rules reference."""
