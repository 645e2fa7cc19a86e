"""What characters remember in every game."""

from tracker.rules.record import Memory, Record


class InitiativeRoll(Record, Memory, frozen=True, tag="engine.initiative"):
    """The d10, or 0 before it is rolled, and the rating that it was added to."""

    die: int = 0
    rating: int = 0


class LastTarget(Record, Memory, frozen=True, tag="engine.target"):
    target: int = 0
