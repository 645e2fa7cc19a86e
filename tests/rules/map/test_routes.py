import math
from random import Random

import pytest

from tests.rules.map.scenes import Ground, area, cm, line, walls
from tracker.campaign import Campaign
from tracker.rules.commands import Next
from tracker.rules.map import routes
from tracker.rules.map.records import Position
from tracker.rules.presets import PRESETS
from tracker.rules.questions import Throw


def way(ground, goal, elevation=0):
    return routes.route(ground.rules, ground.fight, ground.position("A"), cm(goal), elevation)


def metres(ground, points):
    return routes.length(ground.position("A").at, points) / 100


def test_open_ground_is_crossed_straight():
    assert way(Ground(A=(0, 0), B=(9, 9)), (10, 0)) == ((1000, 0),)


def test_a_wall_is_passed_at_its_nearer_end():
    ground = Ground(A=(0, 0), B=(20, 20))
    ground.draw(*walls((5, -9), (5, 2)))
    found = way(ground, (10, 0))
    assert all(y > 200 for _, y in found[:-1])
    assert metres(ground, found) == pytest.approx(2 * math.hypot(5, 2), abs=0.5)


def house(**door):
    ground = Ground(A=(0, 5), B=(20, 20))
    ground.draw(area("room", (4, 0), (10, 10)))
    ground.draw(line("door", (10, 4), (10, 5.2)), **door)
    return ground


@pytest.mark.parametrize("door", [{}, {"open": True}])
def test_a_room_is_entered_by_its_door_on_the_far_side(door):
    ground = house(**door)
    found = way(ground, (6, 5))
    assert max(x for x, _ in found) > 1000
    assert not routes.is_walled_off(ground.rules, ground.fight, ground.position("A"), found)


def test_a_locked_room_has_no_way_in():
    assert way(house(locked=True), (6, 5)) is None


def test_a_roof_is_reached_and_left_by_its_stairs():
    ground = house()
    assert way(ground, (6, 5), 300) is None
    ground.draw(area("stairs", (10, 7), (12.5, 8.5)))
    for start, goal, height in ((ground.position("A"), (600, 500), 300), (Position((600, 500), 0, 300), (0, 500), 0)):
        found = routes.route(ground.rules, ground.fight, start, goal, height)
        assert found[-1] == goal and not routes.is_walled_off(ground.rules, ground.fight, start, found)


def test_a_fence_is_vaulted_only_where_there_is_no_way_round():
    ground = Ground(A=(0, 0), B=(20, 20))
    ground.draw(line("low", (5, -3), (5, 3)))
    assert len(way(ground, (10, 0))) > 1
    ground.draw(line("low", (-2, -2), (2, -2), (2, 2), (-2, 2), (-2, -2)))
    assert way(ground, (3, 0)) == ((300, 0),)


def test_going_up_to_someone_leads_round_the_wall():
    ground = Ground("pool", A=(0, 0), B=(6, 0))
    ground.draw(*walls((3, -9), (3, 1)))
    ground.next({asked.id: Throw((9 - 8 * index,)) for index, asked in enumerate(ground.preview(Next()).questions)})
    ground.act("A", "move", path=f"to:{ground['B'].id}")
    assert math.dist(ground.at("A"), (6, 0)) == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("preset", PRESETS)
def test_whatever_route_is_found_on_a_sample_map_meets_no_wall(preset):
    campaign, chance, found = Campaign.sample(preset, "en"), Random(1), 0
    for _ in range(60):
        start, goal = ((chance.randrange(3, 3800, 10), chance.randrange(3, 2400, 10)) for _ in range(2))
        if points := routes.route(campaign.rules, campaign.fight, Position(start), goal):
            found += 1
            assert points[-1] == goal
            assert not routes.is_walled_off(campaign.rules, campaign.fight, Position(start), points)
    assert found >= 45


def test_long_routes_are_found_among_scattered_walls():
    chance, ground = Random(1), Ground(A=(-2, -2), B=(90, 90))
    starts = [(chance.uniform(0, 80), chance.uniform(0, 80)) for _ in range(500)]
    ground.draw(*(line("wall", (x, y), chance.choice([(x + 4, y), (x, y + 4)])) for x, y in starts))
    for goal in ((86, y) for y in range(0, 80, 8)):
        found = way(ground, goal)
        assert found[-1] == cm(goal)
        assert not routes.is_walled_off(ground.rules, ground.fight, ground.position("A"), found)
        assert metres(ground, found) < 1.4 * math.dist((-2, -2), goal)
