"""The images of records before and after a step, stored small.

A large record changes little from step to step, and its earlier image is the later one of the step that last changed
it. So it is stored as a link to that step and its differences from it. Every so often a chain of links starts afresh.
"""

import zlib
from collections.abc import Callable
from typing import TypeAlias

import msgspec

from tracker.rules.record import Record

Pair: TypeAlias = tuple[msgspec.Raw, msgspec.Raw]
Images: TypeAlias = dict[int, dict[str, Pair]]
"""Records before and after, in JSON, by scope and key."""
NOTHING = msgspec.Raw(b"null")

_LARGE_BYTES = 300
_LONGEST_CHAIN = 16
_BARE = -zlib.MAX_WBITS
"""Deflate with no header or checksum of its own, since the row has one."""


def deflate(text: bytes, like: bytes = b"") -> bytes:
    packer = zlib.compressobj(wbits=_BARE, zdict=like)
    return packer.compress(text) + packer.flush()


def inflate(packed: bytes, like: bytes = b"") -> bytes:
    return zlib.decompressobj(wbits=_BARE, zdict=like).decompress(packed)


class Link(Record, frozen=True, array_like=True):
    """`body` is the later image, deflated against the one that `step` left. A chain's start has both images."""

    body: bytes
    step: int = 0


class PackedImages(Record, frozen=True, array_like=True):
    small: bytes
    large: dict[int, dict[str, Link]] = {}


class _End(Record, frozen=True):
    image: bytes
    step: int
    length: int


class Chains:
    """Packs the steps of one history. It knows where each chain ends, of those begun since the file was opened."""

    def __init__(self, history: int) -> None:
        self.history = history
        self._ends: dict[tuple[int, str], _End] = {}

    def up_to(self, history: int, done: int) -> "Chains":
        """A copy without what the steps that were undone have left."""
        chains = Chains(history)
        if history == self.history:
            chains._ends = {place: end for place, end in self._ends.items() if end.step <= done}
        return chains

    def pack(self, step: int, images: Images) -> PackedImages:
        small: Images = {scope: {} for scope in images}
        large: dict[int, dict[str, Link]] = {}
        for scope, records in images.items():
            for key, pair in records.items():
                if min(map(len, pair)) < _LARGE_BYTES:
                    small[scope][key] = pair
                else:
                    large.setdefault(scope, {})[key] = self._link(step, (scope, key), pair)
        return PackedImages(deflate(msgspec.json.encode(small)), large)

    def _link(self, step: int, place: tuple[int, str], pair: Pair) -> Link:
        (before, after), end = map(bytes, pair), self._ends.get(place)
        if end and end.image == before and end.length < _LONGEST_CHAIN:
            self._ends[place] = _End(after, step, end.length + 1)
            return Link(deflate(after, before), end.step)
        self._ends[place] = _End(after, step, 1)
        return Link(deflate(msgspec.json.encode(pair)))


class Unpacker:
    """Reads the images of one history, whose steps `load` gives by number. Read in order, it follows no link twice."""

    def __init__(self, load: Callable[[int], PackedImages]) -> None:
        self._load = load
        self._latest: dict[tuple[int, str], tuple[int, Pair]] = {}

    def images(self, step: int) -> Images:
        packed = self._load(step)
        images: Images = msgspec.json.decode(inflate(packed.small), type=Images)
        for scope, links in packed.large.items():
            images[scope] |= {key: self._pair(step, scope, key) for key in links}
        return images

    def _pair(self, step: int, scope: int, key: str) -> Pair:
        if (latest := self._latest.get((scope, key))) and latest[0] == step:
            return latest[1]
        link = self._load(step).large[scope][key]
        if link.step:
            _, before = self._pair(link.step, scope, key)
            pair = before, msgspec.Raw(inflate(link.body, bytes(before)))
        else:
            pair = msgspec.json.decode(inflate(link.body), type=Pair)
        self._latest[scope, key] = step, pair
        return pair
