"""Plays one seeded fight of three against three with default sheets."""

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
from tracker.rules.map.editing.edits import Draw, NewMap, Place
from tracker.rules.map.path_answer import PATH
from tracker.rules.map.records import Obstacle
from tracker.rules.map.sight import Survey
from tracker.rules.presets import preset
from tracker.rules.validation import wielded
from tracker.rules.west.deeds import ShotDeed

MOST_TURNS = 100
REVOLVERS = {"west": "colt", "pool": "revolver", "combined": "colt"}


class Tactic(NamedTuple):
    action: str
    cover: str = "none"
    posture: str = "standing"
    weapon: str = ""


class Result(NamedTuple):
    """`rolls` counts the main actions rolled for, and `with_tokens` those that gave a Nice! or a Damnit!."""

    won: bool
    decided: bool
    turns: int
    most_wounds: int
    rolls: int
    with_tokens: int


class Skirmish:
    """Everyone attacks as their side's tactic says, reloads when empty, and takes whatever Takt proposes."""

    def __init__(self, game, metres, ours, theirs, seed):
        self.given, self.chance = {"range": metres}, Random(seed)
        # The sides take turns to enter first, as ties are resolved in that order.
        self.our_side = (PLAYERS, OPPONENTS)[seed % 2]
        self.tactics = {side: ours if side == self.our_side else theirs for side in (PLAYERS, OPPONENTS)}
        gear = SHIPPED[preset(game).games[0]].gear
        cast = [
            Character(
                side, side, {}, one.posture, one.cover, items=(wielded(gear[one.weapon or REVOLVERS[game]].item()),)
            )
            for side, one in self.tactics.items()
        ]
        self.referee, self.tokens = Referee(Table(Campaign.in_memory("Balance", game), self.chance)), []
        self.referee.do(Add(tuple((character, 3) for character in cast)))

    @property
    def fight(self):
        return self.referee.fight

    def play(self, most_turns=MOST_TURNS):
        turn = 1
        while not self.fight.decided and self.fight.turn <= most_turns:
            turn = self.fight.turn
            assert (self.referee.active and self.attempt(*self.choice(self.referee.active))) or self.referee.skip()
        everyone = self.fight.characters.values()
        won = {one.side for one in everyone if not one.out} == {self.our_side}
        return Result(
            won, self.fight.decided, turn, max(len(one.wounds) for one in everyone), len(self.tokens), sum(self.tokens)
        )

    def foes(self, me):
        return [one for one in self.fight.characters.values() if one.side != me.side and not one.out]

    def target(self, me):
        """A random foe. In the combined preset a second target would cost dice, so one is kept for the turn."""
        shot_at = {deed.target for deed in me.deeds(ShotDeed)} if self.fight.preset == "combined" else ()
        return self.chance.choice([one for one in self.foes(me) if one.id in shot_at] or self.foes(me))

    def choice(self, me):
        """The action that a character tries, with its first answers."""
        target = {"target": str(self.target(me).id)} if self.foes(me) else {}
        if plan := due_plan(self.fight, me):
            has_fallen = "target" in plan.answers and self.fight.characters[int(plan.answers["target"])].out
            return plan.action, plan.answers | (target if has_fallen else {})
        return (
            (self.tactics[me.side].action, target) if any(item.weapon.rounds for item in me.items) else ("reload", {})
        )

    def attempt(self, action, answers):
        request = Request(Act(self.fight.active, action), answers=self.given | answers)
        draft = Draft(self.referee.table, request)
        if done := self.referee.finish(draft):
            counts = [asked.value for asked in draft.outcome.questions if asked.id in ("nice", "damnit")]
            self.tokens += [any(counts)] if counts else []
        return done


class OnAMap(Skirmish):
    """The sides face each other in two rows, 3 m apart in each. Those who kneel have a wall of 1 m before them.

    Whoever has an axe zigzags up to the nearest foe, walks the last few metres, and strikes.
    """

    def __init__(self, game, metres, ours, theirs, seed):
        super().__init__(game, metres, ours, theirs, seed)
        self.given = {}
        assert self.referee.do(NewMap())
        for side, x, ahead, facing in ((PLAYERS, 0, 60, 0), (OPPONENTS, metres * 100, -60, 180)):
            row = [key for key, one in self.fight.characters.items() if one.side == side]
            for place, key in enumerate(row):
                assert self.referee.do(Place(key, (x, 300 * place), facing))
            if self.tactics[side].posture == "kneeling":
                assert self.referee.do(Draw((Obstacle("low", ((x + ahead, -200), (x + ahead, 800)), height=100),)))

    def choice(self, me):
        if self.tactics[me.side].action != "melee" or due_plan(self.fight, me) or not self.foes(me):
            return super().choice(me)
        ground = Survey(SHIPPED, self.fight)
        metres, foe = min((ground.metres(me.id, one.id), one.id) for one in self.foes(me))
        if metres <= 2:
            return "melee", {"target": str(foe)}
        campaign, path = self.referee.table.campaign, {PATH: f"to:{foe}"}
        tried = ((move, campaign.preview(Act(me.id, move), path | {"nice": 0})) for move in ("zigzag", "run", "walk"))
        return next((move for move, outcome in tried if not outcome.refusals), "crawl"), path
