"""What characters remember in every game."""

from typing import Literal, TypeAlias

from tracker.rules.record import Memory, Record

Fate: TypeAlias = Literal["", "down", "dead", "surrendered", "fled"]


class InitiativeRoll(Record, Memory, frozen=True, tag="engine.initiative"):
    """The d10, or 0 before it is rolled, and the rating that it was added to."""

    die: int = 0
    rating: int = 0


class WentOut(Record, Memory, frozen=True, tag="engine.went_out"):
    """How a character last left the fight, if the GM said."""

    fate: Fate = ""


class LastTarget(Record, Memory, frozen=True, tag="engine.target"):
    target: int = 0


class Aim(Record, Memory, frozen=True, tag="engine.aim"):
    """Turns in a row spent aiming at one target."""

    target: int = 0
    turns: int = 0

    def turns_at(self, target: int) -> int:
        return self.turns if self.target == target else 0
