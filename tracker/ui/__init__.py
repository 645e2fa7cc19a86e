"""The window. It words and renders what the rules return, and holds no rule."""
