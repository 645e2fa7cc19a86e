"""Plays one seeded fight of three against three with default sheets and revolvers."""

from random import Random
from typing import NamedTuple

from tests.support.fight_driver import SHIPPED
from tracker.campaign import Campaign
from tracker.play.draft import Draft, Request
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands import Act, due_plan
from tracker.rules.commands.edits import Add
from tracker.rules.presets import preset
from tracker.rules.validation import wielded

MOST_TURNS = 100
REVOLVERS = {"west": "colt", "pool": "revolver", "combined": "colt"}


class Tactic(NamedTuple):
    action: str
    cover: str = "none"


class Result(NamedTuple):
    """`rolls` counts the main actions rolled for, and `with_tokens` those that gave a Nice! or a Damnit!."""

    won: bool
    turns: int
    most_wounds: int
    rolls: int
    with_tokens: int


class Skirmish:
    """Everyone attacks as their side's tactic says, reloads when empty, and takes whatever Takt proposes."""

    def __init__(self, game, metres, ours, theirs, seed):
        self.metres, self.chance = metres, Random(seed)
        # The sides take turns to enter first, as ties are resolved in that order.
        self.our_side = (PLAYERS, OPPONENTS)[seed % 2]
        self.tactics = {side: ours if side == self.our_side else theirs for side in (PLAYERS, OPPONENTS)}
        gun = wielded(SHIPPED[preset(game).games[0]].gear[REVOLVERS[game]].item())
        cast = [Character(side, side, cover=tactic.cover, items=(gun,)) for side, tactic in self.tactics.items()]
        self.referee, self.tokens = Referee(Table(Campaign.in_memory("Balance", game), self.chance)), []
        self.referee.do(Add(tuple((character, 3) for character in cast)))

    @property
    def fight(self):
        return self.referee.fight

    def play(self):
        turn = 1
        while not self.fight.decided and self.fight.turn <= MOST_TURNS:
            turn = self.fight.turn
            assert (self.referee.active and self.attempt(*self.choice(self.referee.active))) or self.referee.skip()
        everyone = self.fight.characters.values()
        won = {one.side for one in everyone if not one.out} == {self.our_side}
        return Result(won, turn, max(len(one.wounds) for one in everyone), len(self.tokens), sum(self.tokens))

    def choice(self, me):
        """The action that a character tries, with its first answers."""
        foes = [one for one in self.fight.characters.values() if one.side != me.side and not one.out]
        target = {"target": str(self.chance.choice(foes).id)} if foes else {}
        if plan := due_plan(self.fight, me):
            has_fallen = "target" in plan.answers and self.fight.characters[int(plan.answers["target"])].out
            return plan.action, plan.answers | (target if has_fallen else {})
        return (
            (self.tactics[me.side].action, target) if any(item.weapon.rounds for item in me.items) else ("reload", {})
        )

    def attempt(self, action, answers):
        request = Request(Act(self.fight.active, action), answers={"range": self.metres} | answers)
        draft = Draft(self.referee.table, request)
        if done := self.referee.finish(draft):
            counts = [asked.value for asked in draft.outcome.questions if asked.id in ("nice", "damnit")]
            self.tokens += [any(counts)] if counts else []
        return done
