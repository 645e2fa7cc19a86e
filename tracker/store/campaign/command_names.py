"""The name that a command is stored under: its folder and its class, such as `commands.Act` or `vampire.Heal`."""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from tracker import rules
from tracker.rules.commands import Command
from tracker.rules.record import descendants


def name_of(kind: type[Command]) -> str:
    folder = kind.__module__.removeprefix(f"{rules.__name__}.").partition(".")[0]
    return f"{folder}.{kind.__name__}"


def command_named(name: str) -> type[Command] | None:
    if _imported(name) is None:
        import_folder(name.partition(".")[0])
    return _imported(name)


def _imported(name: str) -> type[Command] | None:
    return next((kind for kind in descendants(Command) if name_of(kind) == name), None)


def import_folder(folder: str) -> None:
    """Games and the map are imported only when wanted, and their commands with them."""
    if (package := find_spec(f"{rules.__name__}.{folder}")) and package.submodule_search_locations:
        for module in iter_modules(package.submodule_search_locations):
            import_module(f"{package.name}.{module.name}")
