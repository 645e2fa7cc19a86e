"""Darkness is no cover: each game applies its own rule for not seeing."""

import pytest

from tests.rules.map.scenes import Ground, area, line, through
from tests.rules.west.scenes import die, person, thing, try_out
from tests.rules.west.turn.test_standing import HIT, NO_TOKENS, go_on, gunmen, mapped
from tests.support.fight_driver import question
from tracker.rules.commands import DeclareFirst

NIGHT = area("dark", (-5, -20), (30, 20))


@pytest.mark.parametrize(("metres", "modifier"), [(10, 10 - 4), (2, 10 + 2)])
def test_a_target_in_the_dark_is_minus_4_beyond_2_metres(metres, modifier):
    ground = mapped(foe=(metres, 0))
    ground.draw(NIGHT)
    shot = try_out(ground, "A", "quick_shot")
    assert (question(shot, "cover").value, shot.figures["accuracy"].value) == ("none", modifier)


@pytest.mark.parametrize(("game", "figure", "lit", "dark"), [("west", "accuracy", 10, 6), ("combined", "pool", 8, 4)])
@pytest.mark.parametrize("passes_a_lamp", [False, True])
def test_a_runner_in_the_dark_is_shot_at_where_they_pass_the_light(game, figure, lit, dark, passes_a_lamp):
    people = (one.with_traits("pool", shooting=5, reaction=3) for one in gunmen(None, {"speed": 12}))
    ground = Ground(game, *people, A=(0, 0), B=(10, -2))
    ground.put("B", facing=90)
    ground.draw(*[area("dark", (5, -9), (15, -1)), area("dark", (5, 1), (15, 9))] if passes_a_lamp else [NIGHT])
    if game == "combined":
        ground.next({f"initiative.{ground[name].id}": die(face) for name, face in (("A", 2), ("B", 9))})
    ground.act("B", "run", through((10, 2)))
    assert try_out(ground, "A", "quick_shot").figures[figure].value == (lit if passes_a_lamp else dark)


def test_a_runner_at_night_is_still_shot_at_in_the_gap_between_two_walls():
    ground = mapped(None, {"speed": 12}, foe=(10, -4))
    ground.draw(line("wall", (9, -9), (9, -1)), line("wall", (9, 1), (9, 9)), NIGHT)
    ground.put("B", facing=90)
    ground.act("B", "run", through((10, 4)))
    assert try_out(ground, "A", "quick_shot").figures["accuracy"].value == 10 - 4


def test_a_held_shot_comes_when_its_target_leaves_cover_in_the_dark():
    ground = mapped(foe=(10, 3))
    ground.draw(line("wall", (9, 1), (9, 9)), NIGHT)
    ground.put("B", facing=270)
    ground.do(DeclareFirst(True))
    ground.act("B", "run", through((10, 0)), takt="2")
    ground.next()
    ground.act("A", "shoot", NO_TOKENS)
    go_on(ground, "A")
    go_on(ground, "B")
    assert go_on(ground, "A", HIT).figures["accuracy"].value == 10 - 4


def test_a_lock_in_the_dark_is_as_hard_to_hit_as_anything_else():
    ground = Ground("west", person("A", thing("colt", "right")), gunmen()[1], A=(0, 0), B=(10, 9))
    ground.draw(NIGHT, line("door", (9, -1), (9, 1)), locked=True)
    shot = try_out(ground, "A", "break_in", variant="shoot_lock")
    assert question(shot, "test").terms.whole == 10 - 2 - 4
