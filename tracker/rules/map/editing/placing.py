"""Putting newcomers on the map, and keeping it in step with whatever else a command changed."""

import math
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from tracker.rules.character import NEUTRAL, PLAYERS
from tracker.rules.fight import Fight
from tracker.rules.map import plane
from tracker.rules.map.records import FARTHEST, OPENINGS, Map, Point, Position
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import ARMS_LENGTH, remembered
from tracker.rules.secrecy.meeting import mark_unseen
from tracker.rules.secrecy.perception import concealed, has_fog, hidden, out_of_sight

OPEN_GROUND = (3000, 2000)
"""The width and height over which the sides are spread where there is no picture."""
SPACING = 200
IN_A_RANK = 9
_AROUND = (0, 60, -60, 120, -120, 180)


def movables(fight: Fight) -> list[int]:
    """The ids of all that can have a position: characters, horses and what lies on the ground."""
    horses = (thing.id for thing in fight.fixtures if thing.kind == "horse")
    return [*fight.characters, *horses, *(item.id for item in fight.ground)]


def place(act: Resolution, newcomers: Iterable[int], before: Fight | None = None) -> None:
    """Lines each up with their side, or beside a foe at grips with them. A reset brings them back to that spot.

    Nobody makes room for the hidden, or for a horse that will go under its rider: the gap would show.
    A new map forgets all distances, so it gives the fight as it was `before`.
    """
    fight = act.fight
    positions, placed = dict(fight.positions), dict[int, Position]()
    secret = hidden(fight) | {horse.id for horse in fight.fixtures if horse.rider}
    taken = {_cell(position.at) for key, position in positions.items() if key not in secret}
    ranks: dict[str, Iterator[Position]] = {}
    for key in sorted(newcomers, key=lambda key: key in secret):
        if key in secret:
            taken |= {_cell(positions[other].at) for other in secret & positions.keys()}
        side = fight.characters[key].side if key in fight.characters else NEUTRAL
        rank = ranks.setdefault(side, _rank(fight, side))
        beside = _beside_a_close_foe(before, key, positions | placed) if before else None
        placed[key] = (
            replace(beside, unseen=has_fog(fight))
            if beside
            else next(position for position in rank if _cell(position.at) not in taken)
        )
        taken.add(_cell(placed[key].at))
    if placed:
        act.change(positions=positions | placed)
        if fight.status != "prepared":
            act.change(opening_positions=placed | fight.opening_positions)


def _beside_a_close_foe(fight: Fight, key: int, positions: dict[int, Position]) -> Position | None:
    """A free spot facing whoever the fight so far has put within arm's length."""
    me = fight.characters.get(key)
    for other, theirs in positions.items() if me and me.turn.memory else ():
        metres = remembered(me, fight.characters[other]).metres if me and other in fight.characters else None
        if metres is not None and metres <= ARMS_LENGTH:
            for degrees in ((theirs.facing + turn) % 360 for turn in _AROUND):
                at = plane.towards(theirs.at, degrees, SPACING / 2)
                if all(math.dist(at, one.at) >= SPACING / 4 for one in positions.values()):
                    return Position(at, (degrees + 180) % 360, theirs.elevation)
    return None


def _cell(point: Point) -> Point:
    return point[0] // SPACING, point[1] // SPACING


def _rank(fight: Fight, side: str) -> Iterator[Position]:
    """Spots in a line that faces the other side, from its middle outwards, and then in the lines behind it."""
    map = fight.map or Map()
    width, height = map.size or ((map.picture.width, map.picture.height) if map.picture else OPEN_GROUND)
    quarters, facing, back = (1, 0, -1) if side == PLAYERS else (2, 90, 1) if side == NEUTRAL else (3, 180, 1)
    for number in count():
        line, seat = divmod(number, IN_A_RANK)
        aside = (seat + 1) // 2 * (1 if seat % 2 else -1)
        x = min(width * quarters // 4, FARTHEST // 2) + back * line * SPACING
        yield Position((x, height // 2 + aside * SPACING), facing, unseen=has_fog(fight), faces_foes=True)


def face_foes(act: Resolution) -> None:
    """Turns each to their nearest foe, so that setting a scene leaves nobody's back to the enemy by oversight."""
    fight = act.fight
    if fight.status != "prepared":
        return
    placed = [(one, fight.positions[key]) for key, one in fight.characters.items() if key in fight.positions]
    # A token that turned to someone whom the players do not see would point them out.
    secret = concealed(fight) | out_of_sight(act.rules, fight, (one.id for one, _ in placed))
    positions = dict(fight.positions)
    for one, position in placed:
        foes = [
            theirs.at for other, theirs in placed if other.side not in (one.side, NEUTRAL) and other.id not in secret
        ]
        if position.faces_foes and foes:
            nearest = min(foes, key=partial(math.dist, position.at))
            positions[one.id] = replace(position, facing=round(plane.bearing(position.at, nearest)) % 360)
    act.change(positions=positions)


def keep_in_step(act: Resolution, before: Fight) -> None:
    """Places newcomers, clears away what has gone and the paths given up, and keeps each horse under its rider."""
    known, present = set(movables(before)), movables(act.fight)
    place(act, (key for key in present if key not in known and key not in act.fight.positions))
    _clear_the_gone(act, set(present))
    if act.fight.fixtures is not before.fixtures:
        _match_openings(act, before)
    _clear_paths_given_up(act)
    _put_horses_under_riders(act)
    if _outlook(act.fight) != _outlook(before):
        mark_unseen(act, act.fight.positions)


def _clear_the_gone(act: Resolution, present: set[int]) -> None:
    fight = act.fight
    if gone := fight.positions.keys() - present:
        act.change(positions={key: position for key, position in fight.positions.items() if key not in gone})
    at_opening = {*fight.characters, *(item.id for item in fight.opening_ground)}
    at_opening |= {thing.id for thing in fight.opening_fixtures}
    if gone := fight.opening_positions.keys() - at_opening:
        act.change(opening_positions={key: kept for key, kept in fight.opening_positions.items() if key not in gone})


def _clear_paths_given_up(act: Resolution) -> None:
    characters = act.fight.characters
    for key, position in act.fight.positions.items():
        if position.ahead and not (key in characters and characters[key].turn.pending):
            act.fight = act.fight.with_position(key, replace(position, ahead=()))


def _put_horses_under_riders(act: Resolution) -> None:
    for horse in act.fight.fixtures:
        if rider := act.fight.positions.get(horse.rider):
            under = replace(rider, ahead=(), trail=())
            if act.fight.positions.get(horse.id) != under:
                act.fight = act.fight.with_position(horse.id, under)


def _outlook(fight: Fight) -> object:
    """All that decides whom the players see."""
    if not has_fog(fight):
        return any(position.unseen for position in fight.positions.values())
    stances = [
        (one.side, one.posture, one.cover, one.out, one.hidden, one.markers) for one in fight.characters.values()
    ]
    return fight.obstacles, fight.fixtures, fight.positions, stances


def _match_openings(act: Resolution, before: Fight) -> None:
    """A drawn door or window goes when its fixture does, and changes its kind with it."""
    kinds = {thing.id: thing.kind for thing in act.fight.fixtures}
    for key in (thing.id for thing in before.fixtures):
        drawn, kind = act.fight.obstacles.get(key), kinds.get(key)
        if drawn is None or drawn.kind == kind:
            continue
        obstacles = dict(act.fight.obstacles)
        if kind and kind != "horse" and drawn.kind in OPENINGS:
            obstacles[key] = replace(drawn, kind=kind)
        else:
            del obstacles[key]
        opening = tuple(thing for thing in act.fight.opening_fixtures if thing.id != key)
        opening += tuple(thing for thing in act.fight.fixtures if thing.id == key and act.fight.status != "prepared")
        act.change(obstacles=obstacles, opening_fixtures=opening)
