"""Seeded turns of four gunmen who move, slow down, stumble and buy steps, in both presets and ways of ordering."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.rules.west.scenes import person, thing
from tests.support.fight_driver import Table
from tracker.rules.commands import Act, DeclareFirst, Next, due_plan
from tracker.rules.questions import Choice, Roll, Throw
from tracker.rules.record import replace
from tracker.rules.west.deeds import Moved, SimpleDeed
from tracker.wording import words

NAMES = "ABCD"
STEPS = [
    ("snap_shot", {}), ("snap_shot", {}), ("posture", {"variant": "lie_down"}), ("handle", {"variant": "draw"}),
    ("handle", {"variant": "stow"}), ("release", {}), ("speak", {}), ("cover", {"variant": "hide"}),
    ("door", {"variant": "open", "fixture": "door"}), ("climb_over", {"variant": "vault"}),
]  # fmt: skip
DAMNITS = {(): 0, ("slower",): 1, ("slower", "slower"): 2, ("stumble",): 2, ("drop_small",): 2}
WAYS = [(preset, declaring) for preset in ("west", "combined") for declaring in (False, True)]
SEEDS = range(10)


class Turn:
    """One turn. The dice depend only on the seed, on whose they are and on what they are for."""

    def __init__(self, seed, preset, declaring, *, second_takt):
        self.seed, self.second_takt, chance = seed, second_takt, random.Random(seed)
        gunmen = [
            person(name, thing("colt", "right"), thing("matches"), side=side, speed=chance.randint(9, 12), accuracy=20)
            for name, side in zip(NAMES, ["players", "opponents"] * 2, strict=True)
        ]
        self.table = Table(preset, *gunmen, person("Clock", thing("axe", "both"), side="neutral", speed=1, agility=1))
        self.bought, self.scenes = {}, []
        self.table.do(DeclareFirst(declaring))
        if self.table.fight.phase == "initiative":
            dice = {asked.id: Throw((chance.randint(5, 10),)) for asked in self.table.preview(Next()).questions}
            self.table.next(dice | {f"initiative.{self.table['Clock'].id}": Throw((1,))})
        while not self.is_over():
            if self.table.fight.phase == "takt1":
                self.scenes.append(self.scene())
            self.play_slot()

    def is_over(self):
        """The bystander chops at a door all turn, so that everything else is done while the turn can be read."""
        due = due_plan(self.table.fight, self.table["Clock"])
        return due is not None and due.begun

    def scene(self):
        fight = self.table.fight
        people = [replace(one, turn=type(one.turn)()) for one in fight.characters.values()]
        return fight.active, people, fight.ground, fight.fixtures

    def play_slot(self):
        table, name = self.table, self.table.active
        if plan := due_plan(table.fight, table[name]):
            self.send(name, plan.action, plan.answers)
        elif name == "Clock" and not table[name].turn.taken:
            table.act(name, "break_in", variant="axe", fixture="door")
        elif name in self.bought or name == "Clock":
            table.next()
        else:
            self.begin(name)

    def begin(self, name):
        chance = random.Random(f"{self.seed} {name}")
        action, damnit = chance.choice(["walk", "run", "run", "crouch", "zigzag"]), chance.choice(list(DAMNITS))
        answers = {"nice": 9, "damnit": DAMNITS[damnit], "buy_damnit": damnit, "steps": ()}
        answers |= {"metres": 10, "takt": chance.choice("12")} if action == "run" and chance.random() < 0.5 else {}
        for number, takt in enumerate("1122" if self.second_takt else "11"):
            step, given = chance.choice(STEPS)
            more = {f"{step}#{number}.{key}": value for key, value in (given | {"takt": takt}).items()}
            more["steps"] = (*answers["steps"], f"{step}#{number}")
            if not self.table.preview(Act(self.table[name].id, action), answers | more).objections:
                answers |= more
        self.bought[name] = answers["steps"]
        self.send(name, action, answers)

    def send(self, name, action, answers):
        command, answers = Act(self.table[name].id, action), dict(answers)
        while asked := (outcome := self.table.preview(command, answers)).question:
            chance = random.Random(f"{self.seed} {name} {asked.id}")
            if isinstance(asked, Roll):
                answers[asked.id] = Throw(tuple(chance.randint(1, asked.sides) for _ in range(asked.count)))
            else:
                answers[asked.id] = asked.options[0].id if isinstance(asked, Choice) else 10
        if outcome.ready:
            self.table.do(command, answers)
            return
        plan = due_plan(self.table.fight, self.table[name])
        if not (plan and plan.begun):
            self.bought[name] = ()
        self.table.next()


played = cache(Turn)
"""Both tests read the same turns."""


@pytest.mark.parametrize(("preset", "declaring"), WAYS)
def test_nothing_bought_for_takt_2_changes_the_fight_in_takt_1(preset, declaring):
    later = 0
    for seed in SEEDS:
        with_them, without = (played(seed, preset, declaring, second_takt=second) for second in (True, False))
        assert with_them.scenes == without.scenes, seed
        later += sum(len(with_them.bought.get(name, ())) - len(without.bought.get(name, ())) for name in NAMES)
    assert later > len(SEEDS)


@pytest.mark.parametrize(("preset", "declaring"), WAYS)
def test_each_step_is_done_once_or_dropped_with_a_reason(preset, declaring):
    fates = Counter()
    for seed in SEEDS:
        turn = played(seed, preset, declaring, second_takt=True)
        drops = [event for event in turn.table.events if getattr(event.text, "id", "") == "pending.dropped"]
        assert all(words(event.details[0]) for event in drops)
        for name in NAMES:
            one = turn.table[name]
            mine = [event.text.values["what"] for event in drops if event.text.values["who"] == one.who]
            dropped = sum(getattr(what, "id", "") not in ("move_summary", "move_goes_on") for what in mine)
            done = one.deeds(SimpleDeed)
            assert not one.turn.pending
            # Someone who goes out before a declared move has bought nothing yet.
            assert len(done) + dropped == (len(turn.bought[name]) if one.deeds(Moved) else 0), (seed, name)
            assert all(move.covered == move.metres for move in one.deeds(Moved)), (seed, name)
            fates.update(done=len(done), dropped=dropped)
    assert fates["done"] and fates["dropped"]
