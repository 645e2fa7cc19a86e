"""Leaves out the costs of starting that do no work for the GM."""

import builtins
import gc
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from types import ModuleType

_BACKPORTS = "typing_extensions"
_SIGNATURES = "shibokensupport.signature"
_SELDOM_USED = {"errorhandler", "layout", "parser", "enum_sig", "pyi_generator", "tool"}
"""PySide compiles these from source at every start. They only word its TypeErrors and write .pyi files.

Their neighbour `mapping` must not join them: PySide's C++ reads that one's dictionary, and aborts if it is empty.
"""


@contextmanager
def quick_start() -> Iterator[None]:
    """Enter before importing the rules or the window, and call `started` once it is up."""
    # Starting makes many objects that stay and no garbage, so collections would only walk them again and again.
    gc.disable()
    try:
        _import_msgspec()
        yield
    finally:
        started()


def _import_msgspec() -> None:
    """It would load typing_extensions, which only the roster readers need, for names that `typing` has too."""
    if _BACKPORTS not in sys.modules:
        sys.modules[_BACKPORTS] = None  # type: ignore[assignment]
        try:
            import_module("msgspec")
        finally:
            del sys.modules[_BACKPORTS]


def import_qt() -> None:
    plain_import = builtins.__import__

    def sparing_import(
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        # This cannot be done beforehand: PySide clears these modules, and only then says where they are.
        for module in _SELDOM_USED.intersection(fromlist or ()) if name.startswith(_SIGNATURES) else ():
            _load_when_used(f"{name}.{module}")
        return plain_import(name, globals, locals, fromlist or (), level)

    builtins.__import__ = sparing_import
    try:
        import_module("PySide6.QtWidgets")
    finally:
        # This also takes off PySide's own hook, which reads every module's source for `from __feature__`.
        builtins.__import__ = plain_import


def _load_when_used(name: str) -> None:
    """The standard LazyLoader would not do, since PySide at once reads and renames each module's `__spec__`."""
    if name in sys.modules or (spec := find_spec(name)) is None or (loader := spec.loader) is None:
        return
    module = sys.modules[name] = module_from_spec(spec)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        spec.name = name
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load


def started() -> None:
    gc.freeze()
    gc.enable()
