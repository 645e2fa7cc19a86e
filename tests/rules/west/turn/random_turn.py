"""One seeded turn between four gunmen, any of whom may move, hide, shoot, plan, prepare or react."""

import random

from tests.rules.map.scenes import Ground, line, through
from tests.rules.west.scenes import person, thing
from tests.support.fight_driver import Table
from tracker.rules.commands import Act, DeclareFirst, Withdraw, due_plan
from tracker.rules.commands.who_decides import WhoDecides
from tracker.rules.presets import resolve
from tracker.rules.questions import Choice, Roll, Throw
from tracker.rules.record import replace
from tracker.rules.west.data import WestRules
from tracker.rules.west.turn import takts

PLACES = {"A": (0, 0), "B": (12, 0), "C": (0, 6), "D": (12, 6)}
FOES = {"A": "BD", "B": "AC", "C": "BD", "D": "AC"}
STEPS = [
    ("cover", {"variant": "hide"}), ("cover", {"variant": "peek"}), ("posture", {"variant": "lie_down"}),
    ("posture", {"variant": "kneel", "duck": True}), ("snap_shot", {}), ("quick_shot", {}), ("speak", {}),
]  # fmt: skip
ALONE = [*STEPS, ("snap_shot", {}), ("leap", {}), ("short_move", {"metres": 2})]
WHENS = "start1", "end1", "start2", "end2", "trigger"


class Turn:
    """A character's choices and dice depend only on the seed and their name, never on the order of play.

    The `patient` always wait for a target to show, and never race a peek. Preset `gm` leaves attacks to the GM.
    `met` is how each shot found its target, and the `early` ones were entered before their target had chosen.
    `forestalled` says that someone answered a trigger before the slot in which they would have bought the answer.
    """

    def __init__(self, seed, preset, *, mapped, declaring=False, order="ABCD", patient=True):
        self.seed, self.hits, self.answers, self.met, self.early, self.forestalled = seed, [], 0, {}, set(), False
        self.gave_up = set()
        self.patience = {"hold": True} if patient else {}
        self.speeds = {name: self.chance(name).randint(8, 11) for name in order}
        people = [self.gunman(name) for name in order]
        game = "west" if preset == "gm" else preset
        self.table = table = Ground(game, *people, **PLACES) if mapped else Table(game, *people)
        table.do(WhoDecides(gm=preset == "gm"))
        for name, (x, y) in PLACES.items() if mapped else ():
            table.put(name, facing=180 * (x > 0))
            table.draw(line("low", (abs(x - 0.6), y - 1), (abs(x - 0.6), y + 1)))
        table.do(DeclareFirst(declaring))
        if table.fight.phase == "initiative":
            table.next({f"initiative.{table[name].id}": Throw((speed - 5,)) for name, speed in self.speeds.items()})
        self.choices = {name: self.choose(name) for name in order}
        for _ in range(200):
            if table.fight.turn > 1 or not table.active:
                return
            self.play_slot(table.active)
        raise AssertionError(f"seed {seed}: the turn does not end")

    def chance(self, *about):
        return random.Random(" ".join(map(str, (self.seed, *about))))

    def gunman(self, name):
        chance, side = self.chance(name, "stance"), "players" if name in "AC" else "opponents"
        cover, posture = chance.choice(["none", "peeking", "hidden"]), chance.choice(["standing"] * 2 + ["kneeling"])
        stance = {"speed": self.speeds[name], "accuracy": 16, "cover": cover, "posture": posture}
        return person(name, thing("colt", "right"), side=side, **stance).with_traits("pool", shooting=7, reaction=4)

    def aim(self, name):
        chance = self.chance(name, "aim")
        foe = self.table[chance.choice(FOES[name])]
        return {"target": str(foe.id), "slowdown": chance.choice([0, 0, 0, 2])} | self.patience

    def choose(self, name):
        """A main action with its steps, or a few simple actions."""
        chance, (x, y), aim = self.chance(name, "choices"), PLACES[name], self.aim(name)
        way = through((x, y + chance.choice([-4, 4]))) if self.table.fight.map else {"metres": 4}
        watch = {"watch": chance.choice([aim["target"], str(self.table[name].id)])}
        action = chance.choice(["shoot", "shoot", "aim", "walk", "run", "prepare", ""])
        if not action:
            return [(key, aim | answers) for key, answers in chance.choices(ALONE, k=3)]
        answers = aim | way | watch | {"nice": 6, "damnit": 0, "steps": (), "ducks": chance.random() < 0.5}
        answers["buy_nice"] = ("reaction",) * (chance.random() < 0.25)
        for number, (step, given) in enumerate(chance.sample(STEPS, 2)):
            own = aim | watch | given | {"when": chance.choice(WHENS)}
            more = {f"{step}#{number}.{key}": one for key, one in own.items()}
            more["steps"] = (*answers["steps"], f"{step}#{number}")
            if not self.is_refused_ahead(name, action, answers | more):
                answers |= more
        return [(action, answers)]

    def is_refused_ahead(self, name, action, answers):
        fight = replace(self.table.fight, phase="declare", declare_first=True, active=self.table[name].id)
        return bool(resolve(self.table.rules, fight, Act(self.table[name].id, action), answers).objections)

    def play_slot(self, name):
        """Whatever the rules refuse is left out, and the character goes on with the rest."""
        table, me = self.table, self.table[name]
        playing = table.fight.phase != "declare"
        if playing and (plan := due_plan(table.fight, me)):
            if self.send(name, plan.action, plan.answers | self.patience):
                self.answers += bool(plan.trigger)
            else:
                table.next() if plan.begun else table.do(Withdraw(me.id))
                self.gave_up |= {name} if plan.action == "shoot" else set()
        elif self.choices[name]:
            self.send(name, *self.choices[name].pop(0))
        elif not (playing and self.has_shots(me) and self.send(name, "shoot", self.aim(name))):
            table.next()

    def has_shots(self, me):
        left = takts.shots_left(self.table.rules[WestRules], me, takts.current_takt(self.table.fight))
        return left > 0 and me.name not in self.gave_up

    def send(self, name, action, answers):
        table, command, answers = self.table, Act(self.table[name].id, action), dict(answers)
        while asked := (outcome := table.preview(command, answers)).question:
            key = asked.id.rpartition(".")[2]
            shots = table[name].rounds_spent + sum(
                one.id.endswith(("hit", "result")) for one in outcome.questions[: outcome.questions.index(asked) + 1]
            )
            # A defence is rolled once a takt, at whichever attack comes first.
            chance = self.chance(key) if key == "defence" else self.chance(name, shots, key)
            if isinstance(asked, Roll):
                answers[asked.id] = Throw(tuple(chance.randint(1, asked.sides) for _ in range(asked.count)))
            elif key in ("result", "part", "severity"):
                answers[asked.id] = chance.choice([one.id for one in asked.options if not one.refusal])
            else:
                answers[asked.id] = asked.options[-1].id if isinstance(asked, Choice) else 12
        if outcome.ready:
            before = table.fight
            self.note(name, before, table.do(command, answers))
        return outcome.ready

    def note(self, name, before, outcome):
        table, spent = self.table, before.characters[self.table[name].id].rounds_spent
        for key, one in before.characters.items():
            if len(table.fight.characters[key].wounds) > len(one.wounds) and table.fight.turn == 1:
                self.hits.append((table[name], table.fight.characters[key]))
            offers = (*table[one.name].turn.pending, *table[one.name].turn.plans)
            self.forestalled |= any(plan.trigger for plan in offers) and not takts.main_deeds(table[one.name])
        aimed = [before.characters[int(one.value)] for one in outcome.questions if one.id.endswith("target")]
        if before.phase != "declare" and any(self.choices[one.name] for one in aimed):
            self.early.add((name, spent))
        if table[name].rounds_spent > spent:
            sums = [one.value for key, one in outcome.figures.items() if key.endswith(("accuracy", "pool", "race"))]
            deeds = [deed for deed in takts.timed_deeds(table[name]) if deed.target]
            self.met[name, spent] = sums, [len(one.wounds) for one in aimed], before.phase, deeds and deeds[-1].start
            # A quick shot is rolled at once, before a shorter action that anyone has yet to choose.
            if deeds and deeds[-1].time > 1 and any(self.choices.values()):
                self.early.add((name, spent))

    def result(self):
        fight = self.table.fight
        return {
            one.name: (
                sorted((wound.part, wound.severity) for wound in one.wounds), one.out, one.posture, one.rounds_spent,
                None if one.out else one.cover, one.sheets, fight.positions[one.id].at if fight.map else None,
            )
            for one in fight.characters.values()
        }  # fmt: skip
