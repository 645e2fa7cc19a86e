"""The maps of the sample fights, which are written by hand in metres."""

import msgspec

from tracker.resources_folder import RESOURCES, read_toml
from tracker.rules.items import Fixture
from tracker.rules.map.data import MapRules
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import NewMap
from tracker.rules.map.plane import Spot, whole
from tracker.rules.map.records import Kind, Obstacle, Point, Position, SavedMap
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Text


class Drawn(Record, frozen=True):
    """A stamp, or an obstacle of another `kind` from `at` to `to`. `open` and `locked` are a door's."""

    at: Spot
    to: Spot | None = None
    kind: Kind = "low"
    stamp: str = ""
    name: Text | None = None
    open: bool = False
    locked: bool = False


class Standing(Record, frozen=True):
    at: Spot
    facing: int = 0
    elevation: float = 0

    @property
    def position(self) -> Position:
        return Position(_centimetres(self.at), self.facing, round(self.elevation * 100))


class SampleMap(Record, frozen=True):
    """`characters` are in the order of the sample's own."""

    characters: tuple[Standing, ...]
    obstacles: tuple[Drawn, ...]
    horses: tuple[Standing, ...] = ()


def sample_map(rules: Rulebook, preset_name: str, language: str, characters: list[int]) -> NewMap:
    """The command that draws a sample's map and stands these characters on it."""
    plan = msgspec.convert(read_toml(RESOURCES / "samples" / "maps" / f"{preset_name}.toml"), SampleMap)
    data, obstacles, fixtures = rules[MapRules], [], []
    for key, drawn in enumerate(plan.obstacles, 1):
        obstacle = replace(_obstacle(data, drawn), id=key)
        if drawn.kind == "door" or drawn.kind == "window":
            fixtures.append(Fixture(drawn.kind, drawn.name or "", open=drawn.open, locked=drawn.locked, id=key))
        elif drawn.name:
            obstacle = replace(obstacle, name=getattr(drawn.name, language))
        obstacles.append(obstacle)
    horses = {key: horse.position for key, horse in enumerate(plan.horses, len(obstacles) + 1)}
    fixtures += (Fixture("horse", data.notes["horse"].name, id=key) for key in horses)
    places = {key: standing.position for key, standing in zip(characters, plan.characters, strict=False)}
    return NewMap(SavedMap(obstacles=tuple(obstacles), fixtures=tuple(fixtures), horses=horses), places)


def _centimetres(spot: Spot) -> Point:
    return whole((spot[0] * 100, spot[1] * 100))


def _obstacle(data: MapRules, drawn: Drawn) -> Obstacle:
    at, to = _centimetres(drawn.at), _centimetres(drawn.to or drawn.at)
    if drawn.stamp in data.stamps:
        return drawing.stamp(data, drawn.stamp, at, to)
    if drawn.kind in ("wall", "door", "window"):
        return Obstacle(drawn.kind, (at, to))
    return drawing.rectangle(drawn.kind, at, to)
