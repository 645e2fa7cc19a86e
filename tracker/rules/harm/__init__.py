"""Wounds, what they leave of the limbs, and going out, for the games that use wound tags."""
