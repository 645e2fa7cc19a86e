"""Leaves out the costs of starting that do no work for the GM."""

import builtins
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from typing import Any

_STUB_WRITER = "shibokensupport.signature.lib.pyi_generator"
"""PySide compiles this writer of .pyi files from source at every start, though only its own build calls it."""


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

    def without_stub_writer(name: str, *arguments: Any, **named: Any) -> Any:
        # The stand-in cannot be put in earlier, because PySide first clears its own modules.
        if name == _STUB_WRITER.rpartition(".")[0]:
            sys.modules.setdefault(_STUB_WRITER, module_from_spec(ModuleSpec(_STUB_WRITER, None)))
        return plain_import(name, *arguments, **named)

    builtins.__import__ = without_stub_writer
    try:
        import_module("PySide6.QtWidgets")
    finally:
        # This also takes off PySide's own hook, which reads every module's source for `from __feature__`.
        builtins.__import__ = plain_import


def started() -> None:
    gc.freeze()
    gc.enable()
