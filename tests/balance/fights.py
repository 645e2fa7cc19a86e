"""Plays one seeded fight of three against three through `resolve`, with default sheets and revolvers."""

from random import Random
from typing import NamedTuple

from tests.support.fight_driver import SHIPPED
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands import Act, Next, due_plan
from tracker.rules.commands.edits import Add
from tracker.rules.fight import Fight
from tracker.rules.presets import preset, resolve
from tracker.rules.questions import Basket, Roll, Throw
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
        self.fight, self.tokens = Fight("Balance", game), []
        self.attempt(Add(tuple((character, 3) for character in cast)))

    def play(self):
        turn = 1
        while not self.fight.decided and self.fight.turn <= MOST_TURNS:
            turn = self.fight.turn
            assert any(self.attempt(*choice) for choice in self.choices())
        everyone = self.fight.characters.values()
        won = {one.side for one in everyone if not one.out} == {self.our_side}
        return Result(won, turn, max(len(one.wounds) for one in everyone), len(self.tokens), sum(self.tokens))

    def choices(self):
        """The commands that the active character tries, in order, each with its first answers."""
        if me := self.fight.characters.get(self.fight.active):
            foes = [one for one in self.fight.characters.values() if one.side != me.side and not one.out]
            target = {"target": str(self.chance.choice(foes).id)} if foes else {}
            if plan := due_plan(self.fight, me):
                aims = target if "target" in plan.answers and self.is_out(plan.answers["target"]) else {}
                yield Act(me.id, plan.action), plan.answers | aims
            elif any(item.weapon.rounds for item in me.items):
                yield Act(me.id, self.tactics[me.side].action), target
            else:
                yield Act(me.id, "reload"), {}
        yield Next(), {}

    def is_out(self, key):
        return self.fight.characters[int(key)].out

    def attempt(self, command, given=None):
        """Carries a command out, unless the rules refuse it."""
        answers = {"range": self.metres} | self.usual_dice() | (given or {})
        while True:
            outcome = resolve(SHIPPED, self.fight, command, answers)
            if any(objection.bars for objection in outcome.objections):
                return False
            if not (more := self.next_answer(outcome, answers)):
                break
            answers |= more
        if outcome.ready:
            self.fight = outcome.fight
            counts = [asked.value for asked in outcome.questions if asked.id in ("nice", "damnit")]
            self.tokens += [any(counts)] if counts else []
        return outcome.ready

    def usual_dice(self):
        """The 2d10 and the Wild West's d20, given unasked to save resolving twice more."""
        dice = {"roll": self.throw(2, 10)}
        return dice | ({"hit": self.throw(1, 20)} if self.fight.preset == "west" else {})

    def throw(self, count, sides):
        return Throw(tuple(self.chance.randint(1, sides) for _ in range(count)))

    def next_answer(self, outcome, answers):
        for asked in outcome.questions:
            if asked.id in answers:
                continue
            if isinstance(asked, Roll) and asked.unanswered:
                return {asked.id: self.throw(asked.count, asked.sides)}
            if isinstance(asked, Basket) and asked.proposal:
                return {asked.id: asked.proposal}
        return {}
