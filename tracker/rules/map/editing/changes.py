"""The steps that the map's edits are made of. Each refuses what a map cannot hold."""

from collections.abc import Callable, Collection, Iterable
from itertools import count

from tracker.rules import limits
from tracker.rules.items import Fixture
from tracker.rules.map.data import MapRules
from tracker.rules.map.records import (
    AREAS,
    FARTHEST,
    HIGHEST,
    MOST_SEGMENTS,
    OPENINGS,
    Obstacle,
    Point,
    Position,
)
from tracker.rules.record import replace
from tracker.rules.resolving import situation
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.words import Label, Text, say


def clear(act: Resolution) -> None:
    remove_fixtures(act, act.fight.obstacles)
    act.change(maps={}, obstacles={}, positions={}, opening_positions={}, explored={})
    act.change(characters={key: one.remembering(situation.Surroundings()) for key, one in act.fight.characters.items()})


def draw(act: Resolution, drawn: Iterable[Obstacle], fixtures: dict[int, Fixture], *, all_new: bool = False) -> None:
    obstacles, serial = dict(act.fight.obstacles), act.fight.serial
    known = {thing.id: thing for thing in act.fight.fixtures}
    names = {thing.name for thing in known.values()}
    numbers = {kind: count(1) for kind in OPENINGS}
    changed: list[Fixture] = []
    for one in drawn:
        act.rule_out(_refusal(one))
        key = one.id
        if all_new or not key:
            key = serial = serial + 1
        obstacles[key] = replace(one, id=key)
        if one.kind == "door" or one.kind == "window":
            thing = (fixtures if all_new else known).get(one.id)
            if thing is None or thing.kind != one.kind or not thing.name:
                plain = (numbered(act.rules[MapRules].notes[one.kind].name, n) for n in numbers[one.kind])
                name = next(name for name in plain if name not in names)
                thing = replace(thing, name=name) if thing and thing.kind == one.kind else Fixture(one.kind, name)
            if known.get(key) is not thing:
                changed.append(replace(thing, id=key))
        elif key in known:
            remove_fixtures(act, {key})
    if sum(len(one.points) - 1 for one in obstacles.values()) > MOST_SEGMENTS:
        act.rule_out(say("map.too_many_walls", most=MOST_SEGMENTS))
    act.change(obstacles=obstacles, serial=serial)
    add_fixtures(act, changed)


def numbered(name: Text, number: int) -> Text:
    return Text(f"{name.en} {number}", f"{name.ru} {number}") if number > 1 else name


def _refusal(one: Obstacle) -> Label:
    if len(set(one.points)) < 2 or (one.kind in OPENINGS and len(one.points) != 2):
        return say("map.no_length")
    if one.kind in ("room", *AREAS) and not (one.closed and len(set(one.points)) > 2):
        return say("map.no_length")
    if len(one.name) > limits.NAME_LETTERS:
        return say("name_too_long", most=limits.NAME_LETTERS)
    return too_far(one.points) if 0 <= one.height <= HIGHEST else say("map.too_high", most=HIGHEST // 100)


def too_far(points: Iterable[Point]) -> Label:
    far = any(abs(x) > FARTHEST or abs(y) > FARTHEST for x, y in points)
    return say("map.too_far", most=FARTHEST // 100) if far else ""


def add_fixtures(act: Resolution, things: list[Fixture]) -> None:
    def with_them(fixtures: tuple[Fixture, ...]) -> tuple[Fixture, ...]:
        return tuple({thing.id: thing for thing in (*fixtures, *things)}.values())

    act.change(fixtures=with_them(act.fight.fixtures))
    if act.fight.status != "prepared":
        act.change(opening_fixtures=with_them(act.fight.opening_fixtures))


def remove_fixtures(act: Resolution, gone: Collection[int]) -> None:
    act.change(
        fixtures=tuple(thing for thing in act.fight.fixtures if thing.id not in gone),
        opening_fixtures=tuple(thing for thing in act.fight.opening_fixtures if thing.id not in gone),
    )


def put(act: Resolution, key: int, position: Position) -> None:
    act.rule_out(too_far([position.at]))
    if abs(position.elevation) > HIGHEST:
        act.rule_out(say("map.too_high", most=HIGHEST // 100))
    before = act.fight.positions.get(key)
    act.fight = act.fight.with_position(key, position)
    if key in act.fight.characters and (
        not before or before.at != position.at or before.elevation != position.elevation
    ):
        situation.moved(act, key)
    if act.fight.status != "prepared" and key not in act.fight.opening_positions:
        act.change(opening_positions=act.fight.opening_positions | {key: position})


def put_at(position: Position, at: Point) -> Position:
    return replace(position, at=at, ahead=(), trail=(), adrift=False)


def move(act: Resolution, things: set[int], to: Callable[[Point], Point]) -> None:
    fight = act.fight
    if drawn := [fight.obstacles[key] for key in things & fight.obstacles.keys()]:
        moved = {one.id: replace(one, points=tuple(map(to, one.points))) for one in drawn}
        act.rule_out(too_far(point for one in moved.values() for point in one.points))
        act.change(obstacles=fight.obstacles | moved)
    for key in things & fight.positions.keys():
        put(act, key, put_at(fight.positions[key], to(fight.positions[key].at)))
