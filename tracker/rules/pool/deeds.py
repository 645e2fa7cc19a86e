"""What the dice-pool game keeps of a turn, and from one turn to the next."""

from tracker.rules.character import Character
from tracker.rules.record import Deed, Memory, Record
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.words import Label


class Moved(Record, Deed, frozen=True, tag="pool.move"):
    """`pace` is a row of the table. The metres are unknown where the GM gave only that."""

    pace: str
    name: Label
    metres: Metres | None = None


class Attacked(Record, Deed, frozen=True, tag="pool.attack"):
    """`named` lists all of the turn's targets, where there are several."""

    target: int
    named: tuple[int, ...] = ()


class Busy(Record, Deed, frozen=True, tag="pool.busy"):
    """Aiming or reloading has taken the place of this turn's attack."""


class LastMove(Record, Memory, frozen=True, tag="pool.last_move"):
    """The move of the turn before. `owed` is its pace if no attack followed it, as it then costs this turn's."""

    metres: Metres | None = 0
    owed: str = "still"


class CoverRuling(Record, Memory, frozen=True, tag="pool.cover"):
    """The dice that the GM gave for this character's cover."""

    cover: Shelter = "none"
    dice: int = 0


class LightRuling(Record, Memory, frozen=True, tag="pool.light"):
    """The dice that the GM gave for the light in which this character attacks."""

    dice: int = 0


def move_of(character: Character) -> Moved | None:
    return next(iter(character.deeds(Moved)), None)


def latest_metres(character: Character) -> Metres | None:
    """How far someone moved in their latest slot, which until they act is that of the turn before."""
    if move := move_of(character):
        return move.metres
    return 0 if character.turn.taken or character.out else character.memory(LastMove).metres


def move_to_remember(character: Character) -> LastMove:
    """What is left of this turn's move when the turn ends."""
    if (move := move_of(character)) is None:
        return LastMove()
    later = character.turn.deeds[character.turn.deeds.index(move) :]
    paid = any(isinstance(deed, Attacked) for deed in later)
    return LastMove(move.metres, "still" if paid else move.pace)
