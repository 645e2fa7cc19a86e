"""The keys of the groups of actions, the same in the main window and in the action dialog."""

GROUP_KEYS = {
    "move": ("F2", "M"),
    "attack": ("F3", "A"),
    "defence": ("F4", "B"),  # No preset has both this and the next.
    "body": ("F4", "B"),
    "hands": ("F5", "H"),
    "other": ("F6", "O"),
}
