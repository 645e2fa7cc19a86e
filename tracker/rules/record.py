"""Immutable values: the base of every record, changing one, and the records whose types a game declares."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct, structs

if TYPE_CHECKING:
    # mypy checks the names and types of the fields for this function alone.
    from dataclasses import replace as replace
else:
    from msgspec.structs import replace as replace

T = TypeVar("T")


class Record(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An immutable value. Defaults are not stored, so a default is part of the campaign format."""


class GameRecord:
    """A record that is stored under a tag, `owner.name`, where the owner is a preset or `engine`.

    Declare one as `class Moved(Record, Deed, frozen=True, tag="pool.move")`. This base is no Struct, so a field of its
    type can hold the records of any game without naming them.
    """

    __slots__ = ()


class Deed(GameRecord):
    """Something done this turn that later rules read."""

    __slots__ = ()


class Memory(GameRecord):
    """What a character keeps from turn to turn of one fight. They hold one of each type; every field has a default."""

    __slots__ = ()


R = TypeVar("R", bound=Struct)


def with_fields(record: R, fields: Mapping[str, object]) -> R:
    """`replace`, for fields whose names are known only at run time."""
    return structs.replace(record, **fields)


def descendants(base: type[T]) -> list[type[T]]:
    """Every class derived from this one, in the modules imported so far."""
    return [found for child in base.__subclasses__() for found in (child, *descendants(child))]
