"""The dice of one command while it is filled in. Whatever was shown or typed for it before is found here."""

from tracker.campaign.dice import in_full, occasion, purpose_of
from tracker.play.table import Table
from tracker.rules.commands import Command
from tracker.rules.fight import Fight
from tracker.rules.questions import Roll, Throw
from tracker.rules.record import replace
from tracker.rules.resolving.asking import fits
from tracker.rules.rulebook import Rulebook
from tracker.store.campaign.dice import Thrown, first_for, with_first, without


class ShownDice:
    """The dice of a command that is `past`, and being corrected, are kept apart from those of the present."""

    def __init__(self, table: Table, rules: Rulebook, fight: Fight, command: Command, *, past: bool) -> None:
        self._table, self._occasion = table, occasion(rules, table.campaign.fight_number, fight, command)
        if past:
            acted = sum(len(one.turn.taken) for one in fight.characters.values())
            self._occasion = replace(self._occasion, action=f"{self._occasion.action}@{acted}")

    def of(self, roll: Roll) -> Throw | None:
        """As it was thrown, which may be for a pool of another size."""
        return first_for(self._table.campaign.file.dice, purpose_of(roll, self._occasion))

    def fitting(self, roll: Roll) -> Throw | None:
        """A pool that has shrunk loses its last dice. None if there are too few."""
        throw = self.of(roll)
        throw = Throw(throw.faces[: roll.count]) if throw and throw.faces else throw
        return throw if throw and fits(throw, roll.count, roll.sides, roll.takes) else None

    def roll(self, roll: Roll) -> Throw:
        """Takt rolls only the dice that are missing."""
        if throw := self.fitting(roll):
            return throw
        faces = (self.of(roll) or Throw()).faces[: roll.count]
        throw = Throw(faces + self._table.throw(replace(roll, count=roll.count - len(faces))).faces)
        self.keep(roll, throw)
        return throw

    def keep(self, roll: Roll, throw: Throw) -> None:
        shown = self.of(roll)
        if in_full(throw, shown) != shown:
            file, purpose = self._table.campaign.file, purpose_of(roll, self._occasion)
            file.dice = with_first(without(file.dice, [purpose]), [Thrown(purpose, throw)])

    def forget(self, roll: Roll) -> None:
        """An empty throw holds its place, so that the dice of a later, undone step do not move up into it."""
        if self.of(roll):
            self.keep(roll, Throw())
