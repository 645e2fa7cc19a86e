"""Leaves out two costs of starting that do no work for the GM."""

import builtins
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module


@contextmanager
def quick_start() -> Iterator[None]:
    """Enter before importing the rules or the window, and call `started` once it is up."""
    # Starting makes many objects that stay and no garbage, so collections would only walk them again and again.
    gc.disable()
    try:
        yield
    finally:
        started()


def import_qt() -> None:
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    # PySide hooks every later import to read the module's source for `from __feature__`, which Takt never uses.
    builtins.__import__ = plain_import


def started() -> None:
    gc.freeze()
    gc.enable()
