"""What holds of any turn between four gunmen, in the Wild West and combined presets, with a map and without."""

import random
from collections import Counter
from itertools import product

import pytest

from tests.rules.map.scenes import Ground, line, through
from tests.rules.west.scenes import person, thing
from tests.support.fight_driver import Table
from tracker.rules.commands import Act, DeclareFirst, due_plan
from tracker.rules.presets import resolve
from tracker.rules.questions import Choice, Roll, Throw
from tracker.rules.record import replace
from tracker.rules.west.deeds import ShotDeed, SimpleDeed

PLACES = {"A": (0, 0), "B": (12, 0), "C": (0, 6), "D": (12, 6)}
FOES = {"A": "BD", "B": "AC", "C": "BD", "D": "AC"}
STEPS = [
    ("cover", {"variant": "hide"}), ("cover", {"variant": "peek"}), ("posture", {"variant": "lie_down"}),
    ("posture", {"variant": "kneel", "duck": True}), ("snap_shot", {}), ("quick_shot", {}), ("speak", {}),
]  # fmt: skip
ALONE = [*STEPS, ("snap_shot", {}), ("leap", {}), ("short_move", {"metres": 2})]
WHENS = "start1", "end1", "start2", "end2"
PRESETS = "west", "combined"


class Turn:
    """One turn. A character's choices and dice depend only on the seed and their name, never on the order of play.

    With `movers_first`, A and B are the faster, and only they move or hide: so nobody's choice comes after an attack
    that it would have changed.
    """

    def __init__(self, seed, preset, *, mapped, declaring=False, order="ABCD", movers_first=False):
        self.seed, self.movers_first, self.hits = seed, movers_first, []
        self.speeds = {name: self.chance(name).randint(9, 10) + 3 * (movers_first and name in "AB") for name in order}
        people = [self.gunman(name) for name in order]
        self.table = table = Ground(preset, *people, **PLACES) if mapped else Table(preset, *people)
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
        cover = chance.choice(["none", "peeking", *["hidden"] * (name in "AB" or not self.movers_first)])
        stance = {"cover": cover, "posture": chance.choice(["standing", "standing", "kneeling"])}
        gunman = person(name, thing("colt", "right"), side=side, speed=self.speeds[name], accuracy=16, **stance)
        return gunman.with_traits("pool", shooting=7, reaction=4)

    def choose(self, name):
        """A main action with its steps, or a few simple actions."""
        chance, (x, y) = self.chance(name, "choices"), PLACES[name]
        may_move = name in "AB" or not self.movers_first
        foes = [foe for foe in FOES[name] if not (self.movers_first and name in "AB" and foe in "AB")]
        aim = {"target": str(self.table[chance.choice(foes)].id), "slowdown": chance.choice([0, 0, 0, 2]), "hold": True}
        way = through((x, y + chance.choice([-4, 4]))) if self.table.fight.map else {"metres": 4}
        action = chance.choice(["shoot", "shoot", "aim", *["walk", "run"] * may_move, *[""] * (not self.movers_first)])
        if not action:
            return [(key, aim | answers) for key, answers in chance.choices(ALONE, k=3)]
        answers = aim | way | {"nice": 6, "damnit": 0, "steps": (), "ducks": may_move and chance.random() < 0.5}
        for number, (step, given) in enumerate(chance.sample(STEPS, 2)):
            more = {
                f"{step}#{number}.{key}": one for key, one in (aim | given | {"when": chance.choice(WHENS)}).items()
            }
            more["steps"] = (*answers["steps"], f"{step}#{number}")
            # Without declarations a quick shot is resolved at once, before the snap shots that are chosen after it.
            too_soon = self.movers_first and step == "quick_shot" and more[f"{step}#{number}.when"].startswith("start")
            if not too_soon and not self.is_refused_ahead(name, action, answers | more):
                answers |= more
        return [(action, answers)]

    def is_refused_ahead(self, name, action, answers):
        fight = replace(self.table.fight, phase="declare", declare_first=True, active=self.table[name].id)
        return bool(resolve(self.table.rules, fight, Act(self.table[name].id, action), answers).objections)

    def play_slot(self, name):
        table, me = self.table, self.table[name]
        if table.fight.phase != "declare" and (plan := due_plan(table.fight, me)):
            self.send(name, plan.action, plan.answers | {"hold": True})
        elif self.choices[name]:
            self.send(name, *self.choices[name].pop(0))
        elif table.fight.phase != "declare" and any(getattr(deed, "does", "") == "shoot" for deed in me.turn.deeds):
            aim = self.choose(name)[0][1]
            if table.fight.characters[int(aim["target"])].out:
                table.next()
                return
            self.send(name, "shoot", {key: aim[key] for key in ("target", "slowdown", "hold")})
        else:
            table.next()

    def send(self, name, action, answers):
        table, command, answers = self.table, Act(self.table[name].id, action), dict(answers)
        while asked := (outcome := table.preview(command, answers)).question:
            key = asked.id.rpartition(".")[2]
            shots = table[name].rounds_spent + sum(
                one.id.endswith("hit") for one in outcome.questions[: outcome.questions.index(asked) + 1]
            )
            # A defence is rolled once a takt, at whichever attack comes first.
            chance = self.chance(key) if key == "defence" else self.chance(name, shots, key)
            if isinstance(asked, Roll):
                answers[asked.id] = Throw(tuple(chance.randint(1, asked.sides) for _ in range(asked.count)))
            else:
                answers[asked.id] = asked.options[-1].id if isinstance(asked, Choice) else 12
        if not outcome.ready:
            table.next()
            return
        before = table.fight
        table.do(command, answers)
        for key, one in before.characters.items():
            if len(table.fight.characters[key].wounds) > len(one.wounds) and table.fight.turn == 1:
                self.hits.append((table[name], table.fight.characters[key]))

    def result(self):
        fight = self.table.fight
        return {
            one.name: (
                sorted((wound.part, wound.severity) for wound in one.wounds), one.out, one.posture, one.rounds_spent,
                None if one.out else one.cover, one.sheets, fight.positions[one.id].at if fight.map else None,
            )
            for one in fight.characters.values()
        }  # fmt: skip


WAYS = list(product(PRESETS, (False, True)))
SEEDS = range(8)


@pytest.mark.parametrize(("preset", "mapped"), WAYS)
@pytest.mark.parametrize("declaring", [False, True])
def test_the_order_in_which_characters_were_added_changes_no_result(preset, mapped, declaring):
    wounds = 0
    for seed in SEEDS:
        # Without declarations, who of two equals is asked first decides what the other knows.
        one, other = (
            Turn(seed, preset, mapped=mapped, declaring=declaring, order=order, movers_first=not declaring)
            for order in ("ABCD", "DCBA")
        )
        assert one.result() == other.result(), seed
        wounds += len(one.hits)
    assert wounds


@pytest.mark.parametrize(("preset", "mapped"), WAYS)
def test_the_same_choices_and_dice_end_alike_with_declarations_first_and_without(preset, mapped):
    wounds = 0
    for seed in SEEDS:
        one, other = (Turn(seed, preset, mapped=mapped, declaring=first, movers_first=True) for first in (True, False))
        assert one.result() == other.result(), seed
        wounds += len(one.hits)
    assert wounds


def end_of(deed):
    """By the readings: first what ends sooner, then the faster."""
    return deed.takts[0], deed.start + max(deed.time, 1), -deed.speed


@pytest.mark.parametrize(("preset", "declaring"), WAYS)
def test_nobody_is_hit_while_wholly_behind_cover(preset, declaring):
    hid = 0
    for seed in range(20):
        turn = Turn(seed, preset, mapped=False, declaring=declaring)
        for shooter, victim in turn.hits:
            shot = [deed for deed in shooter.turn.deeds if isinstance(deed, ShotDeed | SimpleDeed) and deed.target][-1]
            earlier = [deed for deed in victim.deeds(SimpleDeed) if end_of(deed) < end_of(shot)]
            shifts = [deed.ducks for deed in earlier if deed.ducks or deed.peeks or deed.metres]
            moved = any(getattr(deed, "covered", 0) for deed in victim.turn.deeds)
            began_hidden = turn.gunman(victim.name).cover == "hidden" and not moved
            assert not (shifts[-1] and not moved if shifts else began_hidden), (seed, shooter.name, victim.name)
            hid += any(deed.ducks or deed.peeks for deed in victim.deeds(SimpleDeed))
    assert hid


@pytest.mark.parametrize("preset", PRESETS)
def test_what_is_refused_without_a_map_is_refused_on_one(preset):
    chance, refusals = random.Random(preset), Counter()
    for _ in range(12):
        hurt = chance.sample(["leg:light", "leg:heavy", "arm:heavy", "belly:light", "chest:light", "throat:light"], 2)
        stance = {
            "posture": chance.choice(["standing", "kneeling", "prone"]),
            "cover": chance.choice(["none", "hidden"]),
        }
        hero = person(
            "A", thing(chance.choice(["colt", "sawn_off"]), "right"), wounds=hurt[: chance.randint(0, 2)], **stance
        )
        foe = person("B", side="opponents", speed=1, cover=chance.choice(["none", "hidden"]))
        ground = Ground(preset, hero, foe, A=(0, 0), B=(1.8, 0))
        ground.draw(line("low", (1.4, -1), (1.4, 1)))
        ground.draw(line("door", (0, 1.5), (1, 1.5)), locked=chance.random() < 0.5)
        if ground.fight.phase == "initiative":
            ground.next({f"initiative.{ground[name].id}": Throw((die,)) for name, die in (("A", 9), ("B", 1))})
        paper = replace(ground.fight, maps={}, obstacles={}, positions={}, opening_positions={})
        for action in ground.actions:
            command, answers = Act(ground["A"].id, action.id), {"nice": 3, "fixture": str(ground.fight.fixtures[0].id)}
            answers |= {"steps": (f"{chance.choice(STEPS)[0]}#1",)} if chance.random() < 0.5 else {}
            variants = [one for one in ground.preview(command, answers).questions if one.id == "variant"]
            answers |= {"variant": chance.choice(variants[0].options).id} if variants else {}
            if resolve(ground.rules, paper, command, answers).objections:
                refusals[action.id] += 1
                assert ground.preview(command, answers).objections, (action.id, answers)
    assert len(refusals) > 15
