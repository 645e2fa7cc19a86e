"""The ways into the larger dialogs. Each is imported when first opened, which keeps it out of the start."""

from importlib import import_module


def call_lazily(name: str, *arguments: object) -> None:
    """Calls `module:function`, named from `tracker.ui`."""
    module, _, function = name.partition(":")
    getattr(import_module(f"tracker.ui.{module}"), function)(*arguments)
