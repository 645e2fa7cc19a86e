"""The names that commands and games' records are stored under, and the classes that the names stand for.

A name starts with a folder of `tracker.rules`: `commands.Act`, `vampire.Heal`, `pool.aim`.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from tracker import rules
from tracker.rules.commands import Command
from tracker.rules.presets import PRESETS, preset
from tracker.rules.record import GameRecord, Record, descendants

T = TypeVar("T")


def name_of(kind: type[Command]) -> str:
    folder = kind.__module__.removeprefix(f"{rules.__name__}.").partition(".")[0]
    return f"{folder}.{kind.__name__}"


def command_named(name: str) -> type[Command] | None:
    return _declared(name, lambda: {name_of(kind): kind for kind in descendants(Command)})


@cache
def record_tagged(tag: str) -> type[Record]:
    def imported() -> dict[object, type[Record]]:
        return {kind.__struct_config__.tag: kind for kind in descendants(GameRecord) if issubclass(kind, Record)}

    if (found := _declared(tag, imported)) is None:
        raise LookupError(tag)
    return found


def _declared(name: str, imported: Callable[[], Mapping[Any, T]]) -> T | None:
    """Much of the rules is imported only when wanted, so the class may not exist yet. Its own folder is tried first."""
    owner = name.partition(".")[0]
    if owner in PRESETS:
        preset(owner)
    if name not in imported():
        for folder in sorted(folders(), key=lambda folder: folder != owner):
            import_folder(folder)
            if name in imported():
                break
    return imported().get(name)


def folders() -> list[str]:
    return [module.name for module in iter_modules(rules.__path__) if module.ispkg]


def import_folder(folder: str) -> None:
    package = import_module(f"{rules.__name__}.{folder}")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
