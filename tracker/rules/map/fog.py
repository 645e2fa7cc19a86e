"""The ground that a character has in view, for the fog on the players' map. Tokens play no part in it."""

import math
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tracker.rules.map import plane
from tracker.rules.map.records import Path, Point
from tracker.rules.map.terrain import Solid, Terrain
from tracker.rules.record import Record

HORIZON = 50_000
SECTORS = 360
_SECTOR = math.tau / SECTORS
_EDGES = [(math.cos(n * _SECTOR), math.sin(n * _SECTOR)) for n in range(SECTORS + 1)]
_PAST_A_CORNER = 1e-6
_BETWEEN_CHECKS = 20
"""How many solids are taken between looks at whether the view is walled in all round."""


class Field(Record, frozen=True, cache_hash=True):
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


def is_traced(terrain: Terrain, open_doors: frozenset[int], at: Point, eyes: int) -> bool:
    return (open_doors, at, eyes) in _fields.get(terrain, ())


class _Screen(NamedTuple):
    """A solid as seen from the origin: its ends, in the order in which a turning ray meets them, and its distance."""

    x1: int
    y1: int
    x2: int
    y2: int
    gap: float


def _trace(terrain: Terrain, open_doors: frozenset[int], at: Point, eyes: int) -> Field:
    """The field of view from a point. It is empty for a point that touches a wall."""

    def is_screen(solid: Solid) -> bool:
        """Whatever is solid at eye level, except low obstacles, which hide people and not the ground."""
        return solid.kind != "low" and any(low <= eyes <= high for low, high in terrain.spans(solid, open_doors))

    if any(is_screen(solid) for solid, _ in terrain.touched(at, at)):
        return Field(())
    sectors = _by_sector(terrain, at, is_screen)
    ends = {end for sector in sectors for x1, y1, x2, y2, _ in sector for end in ((y1, x1), (y2, x2))}
    past_corners = {(math.atan2(*end) + way) % math.tau for end in ends for way in (-_PAST_A_CORNER, _PAST_A_CORNER)}
    hits = [_hit(angle, sectors) for angle in sorted(past_corners.union(n * _SECTOR for n in range(SECTORS)))]
    # Along one wall, only the first and the last point are needed.
    outline = (
        (round(at[0] + x), round(at[1] + y))
        for (_, _, before), (x, y, screen), (_, _, after) in zip(hits[-1:] + hits, hits, hits[1:] + hits, strict=False)
        if screen is None or not before is screen is after
    )
    roofs = tuple(room.obstacle.points for room in terrain.areas("room") if room.top < eyes)
    return Field(tuple(dict.fromkeys(outline)), roofs)


def _by_sector(terrain: Terrain, at: Point, is_screen: Callable[[Solid], bool]) -> list[list[_Screen]]:
    """The screens that may be the nearest in each sector. The search goes outwards until it is walled in all round."""
    sectors: list[list[_Screen]] = [[] for _ in range(SECTORS)]
    walled_at = [float(HORIZON)] * SECTORS
    for number, (distance, solid) in enumerate(terrain.outwards(at)):
        if number % _BETWEEN_CHECKS == 0 and distance >= max(walled_at):
            break
        x1, y1, x2, y2 = solid.start[0] - at[0], solid.start[1] - at[1], solid.end[0] - at[0], solid.end[1] - at[1]
        if (area := x1 * y2 - y1 * x2) < 0:
            x1, y1, x2, y2, area = x2, y2, x1, y1, -area
        first = math.atan2(y1, x1)
        last = first + (math.atan2(y2, x2) - first) % math.tau
        start, stop = math.floor((first - _PAST_A_CORNER) / _SECTOR), math.floor((last + _PAST_A_CORNER) / _SECTOR)
        showing = [n for n in range(start, stop + 1) if distance < walled_at[n % SECTORS]] if area else []
        if not showing or not is_screen(solid):
            continue
        screen, dx, dy = _Screen(x1, y1, x2, y2, plane.gap(solid.start, solid.end, at)), x2 - x1, y2 - y1
        for n in showing:
            sector = n % SECTORS
            sectors[sector].append(screen)
            if start < n < stop:
                (cos1, sin1), (cos2, sin2) = _EDGES[sector], _EDGES[sector + 1]
                farthest = area / min(cos1 * dy - sin1 * dx, cos2 * dy - sin2 * dx)
                if farthest < walled_at[sector]:
                    walled_at[sector] = farthest
    return [[one for one in sector if one.gap <= wall + 1] for sector, wall in zip(sectors, walled_at, strict=True)]


def _hit(angle: float, sectors: list[list[_Screen]]) -> tuple[float, float, _Screen | None]:
    """Where a ray from the origin ends, and on what."""
    cos, sin, depth, nearest = math.cos(angle), math.sin(angle), float(HORIZON), None
    for screen in sectors[int(angle / _SECTOR) % SECTORS]:
        x1, y1, x2, y2, _ = screen
        past_first, short_of_last = x1 * sin - y1 * cos, cos * y2 - sin * x2
        if past_first >= 0 <= short_of_last and (area := x1 * y2 - y1 * x2) < depth * (past_first + short_of_last):
            depth, nearest = area / (past_first + short_of_last), screen
    return cos * depth, sin * depth, nearest
