"""Fights on a map. Points are given in metres."""

from itertools import pairwise

from tests.support.fight_driver import Table
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.map import sight
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import Draw, NewMap, Place, SetFixture, SetMap
from tracker.rules.map.path_answer import PATH, path_answer
from tracker.rules.map.records import Map, Obstacle
from tracker.rules.record import replace


def cm(point):
    return round(point[0] * 100), round(point[1] * 100)


def line(kind, *points, height=0):
    return Obstacle(kind, tuple(map(cm, points)), height=round(height * 100))


def area(kind, corner, opposite):
    return drawing.rectangle(kind, cm(corner), cm(opposite))


def walls(*points):
    return [line("wall", *wall) for wall in pairwise(points)]


def through(*points):
    return {PATH: path_answer(map(cm, points))}


class Ground(Table):
    """A fight on open ground; by default of A, a player's character, and B."""

    def __init__(self, preset="west", *characters, house_rules=None, **points):
        characters = characters or [Character(name, PLAYERS if name == "A" else OPPONENTS) for name in points]
        super().__init__(preset, *characters, house_rules=house_rules)
        self.do(NewMap())
        for name, point in points.items():
            self.put(name, point, facing=0)

    def put(self, name, point=None, *, facing=None, elevation=None):
        height = None if elevation is None else round(elevation * 100)
        self.do(Place(self[name].id, point and cm(point), facing, height))

    def draw(self, *obstacles, **state):
        """Returns the id of the last one. `state` is for its fixture."""
        self.do(Draw(obstacles))
        key = self.fight.serial
        if state:
            self.do(SetFixture(replace(self.fixture(key), **state)))
        return key

    def fixture(self, key):
        return next(thing for thing in self.fight.fixtures if thing.id == key)

    def show_all(self):
        self.do(SetMap(Map(players_see="all")))

    def position(self, name):
        return self.fight.positions[self[name].id]

    def at(self, name):
        return tuple(coordinate / 100 for coordinate in self.position(name).at)

    def sees(self, looker="A", target="B"):
        return sight.between(self.rules, self.fight, self[looker].id, self[target].id)

    @property
    def survey(self):
        return sight.Survey(self.rules, self.fight)
