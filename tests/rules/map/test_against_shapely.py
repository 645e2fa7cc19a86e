"""The map's own geometry, held against a library's."""

import math
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.fight_driver import SHIPPED
from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.map import grid, paths, plane
from tracker.rules.map.data import MapRules
from tracker.rules.map.fog import field_of_view
from tracker.rules.map.records import Obstacle, Position
from tracker.rules.map.sight import Survey, between
from tracker.rules.map.terrain import Terrain

shapely = pytest.importorskip("shapely")

JOINT = 10


def points(reach, step=1):
    return st.tuples(*[st.integers(-reach, reach).map(lambda n: n * step)] * 2)


def segments(reach, step=1):
    return st.tuples(points(reach, step), points(reach, step)).filter(lambda ends: ends[0] != ends[1])


def shape(start, end):
    return shapely.Point(start) if start == end else shapely.LineString((start, end))


def drawn(kind, lines, height=0):
    return {key: Obstacle(kind, ends, height=height, id=key) for key, ends in enumerate(lines, 10)}


def cover(obstacles, here, there, elevation=0):
    people = {1: Character("A", id=1), 2: Character("B", id=2)}
    positions = {1: Position(here, elevation=elevation), 2: Position(there)}
    return between(SHIPPED, Fight("", "", characters=people, obstacles=obstacles, positions=positions), 1, 2).cover


@settings(max_examples=400)
@given(points(4), points(4), segments(4))
def test_segments_meet_where_they_do(start, end, wall):
    """So few points make lines that touch, overlap or have no length common."""
    shares, common = plane.meeting(start, end, *wall), shape(start, end).intersection(shape(*wall))
    assert (shares is not None) == shape(start, end).intersects(shape(*wall))
    if shares:
        assert shape(*(plane.between(start, end, share) for share in shares)).hausdorff_distance(common) < 1e-9


@given(segments(3000), points(3000))
def test_the_gap_to_a_segment(wall, point):
    assert plane.gap(*wall, point) == pytest.approx(shape(*wall).distance(shapely.Point(point)), abs=1e-6)


@settings(max_examples=200)
@given(st.lists(points(5), min_size=3, max_size=7, unique=True), points(5), segments(5))
def test_what_lies_in_an_outline(corners, point, leg):
    corners.sort(key=lambda corner: math.atan2(corner[1] - 0.1, corner[0] - 0.2))
    outline, polygon = (*corners, corners[0]), shapely.Polygon(corners)
    assume(polygon.is_valid)
    assert plane.inside(outline, point) == polygon.covers(shapely.Point(point))
    (room,) = Terrain(SHIPPED[MapRules], drawn("room", [outline])).areas("room")
    assume(shape(*leg).intersection(polygon.boundary).length == 0)
    within = sum(last - first for first, last in room.stretches(*leg)) * math.dist(*leg)
    assert within == pytest.approx(shape(*leg).intersection(polygon).length, abs=1e-6)


@given(points(1500), points(1500), st.integers(1, 60))
def test_no_cell_near_a_segment_is_missed(start, end, margin):
    found, size = set(grid.cells(start, end, margin)), grid.CELL
    for column in range(-5, 5):
        for row in range(-5, 5):
            cell = shapely.box(column * size, row * size, (column + 1) * size, (row + 1) * size)
            assert (column, row) in found or cell.distance(shape(start, end)) >= margin - 1e-6


@settings(max_examples=200)
@given(st.lists(segments(8, 100), max_size=8) | st.lists(segments(900), max_size=8), segments(8, 100))
def test_a_line_that_touches_a_wall_is_stopped_and_one_well_clear_is_not(walls, ends):
    gap = min((shape(*ends).distance(shape(*wall)) for wall in walls), default=math.inf)
    assume(gap == 0 or gap > JOINT)
    assert cover(drawn("wall", walls), *ends) == ("none" if gap else "full")


@settings(max_examples=200)
@given(st.lists(segments(600), min_size=1, max_size=3), segments(600), st.integers(30, 220), st.integers(0, 400))
def test_cover_is_the_share_of_rays_that_clear_low_obstacles(fences, ends, height, elevation):
    sight_line = shape(*ends)
    met = [sight_line.intersection(shape(*fence)) for fence in fences]
    assume(all(one.is_empty or one.geom_type == "Point" for one in met))
    shares = [sight_line.project(one, normalized=True) for one in met if not one.is_empty]
    eyes, rays = elevation + 170, [(n + 0.5) / 4 for n in range(720)]
    assume(eyes != height)
    seen = sum(all(eyes + share * (z - eyes) > height for share in shares) for z in rays) / len(rays)
    assume(abs(seen - 0.25) > 0.002 and abs(seen - 0.75) > 0.002)
    expected = {"none"} if seen > 0.75 else {"partial"} if seen > 0.25 else {"head_only"} if seen else {"full"}
    assert cover(drawn("low", fences, height), *ends, elevation) in expected


@given(st.lists(segments(1500), max_size=12), points(1500), st.lists(points(1800), min_size=20, max_size=20))
def test_the_field_of_view_holds_just_what_no_wall_hides(walls, eye, spots):
    solid = shapely.MultiLineString(walls)
    assume(not walls or solid.distance(shapely.Point(eye)) > JOINT)
    field = field_of_view(Terrain(SHIPPED[MapRules], drawn("wall", walls)), frozenset(), eye, 170)
    view = shapely.make_valid(shapely.Polygon(field.outline))
    for spot in spots:
        ray, point = shape(eye, spot), shapely.Point(spot)
        if not walls or solid.distance(ray) > 5 * JOINT:
            assert view.distance(point) < 2
        elif solid.intersects(ray) and view.boundary.distance(point) > 5 * JOINT:
            assert not view.covers(point)


@given(st.lists(segments(900), max_size=6), st.lists(points(900), min_size=2, max_size=5, unique=True), st.floats(0, 1))
def test_a_path_is_as_long_as_it_is_and_meets_every_fence_on_it(fences, corners, share):
    terrain, route = Terrain(SHIPPED[MapRules], drawn("low", fences)), shapely.LineString(corners)
    course = paths.Course(terrain, frozenset(), Position(corners[0]), corners[1:], climbs=False)
    assert paths.length(course.track) == pytest.approx(route.length)
    crossed = {
        key
        for key, fence in enumerate(fences, 10)
        if any(shape(*leg).intersects(shape(*fence)) for leg in pairwise(corners))
    }
    assert {crossing.obstacle for crossing in course.crossings} == crossed
    covered, _ = paths.split(course.track, share * route.length)
    assert route.interpolate(share, normalized=True).distance(shapely.Point(covered[-1][:2])) < 1


@settings(max_examples=300)
@given(
    st.lists(segments(6, 100), max_size=4),
    st.sampled_from([100, 175, 300]),
    st.tuples(points(6, 100), points(6, 100)),
    st.sampled_from([0, 100, 400]),
    st.sampled_from(["none", "hidden", "peeking"]),
)
def test_the_quick_answer_to_who_is_seen_is_the_full_one(walls, height, ends, elevation, stance):
    people = {1: Character("A", id=1), 2: Character("B", id=2, cover=stance)}
    positions = {1: Position(ends[0], elevation=elevation), 2: Position(ends[1])}
    fight = Fight("", "", characters=people, obstacles=drawn("wall", walls, height), positions=positions)
    survey = Survey(SHIPPED, fight)
    assert [survey.sees(1, 2), survey.sees(2, 1)] == [survey.sighting(1, 2).seen, survey.sighting(2, 1).seen]
