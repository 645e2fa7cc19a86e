"""Leaves out three costs of starting that do no work for the GM."""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec

_STUB_WRITER = "shibokensupport.signature.lib.pyi_generator"


@contextmanager
def hasty_start() -> Iterator[None]:
    """Enter before importing the window, and call `started` once it is up."""
    # Starting makes many objects that stay and no garbage, so collections would only walk them again and again.
    gc.disable()
    # On every import PySide compiles its writer of .pyi files, which only its own build tools call.
    sys.modules.setdefault(_STUB_WRITER, module_from_spec(ModuleSpec(_STUB_WRITER, None)))
    plain_import = builtins.__import__
    import_module("PySide6.QtWidgets")
    # PySide hooks every later import to read the module's source for `from __feature__`, which Takt never uses.
    builtins.__import__ = plain_import
    try:
        yield
    finally:
        started()


def started() -> None:
    gc.freeze()
    gc.enable()
