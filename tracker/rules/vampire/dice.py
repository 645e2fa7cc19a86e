"""A roll of d10s, and how its successes are counted."""

from tracker.rules.engine.resolution import Resolution
from tracker.rules.questions import Throw
from tracker.rules.record import Record
from tracker.rules.words import Label, Sum, say, series

SIDES = 10
EASIEST, HARDEST = 2, 10
BOTCH = -1
"""What the GM types in place of successes."""


class Pool(Record, frozen=True):
    """Damage and soak are not `botchable`, and by default their 1s cancel nothing."""

    terms: Sum
    difficulty: int
    specialty: bool = False
    willpower: bool = False
    ones_cancel: bool = True
    botchable: bool = True

    @property
    def dice(self) -> int:
        return max(self.terms.whole, 0)

    def worth(self, face: int) -> int:
        if face >= self.difficulty:
            return 2 if self.specialty and face == SIDES else 1
        return -1 if face == 1 and self.ones_cancel else 0

    @property
    def may_botch(self) -> bool:
        return self.botchable and not self.willpower


class Rolled(Record, frozen=True):
    """`words` tell the whole roll, for the log."""

    successes: int
    botch: bool
    words: Label

    @property
    def result(self) -> Label:
        return say("vampire.botch") if self.botch else say("vampire.successes", n=self.successes)


def count(pool: Pool, throw: Throw) -> tuple[int, bool]:
    """The successes, and whether it is a botch. Typed successes already include the one from Willpower."""
    if throw.total is not None:
        return max(throw.total, int(pool.willpower)), throw.total == BOTCH and pool.may_botch
    botch = pool.may_botch and 1 in throw.faces and max(throw.faces) < pool.difficulty
    return max(sum(map(pool.worth, throw.faces)), 0) + pool.willpower, botch


def roll(act: Resolution, key: str, label: Label, pool: Pool, *, by: int) -> Rolled | None:
    """None until it is rolled. An empty pool needs no rolling."""
    note = say("vampire.at_difficulty", difficulty=pool.difficulty)
    throw: Throw | None = Throw()
    if pool.dice:
        throw = act.roll(key, label, pool.dice, SIDES, "successes", by=by, terms=pool.terms, note=note)
    if throw is None or act.declaring:
        return None
    successes, botch = count(pool, throw)
    result = Rolled(successes, botch, "").result
    if pool.dice:
        act.read_roll(result)
    shown = say("vampire.faces", faces=series(throw.faces), result=result) if throw.faces else result
    words = say("vampire.rolled", what=label, pool=pool.terms, difficulty=pool.difficulty, result=shown)
    return Rolled(successes, botch, words)
