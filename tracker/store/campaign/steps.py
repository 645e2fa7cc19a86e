"""An undo step as it is stored: its log lines, its images of records before and after, and the order that made it."""

from typing import Literal, TypeAlias

import msgspec

from tracker.rules.commands import Command
from tracker.rules.fight import Event
from tracker.rules.questions import Answers
from tracker.rules.record import Record
from tracker.rules.words import Label
from tracker.store.campaign.before_after import Images, PackedImages, deflate, inflate
from tracker.store.campaign.dice import Unused
from tracker.store.campaign.records import Changes, decode, encode
from tracker.store.campaign.stored_names import command_named

ScopedChanges: TypeAlias = dict[int, Changes]
Mark: TypeAlias = Literal["", "corrected", "struck_out", "kept"]


class Entry(Record, frozen=True):
    """A step's name and its lines in the log.

    A correction is a run of steps, undone as one: a step that `rewinds_to` the number of the corrected one, the steps
    that take its place and that of the later ones, and a closing step. The first and the last say how many steps the
    run `spans`. A step given again keeps the range of `ids` that it gave out. `dice` are those that it used,
    which Undo gives back.
    """

    name: Label
    events: tuple[Event, ...] = ()
    rewinds_to: int = 0
    spans: int = 0
    mark: Mark = ""
    ids: tuple[int, int] | None = None
    dice: Unused = ()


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


class StoredOrder(Record, frozen=True, array_like=True):
    name: str
    command: msgspec.Raw
    answers: Answers
    waive: bool
    house_rules: str


class Packed(Record, frozen=True, array_like=True):
    """Each part is deflated by itself, so that the log is read without the images."""

    entry: bytes
    images: PackedImages
    order: bytes = b""


def pack(step: NewStep, images: Images, packed: PackedImages) -> bytes:
    # A command often carries the very record that it makes.
    order = deflate(_order_text(step.order), _results(images)) if step.order else b""
    return msgspec.msgpack.encode(Packed(deflate(encode(step.entry)), packed, order))


def _order_text(order: Order) -> bytes:
    name, command = order.command.stored_as, msgspec.Raw(msgspec.json.encode(order.command))
    return msgspec.json.encode(StoredOrder(name, command, order.answers, order.waive, order.house_rules))


def _results(images: Images) -> bytes:
    return b"".join(bytes(images[scope][key][1]) for scope in sorted(images) for key in sorted(images[scope]))


def unpack(body: bytes) -> Packed:
    return msgspec.msgpack.decode(body, type=Packed)


def entry_of(step: Packed, version: int) -> Entry:
    return decode(inflate(step.entry), version, Entry)


def order_of(step: Packed, version: int, images: Images) -> Order | None:
    """None if the step has no command, or one that this program no longer knows in that shape."""
    if not step.order:
        return None
    try:
        stored = msgspec.json.decode(inflate(step.order, _results(images)), type=StoredOrder)
        kind = command_named(stored.name)
        if kind is None:
            return None
        answers = decode(msgspec.json.encode(stored.answers), version, Answers, role="Answers")
        return Order(decode(stored.command, version, kind), answers, stored.waive, stored.house_rules)
    except msgspec.ValidationError:
        return None


def text_of(step: Packed, images: Images) -> bytes:
    """The images and the order as JSON, to look for the keys of blobs in."""
    return msgspec.json.encode(images) + inflate(step.order, _results(images))
