"""What a version of the format is, besides its sample: the schema of its records, and its phrases."""

from pathlib import Path
from string import Formatter

import msgspec
from msgspec import inspect, structs

from tracker.rules.commands import Command
from tracker.rules.fight import Fight
from tracker.rules.party.shelf import Shelf
from tracker.rules.record import GameRecord, Record, descendants
from tracker.store.campaign import steps
from tracker.store.campaign.ledger import Ledger
from tracker.store.campaign.stored_names import import_all_rules, imported_commands
from tracker.wording import PHRASES

FOLDER = Path(__file__).parent / "formats"
RELEASED = {
    "1.takt": "7f66ae465b3c5fe4",
    "1-in-play.takt": "d41fb2717b230d71",
    "1.schema.json": "44c5a9ecd4f329bb",
    "1.phrases.txt": "1b87b9ca7ab7cb71",
    "2.takt": "0e4c280bf86b52e6",
    "2-every-command.takt": "7fdc86315c388060",
    "2-in-play.takt": "95ad61c7da129087",
    "2.commands.txt": "c7774fac3441c6a7",
    "2.schema.json": "eb9c7d113f160f0a",
    "2.phrases.txt": "a57fcc70613cf349",
    "3.takt": "dfd9f5df654cb00c",
    "3.commands.txt": "2e7fec330cdb5bb2",
    "3.schema.txt": "47d92e1db4726f90",
    "3.phrases.txt": "af4daee247e0ea65",
}
"""The start of the SHA-256 of each file of a released format."""


def phrase_lines():
    """Each phrase id, then its placeholders."""
    for key, english in sorted(PHRASES.items()):
        text = english if isinstance(english, str) else english[-1]
        yield " ".join([key, *sorted({field for _, field, _, _ in Formatter().parse(text) if field})])


def command_names():
    import_all_rules()
    return sorted(name for name, kind in imported_commands().items() if kind.__module__.startswith("tracker."))


def stored_types():
    import_all_rules()
    derived = (kind for base in (GameRecord, Command) for kind in descendants(base))
    own = {kind for kind in derived if issubclass(kind, Record) and kind.__module__.startswith("tracker.")}
    return [Fight, Shelf, Ledger, steps.Entry, steps.Packed, steps.StoredOrder, *own]


def schema_lines():
    """A line for each stored field. It names no module, so files may move."""
    lines, seen = set(), set()

    def describe(info):
        match info:
            case inspect.StructType():
                name = vars(info.cls).get("stored_as") or info.tag or info.cls.__name__
                if info.cls not in seen:
                    seen.add(info.cls)
                    lines.add(name + f" as {[field.encode_name for field in info.fields]}" * info.array_like)
                    lines.update(
                        [f"{name}.{one.encode_name}: {describe(one.type)}{default(one)}" for one in info.fields]
                    )
                return name
            case inspect.Metadata():
                return describe(info.type)
            case inspect.UnionType():
                return " | ".join(sorted(map(describe, info.types)))
            case inspect.LiteralType():
                return str(sorted(info.values))
            case inspect.CustomType():
                return info.cls.__name__
            case inspect.Type():
                parts = (f"{key}={describe(part)}" for key, part in structs.asdict(info).items() if part is not None)
                return f"{type(info).__name__.removesuffix('Type')}({', '.join(parts)})"
        return f"({', '.join(map(describe, info))})" if isinstance(info, tuple) else str(info)

    def default(field):
        if field.required:
            return ""
        value = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
        return f" = {msgspec.json.encode(value).decode()}"

    for info in inspect.multi_type_info(stored_types()):
        describe(info)
    return sorted(lines)
