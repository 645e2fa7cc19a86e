"""The ways into the larger dialogs. Each is imported when first opened, which keeps it out of the start."""

from pkgutil import resolve_name

from tracker.ui.desk import Desk


def open_part(name: str, desk: Desk, *arguments: object) -> None:
    """Calls `module:function`, named from `tracker.ui`, with the desk."""
    resolve_name(f"tracker.ui.{name}")(desk, *arguments)
