"""The games in which a move is covered at once."""

import pytest

from tests.rules.map.scenes import Ground, area, line, through
from tests.rules.pool import duel
from tests.rules.vampire import vampires
from tests.rules.west.scenes import refused, try_out
from tests.support.fight_driver import SHIPPED, question
from tracker.rules.character import PLAYERS, Character
from tracker.rules.map import previews
from tracker.rules.presets import preset
from tracker.rules.validation import wielded
from tracker.wording import words


def yard(**points):
    ann = Character("A", PLAYERS, {"pool": duel.NINE_DICE}, items=(duel.gear("pistol", "right", range=10),))
    foe = Character("B", items=(duel.gear("pistol", "right", range=10),))
    ground = Ground("pool", ann, foe, Character("C"), **{"A": (0, 0), "C": (0, 50)} | points)
    duel.roll_initiative(ground, 10, 5, 1)
    return ground


def docks(*gear, **points):
    cast = [vampires.kindred("A", *gear), *(vampires.kindred(name) for name in points)]
    return vampires.started(vampires.rolled(Ground("vampire", *cast, A=(0, 0), **points)))


def test_a_low_obstacle_is_vaulted_and_anything_else_is_objected_to():
    ground = yard(B=(30, 0))
    ground.draw(line("low", (2, -1), (2, 1)), line("low", (5, -1), (5, 1), height=2), line("door", (-1, 3), (1, 3)))
    for path, reason in [((8, 0), "something high"), ((0, 8), "closed door")]:
        with refused(reason):
            ground.act("A", "move", through(path))
    ground.act("A", "move", through((4, 0)))
    assert (ground.at("A"), "4 m" in ground.log) == ((4, 0), True)


@pytest.mark.parametrize(("end", "terms"), [((9, 0), []), ((15, 6), [-1, -1])])
def test_a_pool_movers_place_and_direction_tell_on_the_next_shot(end, terms):
    """Six metres straight at a shooter cost them nothing. Across, at 16 m, it is the move and a second range."""
    ground = yard(A=(15, 0), B=(0, 0))
    asked = ground.rules, preset("pool")
    moved = previews.after_move(*asked, ground.fight, ground["A"].id, "move", through(end))
    armed, unarmed = previews.threats(*asked, moved, ground["A"].id)
    assert ([term.amount for term in armed.penalty.terms if term.amount], unarmed.penalty) == (terms, None)


def test_a_pool_shot_into_the_dark_is_blind_and_meets_whoever_is_on_the_line():
    ground = yard(B=(9, 0), C=(5, 0.3))
    ground.draw(area("dark", (8, -2), (12, 2)))
    shot = try_out(ground, "A", "shooting", target=str(ground["B"].id))
    on_the_line = question(shot, "on_the_line")
    assert (question(shot, "target_unseen").value, on_the_line.value) == (True, str(ground["C"].id))
    assert (on_the_line.source, question(shot, "range").value) == ("map", 5)


def test_a_vampire_closes_in_to_strike_and_gets_the_rear_of_one_who_faces_away():
    ground = docks(B=(6, 0))
    ground.put("B", facing=0)
    with refused("out of reach"):
        ground.act("A", "attack", vampires.MISS, path="untold")
    outcome = ground.act("A", "attack", vampires.MISS)
    assert (ground.at("A"), question(outcome, "metres").value) == ((5, 0), 5)
    assert (question(outcome, "flank").value, question(outcome, "flank").source) == ("rear", "map")


def test_a_strafed_strip_takes_those_in_it_nearest_first():
    ground = docks("assault_rifle", B=(12, 0), C=(6, 1), D=(6, 4))
    outcome = try_out(ground, "A", "strafe", vampires.MISS, target=str(ground["B"].id))
    assert "C, B" in words(outcome.events[0].text)
    assert "D" not in words(outcome.events[0].text)


@pytest.mark.parametrize(("game", "gun"), [("west", "colt"), ("vampire", "light_revolver")])
def test_a_point_blank_shooter_has_the_easiest_shot(game, gun):
    held = wielded(SHIPPED[preset(game).games[0]].gear[gun].item())
    cast = Character("A", PLAYERS), *(Character(name, items=(held,)) for name in "BCD")
    ground = Ground(game, *cast, A=(0, 0), B=(0, 22), C=(1, 0), D=(-8, 0))
    threats = previews.threats(ground.rules, preset(game), ground.fight, ground["A"].id)
    ranked = sorted(threats, key=lambda one: -one.ease)
    assert [ground.fight.characters[one.shooter].name for one in ranked] == ["C", "D", "B"]


@pytest.mark.parametrize(("facing", "lies"), [(180, "head_on"), (0, "head_on"), (90, "right"), (270, "left")])
def test_the_map_says_how_a_prone_pool_target_lies(facing, lies):
    """The shooter is to the west. The map's degrees run clockwise, so one who faces 90 has the west at their right."""
    ground = yard(B=(9, 0))
    ground.edit("B", posture="prone")
    ground.put("B", facing=facing)
    asked = question(try_out(ground, "A", "shooting", target=str(ground["B"].id)), "lies")
    assert (asked.value, asked.source) == (lies, "map")
