"""What a version of the format is, besides its sample: the schema of its records, and its phrases."""

import json
from string import Formatter

import msgspec

from tracker.rules.commands import Command
from tracker.rules.fight import Fight
from tracker.rules.party.shelf import Shelf
from tracker.rules.presets import PRESETS, preset
from tracker.rules.record import GameRecord, Record, descendants
from tracker.store.campaign.steps import Entry
from tracker.wording import PHRASES


def phrase_lines():
    """Each phrase id, then its placeholders."""
    for key, english in sorted(PHRASES.items()):
        text = english if isinstance(english, str) else english[-1]
        yield " ".join([key, *sorted({field for _, field, _, _ in Formatter().parse(text) if field})])


def stored_types():
    for name in PRESETS:
        preset(name)
    derived = (kind for base in (GameRecord, Command) for kind in descendants(base))
    own = {kind for kind in derived if issubclass(kind, Record) and kind.__module__.startswith("tracker.")}
    return [Fight, Shelf, Entry, *sorted(own, key=lambda kind: (kind.__module__, kind.__name__))]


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
