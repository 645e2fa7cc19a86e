"""The ground that a character has in view, for the fog on the players' map. Tokens play no part in it."""

import math
from functools import lru_cache
from weakref import WeakKeyDictionary

from tracker.rules.map import plane
from tracker.rules.map.records import Path, Point
from tracker.rules.map.terrain import Solid, Terrain
from tracker.rules.record import Record

HORIZON = 50_000
SECTORS = 360
_SECTOR = math.tau / SECTORS
_PAST_A_CORNER = 1e-6
_BETWEEN_CHECKS = 50
"""How many screens are taken between looks at whether the view is walled in all round."""


class Field(Record, frozen=True):
    """All within `outline` is in view, but for the inside of the rooms whose `roofs` are seen from above."""

    outline: Path
    roofs: tuple[Path, ...] = ()

    def holds(self, point: plane.Spot) -> bool:
        in_view = bool(self.outline) and plane.inside((*self.outline, self.outline[0]), point)
        return in_view and not any(plane.inside(roof, point) for roof in self.roofs)


_fields: WeakKeyDictionary[Terrain, dict[tuple[frozenset[int], Point, int], Field]] = WeakKeyDictionary()


def field_of_view(terrain: Terrain, open_doors: frozenset[int], at: Point, eyes: int) -> Field:
    """Kept for as long as the terrain, since the fog needs every field of the fight so far at each step."""
    known, key = _fields.setdefault(terrain, {}), (open_doors, at, eyes)
    if key not in known:
        known[key] = _trace(terrain, open_doors, at, eyes)
    return known[key]


def _trace(terrain: Terrain, open_doors: frozenset[int], at: Point, eyes: int) -> Field:
    """One who touches a wall sees nothing."""
    screens = _screens(terrain, open_doors, eyes)
    if any(solid in screens for solid, _ in terrain.touched(at, at)):
        return Field(())
    sectors, corners = _by_sector(at, screens)
    past_corners = (corner + way * _PAST_A_CORNER for corner in corners for way in (-1, 1))
    outline = []
    for angle in sorted({*(angle % math.tau for angle in past_corners), *(n * _SECTOR for n in range(SECTORS))}):
        depths = (_depth(at, angle, solid) for solid in sectors[int(angle / _SECTOR) % SECTORS])
        outline.append(plane.towards(at, math.degrees(angle), min((HORIZON, *depths))))
    roofs = tuple(room.obstacle.points for room in terrain.areas("room") if room.top < eyes)
    return Field(tuple(dict.fromkeys(outline)), roofs)


@lru_cache(maxsize=8)
def _screens(terrain: Terrain, open_doors: frozenset[int], eyes: int) -> list[Solid]:
    """Whatever is solid at eye level, except low obstacles, which hide people and not the ground."""
    tall = (solid for solid in terrain.solids if solid.kind != "low")
    return [solid for solid in tall if any(low <= eyes <= high for low, high in terrain.spans(solid, open_doors))]


def _by_sector(at: Point, screens: list[Solid]) -> tuple[list[list[Solid]], list[float]]:
    """The screens that may be the nearest in each sector, and the directions of their ends.

    They are taken nearest first, so that one which lies behind others in all its sectors is passed over.
    """
    sectors: list[list[Solid]] = [[] for _ in range(SECTORS)]
    walled_at = [float(HORIZON)] * SECTORS
    corners: list[float] = []
    nearest_first = sorted((plane.gap(solid.start, solid.end, at), solid) for solid in screens)
    for number, (gap, solid) in enumerate(nearest_first):
        if number % _BETWEEN_CHECKS == 0 and gap >= max(walled_at):
            break
        ends = (solid.start, solid.end) if plane.side(at, solid.start, solid.end) > 0 else (solid.end, solid.start)
        first, last = (math.atan2(y - at[1], x - at[0]) for x, y in ends)
        turn = (last - first) % math.tau
        start, stop = (math.floor(angle / _SECTOR) for angle in (first - _PAST_A_CORNER, first + turn + _PAST_A_CORNER))
        showing = [n for n in range(start, stop + 1) if gap < walled_at[n % SECTORS]] if turn < math.pi else []
        corners += (first, last) if showing else ()
        for n in showing:
            sectors[n % SECTORS].append(solid)
            if start < n < stop:
                farthest = max(_depth(at, n * _SECTOR, solid), _depth(at, (n + 1) * _SECTOR, solid))
                walled_at[n % SECTORS] = min(walled_at[n % SECTORS], farthest)
    return sectors, corners


def _depth(at: Point, angle: float, solid: Solid) -> float:
    """How far a ray goes before it meets a solid."""
    ahead = at[0] + math.cos(angle), at[1] + math.sin(angle)
    first, last = plane.side(at, ahead, solid.start), plane.side(at, ahead, solid.end)
    if first * last > 0 or first == last:
        return math.inf
    depth = plane.side(at, solid.start, solid.end) / (last - first)
    return depth if depth >= 0 else math.inf
