"""A roll of d10s, and how its successes are counted."""

from tracker.rules.commands.dice import is_botch
from tracker.rules.questions import Throw
from tracker.rules.record import Record
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.state import RolledCelerity
from tracker.rules.words import Label, Sum, say, series

SIDES = 10
EASIEST, HARDEST = 2, 10


def bounded(difficulty: int) -> int:
    return min(max(difficulty, EASIEST), HARDEST)


class Pool(Record, frozen=True):
    """Damage and soak are not `botchable`, and by default their 1s cancel nothing.

    `automatic` successes join those of the dice. A `quick` pool holds dice of Celerity.
    """

    terms: Sum
    difficulty: int
    specialty: bool = False
    willpower: bool = False
    ones_cancel: bool = True
    botchable: bool = True
    automatic: int = 0
    quick: bool = False

    @property
    def dice(self) -> int:
        return max(self.terms.whole, 0)

    def worth(self, face: int) -> int:
        if face >= self.difficulty:
            return 2 if self.specialty and face == SIDES else 1
        return -1 if face == 1 and self.ones_cancel else 0

    @property
    def sure_successes(self) -> int:
        return self.automatic + self.willpower

    @property
    def may_botch(self) -> bool:
        return self.botchable and not self.sure_successes


NO_ROLL = Pool(Sum(), EASIEST, automatic=1)
"""For what succeeds without a roll."""


class Rolled(Record, frozen=True):
    """`words` tell the whole roll, for the log."""

    successes: int
    botch: bool
    words: Label

    @property
    def result(self) -> Label:
        return say("vampire.botch") if self.botch else say("vampire.successes", n=self.successes)

    def verdict(self, needed: int = 1) -> Label:
        return say(
            "vampire.success" if self.successes >= needed else "vampire.botch" if self.botch else "vampire.failure"
        )


def count(pool: Pool, throw: Throw) -> tuple[int, bool]:
    """The successes, and whether it is a botch. A typed count is of the dice alone."""
    of_the_dice = sum(map(pool.worth, throw.faces)) if throw.total is None else throw.total
    return max(of_the_dice, 0) + pool.sure_successes, pool.may_botch and is_botch(throw, pool.difficulty)


def roll(act: Resolution, key: str, label: Label, pool: Pool, *, by: int) -> Rolled | None:
    """None until it is rolled. An empty pool needs no rolling."""
    if act.declaring:
        return None
    if pool is NO_ROLL:
        return Rolled(1, False, say("vampire.without_a_roll"))
    note: Label = say("vampire.at_difficulty", difficulty=pool.difficulty)
    automatic = [say("vampire.automatic", n=pool.automatic)] if pool.automatic else []
    automatic += [say("vampire.willpower_adds")] if pool.willpower else []
    throw: Throw | None = Throw()
    if pool.dice:
        note = series((note, *automatic)) if automatic else note
        throw = act.roll(key, label, pool.dice, SIDES, "successes", by=by, terms=pool.terms, note=note)
    if throw is None:
        return None
    successes, botch = count(pool, throw)
    result = Rolled(successes, botch, "").result
    if pool.dice:
        act.read_roll(result)
    if pool.quick and not act[by].deeds(RolledCelerity):
        act.put(act[by].with_deed(RolledCelerity()))
    shown = say("vampire.faces", faces=series(throw.faces), result=result) if throw.faces else result
    if automatic:
        shown = say("aside", text=shown, aside=series(automatic))
    words = say("vampire.rolled", what=label, pool=pool.terms, difficulty=pool.difficulty, result=shown)
    return Rolled(successes, botch, words)
