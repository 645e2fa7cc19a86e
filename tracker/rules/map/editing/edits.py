"""The GM's changes to the map. What is drawn outlasts a reset; tokens, doors and windows go back to the opening."""

from itertools import pairwise

from tracker.rules.commands.play import Command
from tracker.rules.fight import THE_MAP, Fight
from tracker.rules.items import Fixture
from tracker.rules.labels import fixture_label, item_label
from tracker.rules.map import plane
from tracker.rules.map.data import MapRules
from tracker.rules.map.editing import changes, drawing, placing
from tracker.rules.map.labels import obstacle_label, thing_label
from tracker.rules.map.records import (
    OPENINGS,
    Map,
    Obstacle,
    Point,
    Position,
    SavedMap,
)
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.meeting import hide_the_unmet
from tracker.rules.validation import scene_refusal
from tracker.rules.words import say, series


class NewMap(Command, frozen=True):
    """Gives the fight open ground, or a saved map, in place of the map that it has.

    Those who have no `places` are lined up by sides. What the players see of a map is the fight's setting and not the
    saved map's: a first map has fog, and a later one takes over from the last.
    """

    stored_as = "map.NewMap"
    saved: SavedMap = SavedMap()
    places: dict[int, Position] = {}
    with_its_own_fog: bool = False
    """True only in steps that an earlier release stored, which a correction must give again as they were."""

    def apply(self, act: Resolution) -> None:
        saved, before = self.saved, act.fight
        setting = saved.map if self.with_its_own_fog else act.fight.map or Map(players_see="sight")
        changes.clear(act)
        act.change(maps={THE_MAP: replace(saved.map, players_see=setting.players_see)})
        act.name = say("map.step.new")
        changes.draw_saved(act, saved)
        for horse in saved.fixtures:
            if horse.kind == "horse" and horse.id in saved.horses:
                changes.add_fixtures(act, [replace(horse, rider=0, id=act.new_id())])
                changes.put(act, act.fight.serial, saved.horses[horse.id])
        for key in self.places.keys() & act.fight.characters.keys():
            changes.put(act, key, self.places[key])
        placing.place(act, [key for key in placing.movables(act.fight) if key not in act.fight.positions], before)
        hide_the_unmet(act)


class RemoveMap(Command, frozen=True):
    stored_as = "map.RemoveMap"

    def apply(self, act: Resolution) -> None:
        changes.clear(act)
        hide_the_unmet(act)
        act.name = say("map.step.remove")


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

    stored_as = "map.SetMap"
    map: Map

    def edit(self, act: Resolution, map: Map) -> None:
        if picture := self.map.picture:
            act.rule_out(changes.too_far([*picture.corners, (picture.width, picture.height)]))
        act.change(maps={THE_MAP: self.map})
        act.name = say("map.step.picture" if self.map.picture != map.picture else "map.step.players_see")


class Rescale(MapEdit, frozen=True):
    """Says that what measures `measured` is really `length` long. Everything keeps its place on the picture."""

    stored_as = "map.Rescale"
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
            act.rule_out(changes.too_far([(width, height)]) if width and height else say("map.no_length"))
            picture = replace(picture, width=width, height=height, at=scaled(picture.at))
        act.change(maps={THE_MAP: replace(map, picture=picture, size=map.size and scaled(map.size))})
        fight = act.fight
        act.change(
            opening_positions={key: changes.put_at(old, scaled(old.at)) for key, old in fight.opening_positions.items()}
        )
        act.change(explored={key: replace(old, at=scaled(old.at)) for key, old in fight.explored.items()})
        changes.move(act, {*fight.obstacles, *fight.positions}, scaled)


class Draw(MapEdit, frozen=True):
    """Adds obstacles (id 0) or changes them. A new door or window gets a fixture, and one can become the other."""

    stored_as = "map.Draw"
    obstacles: tuple[Obstacle, ...]

    def edit(self, act: Resolution, map: Map) -> None:
        if any(one.id and one.id not in act.fight.obstacles for one in self.obstacles):
            act.rule_out(say("map.gone"))
            return
        act.name = say("map.step.draw", what=series(obstacle_label(act.rules, one) for one in self.obstacles[:3]))
        changes.draw(act, self.obstacles)


class SetFixture(MapEdit, frozen=True):
    """Changes a door, window or horse, or with the id 0 puts a new horse down `at` a point."""

    stored_as = "map.SetFixture"
    fixture: Fixture
    at: Point = (0, 0)

    def edit(self, act: Resolution, map: Map) -> None:
        thing = self.fixture
        if thing.id and all(other.id != thing.id for other in act.fight.fixtures):
            act.rule_out(say("map.gone"))
        elif thing.id:
            act.fight = act.fight.with_fixture(thing)
        else:
            name = thing.name or next(changes.unused_names(act, "horse"))
            thing = replace(thing, kind="horse", name=name, id=act.new_id())
            changes.add_fixtures(act, [thing])
            changes.put(act, thing.id, Position(self.at))
        if thing.rider and thing.rider not in act.fight.characters:
            act.rule_out(say("has_left"))
        act.rule_out(scene_refusal((), act.fight.fixtures))
        act.name = say("scene_edited", what=fixture_label(thing))
        _note(act)


class Place(MapEdit, frozen=True):
    """Just puts a character, a horse or a dropped item somewhere, whatever is in the way. None changes nothing."""

    stored_as = "map.Place"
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
            position = changes.put_at(position, self.at)
        if self.facing is not None:
            position = replace(position, facing=self.facing % 360, faces_foes=False)
        if self.elevation is not None:
            position = replace(position, elevation=self.elevation)
        changes.put(act, key, position)
        placing.face_foes(act)
        act.name = say("map.step.place", what=thing_label(act.rules, act.fight, key))
        _note(act)


def _rider_or_self(fight: Fight, key: int) -> int:
    return next((horse.rider for horse in fight.fixtures if horse.id == key and horse.rider in fight.positions), key)


def _note(act: Resolution) -> None:
    """Setting the scene is no part of the fight's story, but a change in the middle of it is."""
    if act.fight.status == "running":
        act.log_for_gm(act.name)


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
    stored_as = "map.Shift"
    by: Point

    def edit(self, act: Resolution, map: Map) -> None:
        moving = {_rider_or_self(act.fight, key) for key in self.selected(act, "map.step.place")}
        changes.move(act, moving, lambda point: (point[0] + self.by[0], point[1] + self.by[1]))
        placing.face_foes(act)


class Erase(OnSelection, frozen=True):
    """Deletes obstacles, horses and dropped items. A character only leaves the map, and stays in the fight."""

    stored_as = "map.Erase"

    def edit(self, act: Resolution, map: Map) -> None:
        gone = self.selected(act, "map.step.erase")
        if items := [item_label(item) for item in act.fight.ground if item.id in gone]:
            act.log_for_gm(say("scene_edited", what=say("lost", what=series(items))))
        changes.remove_fixtures(act, gone)
        fight = act.fight
        act.change(
            positions={key: position for key, position in fight.positions.items() if key not in gone},
            ground=tuple(item for item in fight.ground if item.id not in gone),
        )
        if gone & fight.obstacles.keys():
            act.change(obstacles={key: one for key, one in fight.obstacles.items() if key not in gone})
