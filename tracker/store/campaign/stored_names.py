"""The names that commands and games' records are stored under, and the classes that the names stand for.

Each class declares its name, such as `commands.Act` or `pool.aim`, so it may be moved or renamed freely.
"""

from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, TypeVar

from tracker import rules
from tracker.rules.commands import Command
from tracker.rules.presets import PRESETS, preset
from tracker.rules.record import GameRecord, Record, descendants

T = TypeVar("T")


def imported_commands() -> dict[str, type[Command]]:
    return {kind.stored_as: kind for kind in descendants(Command) if "stored_as" in vars(kind)}


def command_named(name: str) -> type[Command] | None:
    return _declared(name, imported_commands)


@cache
def record_tagged(tag: str) -> type[Record]:
    def imported() -> dict[object, type[Record]]:
        return {kind.__struct_config__.tag: kind for kind in descendants(GameRecord) if issubclass(kind, Record)}

    if (found := _declared(tag, imported)) is None:
        raise LookupError(tag)
    return found


def _declared(name: str, imported: Callable[[], Mapping[Any, T]]) -> T | None:
    """Much of the rules is imported only when wanted, so the class may not exist yet."""
    if (owner := name.partition(".")[0]) in PRESETS:
        preset(owner)
    if name not in imported():
        import_all_rules()
    return imported().get(name)


@cache
def import_all_rules() -> None:
    for module in walk_packages(rules.__path__, f"{rules.__name__}."):
        import_module(module.name)
