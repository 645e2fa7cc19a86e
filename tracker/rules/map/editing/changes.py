"""The steps that the map's edits are made of. Each refuses what a map cannot hold."""

from collections.abc import Callable, Collection, Iterable, Iterator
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
    SavedMap,
)
from tracker.rules.record import replace
from tracker.rules.resolving import situation
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.words import Label, Text, say


def clear(act: Resolution) -> None:
    remove_fixtures(act, act.fight.obstacles)
    act.change(maps={}, obstacles={}, positions={}, opening_positions={}, explored={})
    act.change(characters={key: one.remembering(situation.Surroundings()) for key, one in act.fight.characters.items()})


def draw(act: Resolution, drawn: Iterable[Obstacle]) -> None:
    """Adds the obstacles that have no id, and changes those that have one."""
    _put_down(act, _with_ids(act, drawn), {thing.id: thing for thing in act.fight.fixtures})


def draw_saved(act: Resolution, saved: SavedMap) -> None:
    """A saved map's ids mean nothing in this fight, so everything gets a new one."""
    drawn = _with_ids(act, (replace(one, id=0) for one in saved.obstacles))
    kept = {thing.id: thing for thing in saved.fixtures}
    _put_down(
        act, drawn, {new.id: kept[old.id] for old, new in zip(saved.obstacles, drawn, strict=True) if old.id in kept}
    )


def _with_ids(act: Resolution, drawn: Iterable[Obstacle]) -> list[Obstacle]:
    ids = count(act.fight.serial + 1)
    with_ids = [one if one.id else replace(one, id=next(ids)) for one in drawn]
    act.change(serial=next(ids) - 1)
    return with_ids


def _put_down(act: Resolution, drawn: list[Obstacle], fixtures: dict[int, Fixture]) -> None:
    """Each door or window needs a fixture with its id, which says whether it is open. Nothing else has one."""
    obstacles = act.fight.obstacles | {one.id: one for one in drawn}
    too_many = sum(len(one.points) - 1 for one in obstacles.values()) > MOST_SEGMENTS
    refusal = next(filter(None, map(_refusal, drawn)), "")
    if refusal or too_many:
        # It is not put down, or sight would be worked out among all those walls before the GM heard of the refusal.
        act.rule_out(refusal or say("map.too_many_walls", most=MOST_SEGMENTS))
        return
    act.change(obstacles=obstacles)
    free_names = {kind: unused_names(act, kind) for kind in OPENINGS}
    openings = [_fixture_of(one, fixtures.get(one.id), free_names[one.kind]) for one in drawn if one.kind in OPENINGS]
    remove_fixtures(act, {one.id for one in drawn if one.kind not in OPENINGS})
    present = set(act.fight.fixtures)
    add_fixtures(act, [thing for thing in openings if thing not in present])


def _fixture_of(opening: Obstacle, old: Fixture | None, free_names: Iterator[Text]) -> Fixture:
    """The one that it had, unless a door has become a window or a window a door."""
    thing = old if old and old.kind == opening.kind else Fixture("door" if opening.kind == "door" else "window", "")
    return replace(thing, name=thing.name or next(free_names), id=opening.id)


def unused_names(act: Resolution, kind: str) -> Iterator[Text]:
    """Such as "door", "door 2" and so on, but for those that the scene has."""
    taken, name = {thing.name for thing in act.fight.fixtures}, act.rules[MapRules].notes[kind].name
    numbered = (Text(f"{name.en} {number}", f"{name.ru} {number}") if number > 1 else name for number in count(1))
    return (one for one in numbered if one not in taken)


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
        if refusal := too_far(point for one in moved.values() for point in one.points):
            act.rule_out(refusal)
            return
        act.change(obstacles=fight.obstacles | moved)
    for key in things & fight.positions.keys():
        put(act, key, put_at(fight.positions[key], to(fight.positions[key].at)))
