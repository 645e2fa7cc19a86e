"""Dice that were shown or typed, and that no step has used. They are kept beside the history, not in it, so that
Undo does not take them away and keeping them does not drop Redo."""

from collections.abc import Iterable
from typing import TypeAlias

from tracker.rules.questions import Throw
from tracker.rules.record import Record

MOST_KEPT = 300


class Purpose(Record, frozen=True, array_like=True):
    """What dice were thrown for, and whose they are."""

    fight: int
    turn: int
    phase: str
    actor: int
    action: str
    question: str = ""
    by: int = 0
    sides: int = 0


class Thrown(Record, frozen=True, array_like=True):
    purpose: Purpose
    throw: Throw


Unused: TypeAlias = tuple[Thrown, ...]
"""Of several with one purpose, as after undoing two shots, the first is the next to be used."""


def first_for(dice: Unused, purpose: Purpose) -> Throw | None:
    return next((one.throw for one in dice if one.purpose == purpose), None)


def without(dice: Unused, purposes: Iterable[Purpose]) -> Unused:
    """The dice, less the first throw for each of these purposes."""
    left = list(dice)
    for purpose in purposes:
        if found := next((one for one in left if one.purpose == purpose), None):
            left.remove(found)
    return tuple(left)


def with_first(dice: Unused, first: Iterable[Thrown]) -> Unused:
    return (*first, *dice)[:MOST_KEPT]
