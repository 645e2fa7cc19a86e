"""Failures that the GM is told about in plain words."""

from tracker.rules.words import Label


class TaktError(Exception):
    """Something could not be done, for a reason that can be worded in either language."""

    def __init__(self, reason: Label) -> None:
        super().__init__(reason)
        self.reason = reason


class DamagedError(TaktError):
    """A campaign file is a campaign, but cannot be read."""


class NotSavedError(TaktError):
    """A change did not reach the disk, and so did not happen."""
