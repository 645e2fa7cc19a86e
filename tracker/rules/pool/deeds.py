"""What the dice-pool game keeps of a turn, and from one turn to the next."""

from tracker.rules.character import Character
from tracker.rules.record import Deed, Memory, Record
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.words import Label


class Moved(Record, Deed, frozen=True, tag="pool.move"):
    """`pace` is a row of the table. The metres are unknown where the GM gave only that.

    `left` are those from whose reach the move withdrew.
    """

    pace: str
    name: Label
    metres: Metres | None = None
    left: tuple[int, ...] = ()


class Attacked(Record, Deed, frozen=True, tag="pool.attack"):
    """`named` lists all of the turn's targets, where there are several. `pace` is the one that it paid for."""

    target: int
    named: tuple[int, ...] = ()
    pace: str = "still"


class Busy(Record, Deed, frozen=True, tag="pool.busy"):
    """Aiming or reloading has taken the place of this turn's attack."""


class LastMove(Record, Memory, frozen=True, tag="pool.last_move"):
    """The move of the turn before."""

    metres: Metres | None = 0
    left: tuple[int, ...] = ()


class Defended(Record, Memory, frozen=True, tag="pool.defended"):
    """The successes of a defence that counts against every attack in one phase of one turn."""

    turn: int = 0
    phase: str = ""
    successes: int = 0


class NamedSeveral(Record, Memory, frozen=True, tag="pool.named_several"):
    """The last turn in which the character's attacks paid for several targets, in the combined preset."""

    turn: int = 0


class CoverRuling(Record, Memory, frozen=True, tag="pool.cover"):
    """The dice that the GM gave for this character's cover."""

    cover: Shelter = "none"
    dice: int = 0


class LightRuling(Record, Memory, frozen=True, tag="pool.light"):
    """The dice that the GM gave for the light in which this character attacks."""

    dice: int = 0


def move_of(character: Character) -> Moved | None:
    return next(iter(character.deeds(Moved)), None)


def pace_of(character: Character) -> str:
    """That of this turn's move or, before it, the one that they have said with an attack."""
    deeds: list[Moved | Attacked] = [*character.deeds(Moved), *reversed(character.deeds(Attacked))]
    return deeds[0].pace if deeds else "still"


def latest_move(character: Character) -> LastMove:
    """The move in someone's latest slot, which until they act is that of the turn before."""
    has_acted = move_of(character) or character.turn.taken or character.out
    return move_to_remember(character) if has_acted else character.memory(LastMove)


def move_to_remember(character: Character) -> LastMove:
    """A pace that was only said with an attack is a move of unknown length."""
    if move := move_of(character):
        return LastMove(move.metres, move.left)
    return LastMove(0 if pace_of(character) == "still" else None)
