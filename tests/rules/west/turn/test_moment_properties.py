"""What holds of any turn between four gunmen, in the Wild West and combined presets, with a map and without."""

import os
import random
from collections import Counter
from itertools import product

import pytest

from tests.rules.map.scenes import Ground, line
from tests.rules.west.scenes import person, thing
from tests.rules.west.turn.random_turn import STEPS, Turn
from tracker.rules.commands import Act
from tracker.rules.presets import resolve
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.west.deeds import ShotDeed, SimpleDeed

PRESETS = "west", "combined"
WAYS = list(product(PRESETS, (False, True)))
SOAK = os.environ.get("TAKT_SOAK")
SEEDS = range(int(SOAK), int(SOAK) + 200) if SOAK else range(10)


def in_both_orders(seed, preset, **way):
    return [Turn(seed, preset, order=order, **way) for order in ("ABCD", "DCBA")]


@pytest.mark.parametrize(("preset", "mapped"), [*WAYS, ("gm", False)])
@pytest.mark.parametrize("declaring", [False, True])
def test_the_order_in_which_characters_were_added_changes_no_result(preset, mapped, declaring):
    wounds = answers = 0
    for seed in SEEDS:
        one, other = in_both_orders(seed, preset, mapped=mapped, declaring=declaring, patient=seed % 2)
        assert one.result() == other.result(), seed
        wounds, answers = wounds + len(one.hits), answers + one.answers
    assert wounds and answers


@pytest.mark.parametrize(("seed", "preset", "mapped"), [(278, "gm", False), (280, "west", True)])
def test_nor_does_it_when_a_held_or_slowed_shot_ties_with_an_answer(seed, preset, mapped):
    one, other = in_both_orders(seed, preset, mapped=mapped, declaring=True, varied=False)
    assert one.result() == other.result()


@pytest.mark.parametrize(("seed", "mapped"), [(1019, True), (1025, False)])
@pytest.mark.parametrize("patient", [False, True])
def test_nor_when_a_reaction_answers_a_shot_that_wounds_the_gun_arm_in_a_tie(seed, mapped, patient):
    one, other = in_both_orders(seed, "west", mapped=mapped, declaring=True, patient=patient, varied=False)
    assert one.result() == other.result()
    assert one.answers == other.answers > 0


@pytest.mark.parametrize(
    ("seed", "preset", "mapped", "declaring", "varied"),
    [
        pytest.param(20, "combined", True, True, False, id="a declared peek has been made in the shot's slot"),
        pytest.param(1253, "combined", True, False, False, id="a quick shot's target lies down out of sight"),
        pytest.param(2001, "west", True, False, True, id="a shooter turns to one who runs"),
        pytest.param(2046, "west", True, False, True, id="a foe passes in a quick shot's slot"),
        pytest.param(2060, "west", False, False, True, id="a slowed shot is fired blind"),
        pytest.param(2417, "combined", False, False, True, id="the first of two shots drops their target"),
        pytest.param(7084, "west", False, False, True, id="two set one plan off"),
        pytest.param(7114, "west", False, False, True, id="the target of a slowed shot ducks"),
        pytest.param(310496, "west", True, True, True, id="a foe shows to one who runs off at that moment"),
        pytest.param(310633, "combined", False, True, True, id="one who peeks is shot down as he jumps"),
        pytest.param(310529, "combined", True, True, True, id="two shoot at a runner, and the first drops him"),
        pytest.param(8106, "west", False, False, True, id="a shot after a peek meets a move of its first slot"),
    ],
)
def test_nor_in_these_ties(seed, preset, mapped, declaring, varied):
    one, other = in_both_orders(seed, preset, mapped=mapped, declaring=declaring, patient=False, varied=varied)
    assert one.result() == other.result()


def test_nor_when_someone_falls_in_a_tie_between_two_steps():
    one, other = in_both_orders(7081, "combined", mapped=False)
    assert one.result() == other.result()
    assert (one.table["A"].out, one.table["A"].posture) == (True, "standing"), "kneeling takes 2, and he fell first"


def test_a_turn_ends_though_a_shot_is_held_for_one_who_ducks_between_shots():
    assert Turn(92, "west", mapped=True, declaring=True, varied=False).table.fight.turn == 2


@pytest.mark.parametrize(("preset", "mapped"), [*WAYS, ("gm", False)])
def test_the_same_choices_and_dice_end_alike_with_declarations_first_and_without(preset, mapped):
    """Unless someone's later choice changes how they stood at an earlier attack."""
    compared = []
    for seed in SEEDS:
        at_once = Turn(seed, preset, mapped=mapped)
        declared = Turn(seed, preset, mapped=mapped, declaring=True, like=at_once)
        if all(declared.met.get(shot) == at_once.met.get(shot) for shot in at_once.early):
            assert declared.result() == at_once.result(), seed
            compared.append(declared)
    assert len(compared) >= 0.7 * len(SEEDS)
    assert any(turn.hits for turn in compared) and any(turn.answers for turn in compared)


def end_of(deed):
    """By the readings: first what ends sooner, then the faster."""
    return deed.takts[0], deed.start + max(deed.time, 1), -deed.speed


@pytest.mark.parametrize(("preset", "declaring"), WAYS)
def test_nobody_is_hit_while_wholly_behind_cover(preset, declaring):
    hid = 0
    for seed in range(SEEDS.start, SEEDS.start + 3 * len(SEEDS)):
        turn = Turn(seed, preset, mapped=False, declaring=declaring, patient=seed % 2)
        for shooter, victim in turn.hits:
            shot = [deed for deed in shooter.turn.deeds if isinstance(deed, ShotDeed | SimpleDeed) and deed.target][-1]
            # An answer to a trigger comes after its cause in that unit of time, however fast the shooter.
            lands = (*end_of(shot)[:2], 0) if getattr(shot, "free", False) else end_of(shot)
            earlier = [deed for deed in victim.deeds(SimpleDeed) if end_of(deed) < lands]
            shifts = [deed.ducks for deed in earlier if deed.ducks or deed.peeks or deed.metres or deed.leaps]
            moved = any(getattr(deed, "covered", 0) for deed in victim.turn.deeds)
            began_hidden = turn.gunman(victim.name).cover == "hidden" and not moved
            assert not (shifts[-1] and not moved if shifts else began_hidden), (seed, shooter.name, victim.name)
            hid += any(deed.ducks or deed.peeks for deed in victim.deeds(SimpleDeed))
    assert hid


@pytest.mark.parametrize("preset", PRESETS)
def test_what_is_refused_without_a_map_is_refused_on_one(preset):
    refusals = Counter()
    for chance in map(random.Random, SEEDS):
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
