"""How a fight and the shelf are cut into stored records, so that a step writes only what it changed."""

from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin

import msgspec

from tracker.rules.fight import Fight
from tracker.rules.party.shelf import Shelf
from tracker.rules.record import Record, with_fields
from tracker.store.campaign.stored_names import record_tagged

VERSION = 3
"""The version of stored records and of the file. Raising it needs an entry in UPGRADES and a sample in the tests."""

HEAD = "head"
State = TypeVar("State", Fight, Shelf)
T = TypeVar("T")
Changes: TypeAlias = dict[str, tuple[Any, Any]]
"""Before and after, by record key; None where the record does not exist."""


def _collections(state: type[Record]) -> dict[str, type]:
    """Every field of the type `dict[int, X]` is a collection: each X is a stored record of its own."""
    keyed = (field for field in msgspec.structs.fields(state) if get_origin(field.type) is dict)
    return {field.name: get_args(field.type)[1] for field in keyed if get_args(field.type)[0] is int}


_COLLECTIONS: dict[type, dict[str, type]] = {state: _collections(state) for state in (Fight, Shelf)}


def decode(body: bytes | msgspec.Raw, version: int, kind: type[T], preset_name: str = "", role: str = "") -> T:
    """Every stored value is read here, undo images and log lines included, so each is upgraded on read."""
    if version != VERSION:
        from tracker.store.upgrades.records import UPGRADES

        value = msgspec.json.decode(body)
        for old in range(version, VERSION):
            value = UPGRADES[old](role or kind.__name__, value, preset_name)
        body = msgspec.json.encode(value)
    return msgspec.json.decode(body, type=kind, dec_hook=_game_record)


def decode_record(body: bytes | msgspec.Raw, version: int, key: str, preset_name: str) -> Any:
    """A record of a fight with this preset, or with none of the shelf."""
    state, collection = Fight if preset_name else Shelf, key.partition("/")[0]
    kind = state if key == HEAD else _COLLECTIONS[state][collection]
    return decode(body, version, kind, preset_name, "Member" if collection == "party" else "")


def encode(record: object) -> bytes:
    """Raises on a value outside its type, which once stored would make the campaign unreadable."""
    body = msgspec.json.encode(record)
    decode(body, VERSION, type(record))
    return body


def _game_record(base: type, value: Any) -> object:
    return msgspec.convert(value, record_tagged(value["type"]), str_keys=True, dec_hook=_game_record)


def _head(state: State) -> State:
    return with_fields(state, {name: {} for name in _COLLECTIONS[type(state)]})


def differences(before: State | None, after: State) -> Changes:
    changes: Changes = {}
    old_head, new_head = before and _head(before), _head(after)
    if old_head != new_head:
        changes[HEAD] = old_head, new_head
    for name in _COLLECTIONS[type(after)]:
        old, new = getattr(before, name, {}), getattr(after, name)
        if old is not new:
            changed = (key for key in old.keys() | new.keys() if old.get(key) != new.get(key))
            changes |= {f"{name}/{key}": (old.get(key), new.get(key)) for key in changed}
    return changes


def record_of(state: State, key: str) -> object:
    name, _, number = key.partition("/")
    return _head(state) if key == HEAD else getattr(state, name).get(int(number))


def assemble(state: State | None, records: dict[str, Any]) -> State:
    """A state with these records put in, or taken out where they are None."""
    head = cast(State, records.get(HEAD, state))
    # A collection that no record touches stays the same object, so the map's index of it stays good.
    collections = {name: getattr(state, name, {}) for name in _COLLECTIONS[type(head)]}
    touched: dict[str, dict[int, Any]] = {}
    for key, record in records.items():
        if key != HEAD:
            name, _, number = key.partition("/")
            touched.setdefault(name, {})[int(number)] = record
    for name, changed in touched.items():
        found = collections[name] | changed
        collections[name] = {key: found[key] for key in sorted(found) if found[key] is not None}
    return with_fields(head, collections)
