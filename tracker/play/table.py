"""The table at which a campaign is played: whose dice are real, and Takt's own dice for everyone else."""

from collections.abc import Callable
from random import Random

from tracker.campaign import Campaign
from tracker.rules.commands import Command
from tracker.rules.fight import Fight
from tracker.rules.questions import Answers, Roll, Throw
from tracker.rules.rulebook import Rulebook
from tracker.store.errors import TaktError


class Table:
    """`refused` hears why the campaign would not take a change. Without it the error is raised."""

    def __init__(self, campaign: Campaign, dice: Random, refused: Callable[[TaktError], None] | None = None) -> None:
        self.campaign, self.dice, self._refused = campaign, dice, refused

    @property
    def fight(self) -> Fight:
        return self.campaign.fight

    @property
    def rules(self) -> Rulebook:
        return self.campaign.rules

    def attempt(self, work: Callable[[], object]) -> bool:
        try:
            work()
        except TaktError as error:
            if self._refused is None:
                raise
            self._refused(error)
            return False
        return True

    def run(self, command: Command, answers: Answers | None = None, *, waive: bool = False) -> bool:
        return self.attempt(lambda: self.campaign.apply(command, answers, waive=waive))

    def is_typed(self, roll: Roll, fight: Fight) -> bool:
        """Whether these dice are real ones, which Takt waits for."""
        owner = fight.characters.get(roll.by)
        return owner is not None and owner.side in self.campaign.shelf.typed_dice

    def throw(self, roll: Roll) -> Throw:
        return Throw(tuple(self.dice.randint(1, roll.sides) for _ in range(roll.count)))
