import math

import pytest

from tests.rules.map.scenes import Ground, area, cm, line, through, walls
from tracker.rules.items import Fixture
from tracker.rules.map.editing.edits import SetFixture
from tracker.rules.map.terrain import terrain_of
from tracker.rules.record import replace


@pytest.mark.parametrize(("gap", "cover"), [(0, "full"), (0.06, "full"), (0.1, "full"), (0.12, "none")])
def test_wall_ends_within_ten_centimetres_are_joined(gap, cover):
    ground = Ground(A=(0, 0), B=(10, 0))
    ground.draw(line("wall", (5, -3), (5, -gap / 2)), line("wall", (5, gap / 2), (5, 3)))
    assert ground.sees().cover == cover


def test_a_wall_that_stops_just_short_of_another_is_joined_to_it():
    ground = Ground(A=(0, 0.04), B=(10, 0.04))
    ground.draw(line("wall", (1, 0), (9, 0)), line("wall", (5, 0.08), (5, 3)))
    assert ground.sees().cover == "full"


def test_no_sight_leaks_from_a_slanting_room_with_a_closed_door():
    corners = [(0, -4.03), (5.17, 0.11), (0.29, 4.47), (-4.61, 0.07)]
    ground = Ground(A=(0, 0), B=(9, 9))
    ground.draw(*walls(*corners, corners[0]), line("door", (2.07, -2.37), (3.1, -1.55)))
    for x, y in [*corners, (2.07, -2.37), (3.1, -1.55), *((math.cos(n / 10), math.sin(n / 10)) for n in range(63))]:
        ground.put("B", (x * 10, y * 10))
        assert ground.sees().cover == "full"


@pytest.mark.parametrize("x", [4.99, 5])
def test_a_token_that_touches_a_wall_neither_sees_nor_is_seen_through_it(x):
    ground = Ground(A=(x, 0), B=(10, 0))
    ground.draw(line("wall", (5, -3), (5, 3)))
    assert (ground.sees("A", "B").cover, ground.sees("B", "A").cover) == ("full", "full")


def test_a_wall_beside_the_line_gives_no_cover():
    ground = Ground(A=(0, 0), B=(10, 0))
    ground.draw(line("wall", (2, 0.01), (12, 0.01)))
    assert ground.sees().cover == "none"


def test_a_door_opens_both_walls_of_two_rooms_that_touch():
    ground = Ground(A=(2, 2), B=(8, 2))
    ground.draw(area("room", (0, 0), (5, 4)), area("room", (5, 0), (10, 4)))
    door = ground.draw(line("door", (5, 1.5), (5, 2.5)))
    assert (ground.sees().cover, ground.sees().obstacle) == ("full", door)
    for state in ({"open": True}, {"open": False, "broken": True}):
        ground.do(SetFixture(replace(ground.fixture(door), **state)))
        assert ground.sees().cover == "none"


def test_the_obstacle_that_hides_most_is_named():
    ground = Ground(A=(0, 0), B=(10, 0))
    fence = ground.draw(line("low", (9, -1), (9, 1), height=1.2))
    ground.draw(line("low", (9.5, -1), (9.5, 1), height=0.6))
    assert (ground.sees().cover, ground.sees().obstacle) == ("partial", fence)


def test_a_roof_parts_those_on_it_from_those_under_it():
    ground = Ground(A=(2, 2), B=(6, 2), C=(2, 2))
    room = ground.draw(area("room", (0, 0), (8, 4)))
    ground.put("A", elevation=3)
    for other in "BC":
        assert (ground.sees("A", other).cover, ground.sees(other, "A").cover) == ("full", "full")
    assert ground.sees().obstacle == room
    ground.put("B", elevation=3)
    assert ground.sees().cover == "none"


@pytest.mark.parametrize(("back", "cover"), [(0.5, "none"), (5, "partial"), (12, "head_only"), (15, "full")])
def test_the_edge_of_a_roof_hides_more_of_one_who_stands_farther_back(back, cover):
    """From 10 m out and 1.3 m below the edge, 0.13 m of the 1.8 is hidden for each metre back."""
    ground = Ground(A=(-10, 2), B=(back, 2))
    ground.draw(area("room", (0, 0), (20, 4)))
    ground.put("B", elevation=3)
    assert ground.sees().cover == cover


def test_a_rider_is_a_metre_higher():
    ground = Ground(A=(0, 0), B=(2.4, 0))
    ground.draw(line("low", (2.2, -1), (2.2, 1), height=1.1))
    assert ground.sees().cover == "partial"
    ground.do(SetFixture(Fixture("horse", "", rider=ground["B"].id)))
    assert (ground.sees().cover, ground.sees().metres) == ("none", 2.6)


@pytest.mark.parametrize(
    ("shooter", "fence_at", "cover"), [((0, 0), 9, "full"), ((0, 0), 8, "partial"), ((10, 9), 9, "none")]
)
def test_hiding_makes_full_cover_only_of_what_is_close_and_between(shooter, fence_at, cover):
    ground = Ground(A=shooter, B=(10, 0))
    ground.draw(line("low", (fence_at, -1), (fence_at, 1)))
    ground.edit("B", cover="hidden")
    assert ground.sees().cover == cover


def test_one_who_peeks_round_a_corner_sees_and_is_seen():
    ground = Ground(A=(0, 0), B=(10, 0))
    ground.draw(line("wall", (9.5, -3), (9.5, 0.3)))
    assert (ground.sees("A", "B").cover, ground.sees("B", "A").cover) == ("full", "full")
    ground.edit("B", cover="peeking")
    assert (ground.sees("A", "B").cover, ground.sees("B", "A").cover) == ("partial", "none")


def test_nobody_peeks_through_the_wall_at_their_side():
    ground = Ground(A=(0, 0), B=(10, 0))
    ground.draw(*walls((9.5, -3), (9.5, 0.3), (12, 0.3)))
    ground.edit("B", cover="peeking")
    assert (ground.sees("A", "B").cover, ground.sees("B", "A").cover) == ("full", "full")


def test_darkness_hides_whoever_stands_in_it_and_not_what_they_look_at():
    ground = Ground(A=(0, 0), B=(10, 0))
    ground.draw(area("dark", (8, -2), (12, 2)))
    assert (ground.sees("A", "B").seen, ground.sees("B", "A").seen) == (False, True)
    ground.put("A", (7, 0))
    assert ground.sees().seen


@pytest.mark.parametrize(
    ("facing", "flank"), [(180, "front"), (120, "front"), (90, "flank"), (45, "rear"), (0, "rear")]
)
def test_the_flank_follows_the_facing(facing, flank):
    ground = Ground(A=(0, 0), B=(10, 0))
    ground.put("B", facing=facing)
    assert ground.sees().flank == flank


def test_a_blow_reaches_two_metres_over_a_counter_but_not_through_a_wall_or_onto_a_roof():
    def reaches():
        return ground.survey.reaches(ground["A"].id, ground["B"].id)

    ground = Ground(A=(0, 0), B=(2, 0))
    ground.draw(line("low", (1, -1), (1, 1)))
    assert reaches()
    ground.put("B", (2.1, 0))
    assert not reaches()
    ground.put("B", (1.5, 0), elevation=3)
    assert not reaches()
    ground.put("B", elevation=0)
    ground.draw(line("wall", (0.5, -1), (0.5, 1)))
    assert not reaches()


def test_a_door_is_reached_from_either_side_and_along_its_wall_but_not_through_another():
    ground = Ground(A=(0, 0), B=(9, 9))
    door = ground.draw(line("wall", (5, -5), (5, 5)), line("door", (5, 0), (5, 1)))
    for spot, reached in [((3, 0.5), True), ((2.9, 0.5), False), ((6, 2), True), ((4.8, 2.5), True)]:
        ground.put("A", spot)
        assert ground.survey.reaches(ground["A"].id, door) == reached
    ground.draw(line("wall", (5, 2), (0, 2)))
    assert not ground.survey.reaches(ground["A"].id, door)


def test_a_noise_carries_ten_metres_less_through_a_wall():
    def heard_at(metres):
        ground.put("A", (metres, 0))
        return ground.survey.hears(ground["A"].id, ground["B"].id, 20)

    ground = Ground(A=(1, 0), B=(0, 0))
    assert (heard_at(20), heard_at(21)) == (True, False)
    ground.draw(line("wall", (2, -1), (2, 1)))
    assert (heard_at(10), heard_at(11)) == (True, False)


def test_who_is_on_the_line_and_in_a_strip():
    ground = Ground(A=(0, 0), B=(10, 0), C=(5, 0.4), D=(7, 1.4), E=(7, 1.6), F=(-1, 0))
    names = {one.id: one.name for one in ground.fight.characters.values()}
    line_of_fire = ground["A"].id, ground["B"].id
    assert [names[key] for key in ground.survey.on_the_line(*line_of_fire)] == ["C", "B"]
    assert [names[key] for key in ground.survey.on_the_line(*line_of_fire, 3)] == ["C", "D", "B"]


def test_the_heights_are_house_rules():
    ground = Ground(A=(0, 0), B=(10, 0), house_rules={"map/amounts/sill/value": 150})
    ground.draw(line("window", (9.5, -1), (9.5, 1)))
    assert ground.sees().cover == "head_only"


def test_the_index_outlasts_moves_and_doors_and_looks_only_near_the_line():
    ground = Ground(A=(0, 0), B=(10, 0))
    door = ground.draw(*(line("wall", (n, 50), (n, 52)) for n in range(500)), line("door", (5, -1), (5, 1)))
    terrain = terrain_of(ground.rules, ground.fight)
    ground.put("A", (1, 0))
    ground.do(SetFixture(replace(ground.fixture(door), open=True)))
    assert terrain_of(ground.rules, ground.fight) is terrain
    assert [solid.obstacle for solid in terrain.near(cm((0, 0)), cm((10, 0)))] == [door]


@pytest.mark.parametrize(("posture", "height"), [("kneeling", 1.3), ("prone", 1), ("prone", 1.6)])
def test_one_who_peeks_rises_just_enough_to_see_over_and_then_shows_the_head(posture, height):
    ground = Ground(A=(0, 0), B=(15, 0))
    ground.draw(line("low", (0.5, -3), (0.5, 3), height=height))
    ground.edit("A", posture=posture, cover="hidden")
    assert (ground.sees("A", "B").cover, ground.sees("B", "A").cover) == ("full", "full")
    ground.edit("A", cover="peeking")
    assert (ground.sees("A", "B").cover, ground.sees("B", "A").cover) == ("none", "head_only")


def test_nobody_peeks_over_a_wall_taller_than_themselves():
    ground = Ground(A=(0, 0), B=(15, 0))
    ground.draw(line("low", (0.5, -3), (0.5, 3), height=2))
    ground.edit("A", posture="kneeling", cover="peeking")
    assert (ground.sees("A", "B").cover, ground.sees("B", "A").cover) == ("full", "full")


@pytest.mark.parametrize(("elevation", "degrees"), [(0, 0), (1, 0), (3, 16.7), (10, 45)])
def test_the_angle_to_a_run_is_taken_in_three_dimensions(elevation, degrees):
    ground = Ground(A=(19, 0), B=(0, 0))
    ground.put("A", facing=180)
    ground.put("B", elevation=elevation)
    ground.act("A", "run", through((10, 0)))
    assert ground.sees("B", "A").degrees == pytest.approx(degrees, abs=0.05)
