"""An undo step as it is stored: its log lines, its images of records before and after, and the order that made it."""

import zlib
from collections.abc import Callable, Iterator
from typing import TypeAlias

import msgspec

from tracker.rules.commands import Command
from tracker.rules.fight import Event
from tracker.rules.questions import Answers
from tracker.rules.record import Record
from tracker.rules.words import Label
from tracker.store.campaign.command_names import command_named, name_of
from tracker.store.campaign.records import Changes, decode, encode

ScopedChanges: TypeAlias = dict[int, Changes]
Images: TypeAlias = dict[int, dict[str, tuple[msgspec.Raw, msgspec.Raw]]]
"""As `ScopedChanges`, in JSON."""
NOTHING = msgspec.Raw(b"null")

_LARGE_BYTES = 300
_BARE = -zlib.MAX_WBITS
"""Deflate with no header or checksum of its own, since the row has one."""


class Entry(Record, frozen=True):
    """A step's name and its lines in the log."""

    name: Label
    events: tuple[Event, ...] = ()


class Order(Record, frozen=True):
    """All that a step was resolved from, besides the fight. `house_rules` is their blob's key, if there were any."""

    command: Command
    answers: Answers = {}
    waive: bool = False
    house_rules: str = ""


class NewStep(Record, frozen=True):
    entry: Entry
    changes: ScopedChanges
    order: Order | None = None


class _StoredOrder(Record, frozen=True, array_like=True):
    name: str
    command: msgspec.Raw
    answers: Answers
    waive: bool
    house_rules: str


class Packed(Record, frozen=True, array_like=True):
    """Each part is deflated by itself, so that the log is read without the images.

    A large record changes little from step to step. So its images stand apart, in `large`, deflated against its
    origin: the record as it was when this history first changed it.
    """

    entry: bytes
    images: bytes
    large: dict[int, dict[str, bytes]] = {}
    order: bytes = b""


Origins: TypeAlias = Callable[[int, str], bytes]
"""The origin of a record, by its scope and key."""


def deflate(text: bytes, like: bytes = b"") -> bytes:
    packer = zlib.compressobj(wbits=_BARE, zdict=like)
    return packer.compress(text) + packer.flush()


def inflate(packed: bytes, like: bytes = b"") -> bytes:
    return zlib.decompressobj(wbits=_BARE, zdict=like).decompress(packed)


def large_images(images: Images) -> Iterator[tuple[int, str, bytes]]:
    """The scope, key and earlier image of each record that needs an origin."""
    for scope, records in images.items():
        for key, (before, after) in records.items():
            if min(len(before), len(after)) >= _LARGE_BYTES:
                yield scope, key, bytes(before)


def pack(entry: Entry, images: Images, order: Order | None, origins: Origins) -> bytes:
    small = {scope: dict(records) for scope, records in images.items()}
    large: dict[int, dict[str, bytes]] = {}
    for scope, key, _ in large_images(images):
        pair = msgspec.json.encode(small[scope].pop(key))
        large.setdefault(scope, {})[key] = deflate(pair, origins(scope, key))
    # A command often carries the very record that it makes.
    given = deflate(_order_text(order), _results(images)) if order else b""
    return msgspec.msgpack.encode(Packed(deflate(encode(entry)), deflate(msgspec.json.encode(small)), large, given))


def _order_text(order: Order) -> bytes:
    name, command = name_of(type(order.command)), msgspec.Raw(msgspec.json.encode(order.command))
    return msgspec.json.encode(_StoredOrder(name, command, order.answers, order.waive, order.house_rules))


def _results(images: Images) -> bytes:
    return b"".join(bytes(images[scope][key][1]) for scope in sorted(images) for key in sorted(images[scope]))


def unpack(body: bytes) -> Packed:
    return msgspec.msgpack.decode(body, type=Packed)


def entry_of(step: Packed, version: int) -> Entry:
    return decode(inflate(step.entry), version, Entry)


def images_of(step: Packed, origins: Origins) -> Images:
    images: Images = msgspec.json.decode(inflate(step.images), type=Images)
    for scope, records in step.large.items():
        for key, packed in records.items():
            pair = inflate(packed, origins(scope, key))
            images[scope][key] = msgspec.json.decode(pair, type=tuple[msgspec.Raw, msgspec.Raw])
    return images


def order_of(step: Packed, version: int, origins: Origins) -> Order | None:
    """None if the step has no command, or one that this program no longer knows in that shape."""
    if not step.order:
        return None
    try:
        stored = msgspec.json.decode(inflate(step.order, _results(images_of(step, origins))), type=_StoredOrder)
        kind = command_named(stored.name)
        if kind is None:
            return None
        return Order(decode(stored.command, version, kind), stored.answers, stored.waive, stored.house_rules)
    except msgspec.ValidationError:
        return None


def text_of(step: Packed, origins: Origins) -> bytes:
    """The images and the order as JSON, to look for the keys of blobs in."""
    images = images_of(step, origins)
    return msgspec.json.encode(images) + inflate(step.order, _results(images))
