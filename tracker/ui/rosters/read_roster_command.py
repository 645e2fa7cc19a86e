"""`takt --read-roster`: a file's characters as JSON, with no window."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from tracker.rules.character import Character
from tracker.rules.words import Label
from tracker.store.errors import TaktError
from tracker.store.rosters.reading import load, read_roster
from tracker.store.rosters.roster import at
from tracker.store.rosters.synonyms import FIELDS
from tracker.store.rosters.vocabulary import Vocabulary
from tracker.store.rule_data.loading import load_rules
from tracker.ui.console import system_language, write_line
from tracker.wording import words
from tracker.wording.i18n import Language, set_language


def print_roster(file: str, language: Language | None) -> int:
    set_language(language or system_language())
    try:
        roster = read_roster(load(Path(file)), Vocabulary(load_rules()))
    except TaktError as error:
        _tell(file, error.reason)
        return 1
    characters = [_entry(character, count) for character, count in roster.arrivals]
    write_line(sys.stdout, json.dumps(characters, ensure_ascii=False, indent=2, default=_fields))
    for remark in roster.remarks:
        _tell(file, remark)
    return 0


def _entry(character: Character, count: int) -> dict[str, Any]:
    first = {"name": character.name, "side": character.side, "count": count, "sheets": character.sheets}
    return first | {key: getattr(character, key) for key in FIELDS if key not in first}


def _fields(record: msgspec.Struct) -> dict[str, Any]:
    return {key: value for key, value in msgspec.structs.asdict(record).items() if key != "id"}


def _tell(file: str, what: Label) -> None:
    write_line(sys.stderr, words(at(file, what)))
