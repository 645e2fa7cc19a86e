"""Reads what each key means in a game, from `keys.toml` in the game's folder."""

from functools import cache

import msgspec

from tracker.resources_folder import RESOURCES, read_toml
from tracker.rules.record import Record

KEYS_FILE = "keys.toml"


class Meaning(Record, frozen=True):
    """An action; or a question, to be ticked, typed into or stepped through; or one option or purchase of it."""

    action: str = ""
    question: str = ""
    option: str = ""


class GameKeys(Record, frozen=True):
    """`repeated` names the questions whose answers go with an action when it is repeated or given as an order."""

    keys: dict[str, Meaning] = {}
    repeated: tuple[str, ...] = ()


@cache
def keys_of(*folders: str) -> GameKeys:
    """Where games are played together, a key keeps its meaning in the first, and a thing its key."""
    keys: dict[str, Meaning] = {}
    repeated: tuple[str, ...] = ()
    for path in (RESOURCES / "rules" / folder / KEYS_FILE for folder in folders):
        own = msgspec.convert(read_toml(path), GameKeys) if path.exists() else GameKeys()
        keys |= {key: meaning for key, meaning in own.keys.items() if key not in keys and meaning not in keys.values()}
        repeated += own.repeated
    return GameKeys(keys, repeated)
