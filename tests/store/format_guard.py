"""What a version of the format is, besides its sample: the schema of its records, and its phrases."""

import json
from pathlib import Path
from string import Formatter

import msgspec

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
    "2.commands.txt": "c7774fac3441c6a7",
    "2.schema.json": "eb9c7d113f160f0a",
    "2.phrases.txt": "a57fcc70613cf349",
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
    return [
        Fight,
        Shelf,
        Ledger,
        steps.Entry,
        steps.Packed,
        steps.StoredOrder,
        *sorted(own, key=lambda kind: (kind.__module__, kind.__name__)),
    ]


def schema():
    """The JSON Schema of each stored type, by its name."""
    _, found = msgspec.json.schema_components(stored_types(), schema_hook=lambda base: {"title": base.__name__})
    prose = ("description", "title")
    bare = {name: {key: part for key, part in one.items() if key not in prose} for name, one in found.items()}
    return json.loads(json.dumps(bare))


def schema_text():
    """A type to a line, so that a change shows as one."""
    lines = (
        f'"{name}": {json.dumps(one, sort_keys=True, ensure_ascii=False)}' for name, one in sorted(schema().items())
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"
