"""The GM's changes to the map. What is drawn outlasts a reset; tokens, doors and windows go back to the opening."""

from collections.abc import Callable, Collection, Iterable
from itertools import count, pairwise

from tracker.rules.commands.play import Command
from tracker.rules.engine import limits, situation
from tracker.rules.engine.labels import fixture_label, item_label
from tracker.rules.engine.resolution import Resolution
from tracker.rules.engine.validation import scene_refusal
from tracker.rules.fight import THE_MAP, Fight
from tracker.rules.items import Fixture
from tracker.rules.map import drawing, placing, plane
from tracker.rules.map.data import MapRules
from tracker.rules.map.labels import obstacle_label, thing_label
from tracker.rules.map.records import (
    AREAS,
    FARTHEST,
    HIGHEST,
    MOST_SEGMENTS,
    OPENINGS,
    Map,
    Obstacle,
    Point,
    Position,
    SavedMap,
)
from tracker.rules.record import replace
from tracker.rules.words import Label, Text, say, series


class NewMap(Command, frozen=True):
    """Gives the fight open ground, or a saved map, in place of the map that it has.

    Those who have no `places` are lined up by sides.
    """

    saved: SavedMap = SavedMap()
    places: dict[int, Position] = {}

    def apply(self, act: Resolution) -> None:
        saved = self.saved
        _clear(act)
        act.change(maps={THE_MAP: saved.map})
        act.name = say("map.step.new")
        _draw(act, saved.obstacles, {thing.id: thing for thing in saved.fixtures}, all_new=True)
        for horse in saved.fixtures:
            if horse.kind == "horse" and horse.id in saved.horses:
                _add_fixtures(act, [replace(horse, rider=0, id=act.new_id())])
                _put(act, act.fight.serial, saved.horses[horse.id])
        for key in self.places.keys() & act.fight.characters.keys():
            _put(act, key, self.places[key])
        placing.place(act, [key for key in placing.movables(act.fight) if key not in act.fight.positions])


class RemoveMap(Command, frozen=True):
    def apply(self, act: Resolution) -> None:
        _clear(act)
        act.name = say("map.step.remove")


def _clear(act: Resolution) -> None:
    _remove_fixtures(act, act.fight.obstacles)
    act.change(maps={}, obstacles={}, positions={}, opening_positions={})
    act.change(characters={key: one.remembering(situation.Surroundings()) for key, one in act.fight.characters.items()})


class MapEdit(Command, frozen=True):
    """A change to a map that the fight must have."""

    def apply(self, act: Resolution) -> None:
        if act.fight.map is None:
            act.rule_out(say("map.none"))
        else:
            self.edit(act, act.fight.map)

    def edit(self, act: Resolution, map: Map) -> None:
        raise NotImplementedError


class SetMap(MapEdit, frozen=True):
    """Changes the picture, or what the players are shown."""

    map: Map

    def edit(self, act: Resolution, map: Map) -> None:
        act.change(maps={THE_MAP: self.map})
        act.name = say("map.step.picture" if self.map.picture != map.picture else "map.step.players_see")


class Rescale(MapEdit, frozen=True):
    """Says that what measures `measured` is really `length` long. Everything keeps its place on the picture."""

    measured: int
    length: int

    def edit(self, act: Resolution, map: Map) -> None:
        act.name = say("map.step.scale")
        if min(self.measured, self.length) <= 0:
            act.rule_out(say("map.no_length"))
            return

        def scaled(point: Point) -> Point:
            return plane.whole(plane.between((0, 0), point, self.length / self.measured))

        if picture := map.picture:
            width, height = scaled((picture.width, picture.height))
            act.rule_out(_too_far([(width, height)]) if width and height else say("map.no_length"))
            act.change(maps={THE_MAP: replace(map, picture=replace(picture, width=width, height=height))})
        fight = act.fight
        act.change(opening_positions={key: _moved(old, scaled) for key, old in fight.opening_positions.items()})
        _move(act, {*fight.obstacles, *fight.positions}, scaled)


class Draw(MapEdit, frozen=True):
    """Adds obstacles (id 0) or changes them. A new door or window gets a fixture, and one can become the other."""

    obstacles: tuple[Obstacle, ...]

    def edit(self, act: Resolution, map: Map) -> None:
        if any(one.id and one.id not in act.fight.obstacles for one in self.obstacles):
            act.rule_out(say("map.gone"))
            return
        act.name = say("map.step.draw", what=series(obstacle_label(act.rules, one) for one in self.obstacles[:3]))
        _draw(act, self.obstacles, {})


def _draw(act: Resolution, drawn: Iterable[Obstacle], fixtures: dict[int, Fixture], *, all_new: bool = False) -> None:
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
                plain = (_numbered(act.rules[MapRules].notes[one.kind].name, n) for n in numbers[one.kind])
                name = next(name for name in plain if name not in names)
                thing = replace(thing, name=name) if thing and thing.kind == one.kind else Fixture(one.kind, name)
            if known.get(key) is not thing:
                changed.append(replace(thing, id=key))
        elif key in known:
            _remove_fixtures(act, {key})
    if sum(len(one.points) - 1 for one in obstacles.values()) > MOST_SEGMENTS:
        act.rule_out(say("map.too_many_walls", most=MOST_SEGMENTS))
    act.change(obstacles=obstacles, serial=serial)
    _add_fixtures(act, changed)


def _numbered(name: Text, number: int) -> Text:
    return Text(f"{name.en} {number}", f"{name.ru} {number}") if number > 1 else name


def _refusal(one: Obstacle) -> Label:
    if len(set(one.points)) < 2 or (one.kind in OPENINGS and len(one.points) != 2):
        return say("map.no_length")
    if one.kind in ("room", *AREAS) and not (one.closed and len(set(one.points)) > 2):
        return say("map.no_length")
    if len(one.name) > limits.NAME_LETTERS:
        return say("name_too_long", most=limits.NAME_LETTERS)
    return _too_far(one.points) if 0 <= one.height <= HIGHEST else say("map.too_high", most=HIGHEST // 100)


def _too_far(points: Iterable[Point]) -> Label:
    far = any(abs(x) > FARTHEST or abs(y) > FARTHEST for x, y in points)
    return say("map.too_far", most=FARTHEST // 100) if far else ""


def _add_fixtures(act: Resolution, things: list[Fixture]) -> None:
    def with_them(fixtures: tuple[Fixture, ...]) -> tuple[Fixture, ...]:
        return tuple({thing.id: thing for thing in (*fixtures, *things)}.values())

    act.change(fixtures=with_them(act.fight.fixtures))
    if act.fight.status != "prepared":
        act.change(opening_fixtures=with_them(act.fight.opening_fixtures))


def _remove_fixtures(act: Resolution, gone: Collection[int]) -> None:
    act.change(
        fixtures=tuple(thing for thing in act.fight.fixtures if thing.id not in gone),
        opening_fixtures=tuple(thing for thing in act.fight.opening_fixtures if thing.id not in gone),
    )


class SetFixture(MapEdit, frozen=True):
    """Changes a door, window or horse, or with the id 0 puts a new horse down `at` a point."""

    fixture: Fixture
    at: Point = (0, 0)

    def edit(self, act: Resolution, map: Map) -> None:
        thing = self.fixture
        if thing.id and all(other.id != thing.id for other in act.fight.fixtures):
            act.rule_out(say("map.gone"))
        elif thing.id:
            act.fight = act.fight.with_fixture(thing)
        else:
            names, horse = {other.name for other in act.fight.fixtures}, act.rules[MapRules].notes["horse"].name
            name = thing.name or next(name for n in count(1) if (name := _numbered(horse, n)) not in names)
            thing = replace(thing, kind="horse", name=name, id=act.new_id())
            _add_fixtures(act, [thing])
            _put(act, thing.id, Position(self.at))
        if thing.rider and thing.rider not in act.fight.characters:
            act.rule_out(say("has_left"))
        act.rule_out(scene_refusal((), act.fight.fixtures))
        act.name = say("scene_edited", what=fixture_label(thing))
        _note(act)


class Place(MapEdit, frozen=True):
    """Just puts a character, a horse or a dropped item somewhere, whatever is in the way. None changes nothing."""

    thing: int
    at: Point | None = None
    facing: int | None = None
    elevation: int | None = None

    def edit(self, act: Resolution, map: Map) -> None:
        if self.thing not in placing.movables(act.fight):
            act.rule_out(say("map.gone"))
            return
        key = _rider_or_self(act.fight, self.thing)
        if key not in act.fight.positions and self.at is None:
            placing.place(act, [key])
        position = act.fight.positions.get(key) or Position((0, 0))
        if self.at is not None:
            position = Position(self.at, position.facing, position.elevation)
        if self.facing is not None:
            position = replace(position, facing=self.facing % 360)
        if self.elevation is not None:
            position = replace(position, elevation=self.elevation)
        _put(act, key, position)
        act.name = say("map.step.place", what=thing_label(act.rules, act.fight, key))
        _note(act)


def _rider_or_self(fight: Fight, key: int) -> int:
    return next((horse.rider for horse in fight.fixtures if horse.id == key and horse.rider in fight.positions), key)


def _put(act: Resolution, key: int, position: Position) -> None:
    act.rule_out(_too_far([position.at]))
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


def _note(act: Resolution) -> None:
    """Setting the scene is no part of the fight's story, but a change in the middle of it is."""
    if act.fight.status == "running":
        act.log(act.name, tone="ruling", private=True)


class OnSelection(MapEdit, frozen=True):
    """A change to some obstacles and tokens. A wall's doors and windows go with it."""

    things: tuple[int, ...]

    def selected(self, act: Resolution, step: str) -> set[int]:
        fight, slack = act.fight, act.rules[MapRules].amount("joint")
        found = [key for key in self.things if key in fight.obstacles or key in fight.positions]
        if not found:
            act.rule_out(say("map.gone"))
        act.name = say(step, what=series(thing_label(act.rules, fight, key) for key in found[:3]))
        if any(key in fight.positions for key in found):
            _note(act)
        drawn = (fight.obstacles[key] for key in found if key in fight.obstacles)
        walls = [wall for one in drawn if one.kind in ("wall", "room") for wall in pairwise(one.points)]
        openings = (one for one in fight.obstacles.values() if one.kind in OPENINGS)
        return {*found, *(one.id for one in openings if any(drawing.lies_along(one, *wall, slack) for wall in walls))}


class Shift(OnSelection, frozen=True):
    by: Point

    def edit(self, act: Resolution, map: Map) -> None:
        moving = {_rider_or_self(act.fight, key) for key in self.selected(act, "map.step.place")}
        _move(act, moving, lambda point: (point[0] + self.by[0], point[1] + self.by[1]))


def _moved(position: Position, to: Callable[[Point], Point]) -> Position:
    return Position(to(position.at), position.facing, position.elevation)


def _move(act: Resolution, things: set[int], to: Callable[[Point], Point]) -> None:
    fight = act.fight
    if drawn := [fight.obstacles[key] for key in things & fight.obstacles.keys()]:
        moved = {one.id: replace(one, points=tuple(map(to, one.points))) for one in drawn}
        act.rule_out(_too_far(point for one in moved.values() for point in one.points))
        act.change(obstacles=fight.obstacles | moved)
    for key in things & fight.positions.keys():
        _put(act, key, _moved(fight.positions[key], to))


class Erase(OnSelection, frozen=True):
    """Deletes obstacles, horses and dropped items. A character only leaves the map, and stays in the fight."""

    def edit(self, act: Resolution, map: Map) -> None:
        gone = self.selected(act, "map.step.erase")
        if items := [item_label(item) for item in act.fight.ground if item.id in gone]:
            act.log(say("scene_edited", what=say("lost", what=series(items))), tone="ruling", private=True)
        _remove_fixtures(act, gone)
        fight = act.fight
        act.change(
            positions={key: position for key, position in fight.positions.items() if key not in gone},
            ground=tuple(item for item in fight.ground if item.id not in gone),
        )
        if gone & fight.obstacles.keys():
            act.change(obstacles={key: one for key, one in fight.obstacles.items() if key not in gone})
