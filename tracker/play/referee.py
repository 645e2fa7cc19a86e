"""Plays a fight on: initiative, what is pending, orders and passes. A method that needs the GM returns a draft."""

from collections.abc import Iterable
from random import Random
from typing import Self

from tracker.campaign import Campaign
from tracker.play import beginning
from tracker.play.draft import Draft, Request
from tracker.play.table import Table
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Act, Command, Next
from tracker.rules.fight import Fight
from tracker.rules.questions import Answer, Answers
from tracker.rules.turn.order import INITIATIVE
from tracker.rules.words import say
from tracker.wording import sentence


class Referee:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._orders: list[tuple[Draft, str, int]] = []

    @classmethod
    def sample(cls, preset: str, seed: int | None = None, language: str = "en") -> Self:
        """Of a preset's sample fight, in memory."""
        return cls(Table(Campaign.sample(preset, language), Random(seed)))

    @property
    def fight(self) -> Fight:
        return self.table.fight

    @property
    def active(self) -> Character | None:
        return self.fight.characters.get(self.fight.active)

    @property
    def is_over(self) -> bool:
        return self.fight.status == "ended" or self.fight.decided

    @property
    def moment(self) -> object:
        """Stays equal for as long as the turn is where it was, whatever is edited meanwhile."""
        fight, plans = self.fight, self.active.turn.plans if self.active else ()
        acted = sum(len(one.turn.taken) for one in fight.characters.values())
        number = self.table.campaign.fight_number
        return number, fight.status == "ended", fight.turn, fight.phase, fight.active, acted, plans

    @property
    def initiative_is_due(self) -> bool:
        return self.fight.phase == INITIATIVE and bool(self.table.campaign.preview(Next()).question)

    @property
    def pending_action(self) -> str:
        """What the active character has declared or begun."""
        return beginning.pending_action(self.table, self.active) if self.active else ""

    def pending(self) -> Draft | None:
        active, action = self.active, self.pending_action
        return beginning.picked(self.table, active, action) if active and action else None

    def rolling(self, command: Command) -> Draft:
        """A command that asks only for initiative, with Takt's own dice rolled."""
        return Draft(self.table, Request(command, sentence(say("phase.initiative"))), under_way=True)

    def due(self) -> Draft | None:
        """What the fight waits for, unless that is a free choice of action."""
        return self.rolling(Next()) if self.initiative_is_due else self.pending()

    def passing(self) -> Draft:
        """The active character does nothing more in this phase, whatever was declared; or initiative is rolled."""
        return self.rolling(Next())

    def order(self, leader: Draft, followers: Iterable[int]) -> None:
        """These characters are to do as the leader does, when `give_orders` is called."""
        if isinstance(leader.command, Act):
            self._orders += [(leader, leader.command.action, follower) for follower in sorted(followers)]

    def forget_orders(self) -> None:
        self._orders = []

    def give_orders(self) -> Draft | None:
        """Returns the first order that needs the GM."""
        while self._orders:
            leader, action, key = self._orders.pop(0)
            follower = self.fight.characters.get(key)
            if follower and not follower.out:
                draft = beginning.as_ordered(self.table, leader, action, follower)
                if not (draft.ready and draft.commit()):
                    return draft
        return None

    def play_on(self) -> Draft | None:
        """Carries out what the opponents have pending, and returns the first action that is no routine."""
        while (active := self.active) and active.side != PLAYERS and not self.is_over and (draft := self.pending()):
            if not (draft.routine and draft.commit()):
                return draft
        return None

    def do(self, command: Command, answers: Answers | None = None) -> bool:
        """Carries a command out with nobody to ask: Takt rolls and spends for everyone. False if it is refused."""
        return self.finish(Draft(self.table, Request(command, answers=answers)))

    def act(self, action: str, **answers: Answer) -> bool:
        return self.do(Act(self.fight.active, action), answers)

    def step(self) -> bool:
        """Carries out what is due, with nobody to ask. False if nothing is due, or it is refused."""
        draft = self.due()
        return draft is not None and self.finish(draft)

    def skip(self) -> bool:
        return self.finish(self.passing())

    def finish(self, draft: Draft) -> bool:
        draft.answer_for_everyone()
        return draft.ready and draft.commit()
