"""The short way from one point to another: round walls and furniture, through doors, and by stairs to a roof."""

import math
from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from tracker.rules.fight import Fight
from tracker.rules.map import paths, plane
from tracker.rules.map.records import Path, Point, Position
from tracker.rules.map.terrain import Solid, Terrain, by_terrain, open_doors, terrain_of
from tracker.rules.rulebook import Rulebook

ELBOW_ROOM = 40
DETOURS = {"door": 600, "low": 1200}
"""How many centimetres a shut door, or something to get over, is worth going round."""
HASTE = 1.2
"""The search leans towards the goal. A route may be this much longer than the best, and far fewer legs are tried."""
NEAREST_SOLIDS = 2
"""Of those in a leg's way, so many offer their corners."""
HEAD_START = 60
"""Legs tried from the start before the search from the goal joins in."""
MOST_LEGS = 1500
"""The search gives up after trying so many, which keeps a goal that cannot be reached from holding the window up."""


def route(
    rules: Rulebook,
    fight: Fight,
    start: Position,
    goal: Point,
    elevation: int = 0,
    *,
    keeps_to_the_ground: bool = False,
) -> Path | None:
    """The points after the start's own, or None if no way is found. `elevation` is the goal's.

    One that `keeps_to_the_ground` goes over something low only where there is no way round it.
    """
    terrain = terrain_of(rules, fight)
    here, there = paths.floor_under(terrain, start.at, start.elevation), paths.floor_under(terrain, goal, elevation)
    if here == there and _roof(terrain, start.at, here) == _roof(terrain, goal, there) and here:
        return (goal,)
    down = stairs_from(terrain, start.at, here) if here else ()
    up = stairs_from(terrain, goal, there) if there else ()
    if down is None or up is None:
        return None
    ends = (start.at, *down)[-1], (goal, *up)[-1]
    found = _from_both_ends(terrain, fight, *ends, {"door": DETOURS["door"]}) if keeps_to_the_ground else None
    found = found or _from_both_ends(terrain, fight, *ends, DETOURS)
    return (*down, *found, *(goal, *up)[-2::-1]) if found else None


def is_walled_off(rules: Rulebook, fight: Fight, start: Position, points: Path) -> bool:
    """Whether a path meets what no step gets past: a wall, a roof's edge, a shut window or a locked door."""
    opened, locked = open_doors(fight), locked_doors(fight)
    course = paths.Course(terrain_of(rules, fight), opened, start, points, climbs=False)
    return any(
        one.kind in ("wall", "edge") or one.obstacle in locked or (one.kind == "window" and one.obstacle not in opened)
        for one in course.crossings
    )


def round_walls(rules: Rulebook, fight: Fight, start: Position, points: Path, elevation: int = 0) -> Path:
    """The same path, with its last leg led round whatever walls it off. With no way round, it stays as it is."""
    *before, goal = points
    course = paths.Course(terrain_of(rules, fight), open_doors(fight), start, tuple(before), climbs=False)
    x, y, height = course.track[-1]
    last = Position((x, y), elevation=height)
    if is_walled_off(rules, fight, last, (goal,)) and (found := route(rules, fight, last, goal, elevation)):
        return (*before, *found)
    return points


def cut_short(start: Point, points: Path, centimetres: float) -> Path:
    """The first so many centimetres of a path, as seen from above."""
    return paths.flat(paths.split(tuple((x, y, 0) for x, y in (start, *points)), centimetres)[0])[1:]


def length(start: Point, points: Path) -> float:
    return paths.length(tuple((x, y, 0) for x, y in (start, *points)))


def locked_doors(fight: Fight) -> set[int]:
    return {thing.id for thing in fight.fixtures if thing.locked and not thing.open and not thing.broken}


def _roof(terrain: Terrain, at: Point, height: int) -> Path:
    return next((room.obstacle.points for room in terrain.areas("room") if room.top == height and room.holds(at)), ())


def stairs_from(terrain: Terrain, at: Point, height: int) -> Path | None:
    """From a roof: the head of its nearest stairs, and their foot."""
    outline, found = _roof(terrain, at, height), []
    for stairs in terrain.areas("stairs"):
        foot = plane.whole(plane.between(*stairs.corners, 0.5))
        sides = (plane.nearest(outline[index - 1], outline[index], foot) for index in range(1, len(outline)))
        edge = min(sides, key=lambda spot: math.dist(spot, foot))
        if stairs.holds(plane.towards(edge, plane.bearing(edge, foot), paths.CLEARANCE)):
            found.append((plane.towards(edge, plane.bearing(foot, edge), ELBOW_ROOM), foot))
    return min(found, key=lambda way: math.dist(at, way[0]), default=None)


def _from_both_ends(terrain: Terrain, fight: Fight, start: Point, goal: Point, detours: dict[str, int]) -> Path | None:
    """A search from a shut-in goal soon runs out of corners, where one towards it would try the whole map."""
    there, back = _search(terrain, fight, start, goal, detours), _search(terrain, fight, goal, start, detours)
    for leg in range(MOST_LEGS):
        is_back = leg >= HEAD_START and leg % 2
        found = next(back if is_back else there, None)
        if found is None:
            break
        if found:
            return (*found[-2::-1], goal) if is_back else found
    return None


def _search(terrain: Terrain, fight: Fight, start: Point, goal: Point, detours: dict[str, int]) -> Iterator[Path]:
    """A* over corners, which yields an empty path for each leg that it tries, and at last the route if there is one.

    From each corner the goal is tried, and then the corners of whatever is in the way. So the rest of the map costs
    nothing.
    """
    opened, locked = open_doors(fight), locked_doors(fight)
    reached: dict[Point, tuple[float, Path]] = {start: (0, ())}
    offered: set[tuple[Point, Point, float]] = set()
    queue: list[tuple[float, Point, Point, float]] = []

    def offer(near: Point, far: Point, detour: float = 0) -> None:
        if (near, far, detour) not in offered:
            offered.add((near, far, detour))
            cost = reached[near][0] + math.dist(near, far) + detour
            heappush(queue, (cost + HASTE * math.dist(far, goal), near, far, detour))

    def in_the_way(near: Point, far: Point) -> list[Solid]:
        return [one for one in solids_on(terrain, near, far) if one.obstacle not in opened or one.kind != "door"]

    offer(start, goal)
    while queue:
        _, near, far, detour = heappop(queue)
        if far in reached and far != goal:
            continue
        yield ()
        if not detour and (met := in_the_way(near, far)):
            for corner in {corner for solid in met[:NEAREST_SOLIDS] for corner in _corners(solid)} - reached.keys():
                offer(near, corner)
            if all(solid.kind in detours and solid.obstacle not in locked for solid in met):
                offer(near, far, sum({solid.obstacle: detours[solid.kind] for solid in met}.values()))
        elif far == goal:
            yield _pulled_tight((start, *reached[near][1], far), in_the_way)
        else:
            reached[far] = reached[near][0] + math.dist(near, far) + detour, (*reached[near][1], far)
            offer(far, goal)


def _pulled_tight(points: Path, in_the_way: Callable[[Point, Point], list[Solid]]) -> Path:
    """The points after the first, less each corner that can be cut."""
    kept, index = [], 0
    while index < len(points) - 1:
        clear = (far for far in range(len(points) - 1, index + 1, -1) if not in_the_way(points[index], points[far]))
        index = next(clear, index + 1)
        kept.append(points[index])
    return tuple(kept)


@by_terrain(20_000)
def solids_on(terrain: Terrain, start: Point, end: Point) -> tuple[Solid, ...]:
    """The nearest first."""
    return tuple(solid for solid, _ in sorted(terrain.touched(start, end), key=lambda met: (met[1], met[0])))


def _corners(solid: Solid) -> Iterator[Point]:
    """A step past each end, on either side; and for a door, a step before its middle."""
    along = plane.bearing(solid.start, solid.end)
    for aside in (-1, 1):
        if solid.kind == "door":
            yield plane.towards(plane.between(solid.start, solid.end, 0.5), along + 90 * aside, ELBOW_ROOM)
        yield plane.towards(solid.end, along + 45 * aside, ELBOW_ROOM * math.sqrt(2))
        yield plane.towards(solid.start, along + 135 * aside, ELBOW_ROOM * math.sqrt(2))
