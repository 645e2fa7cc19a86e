"""What is stored of a map. Lengths are whole centimetres; x runs to the right and y down, as in a picture."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tracker.rules.items import Fixture
from tracker.rules.record import Record
from tracker.rules.value_types import Cause

FARTHEST = 1_000_000
"""No coordinate lies farther from zero, in centimetres."""
HIGHEST = 100_000
MOST_SEGMENTS = 20_000

Point: TypeAlias = tuple[int, int]
Path: TypeAlias = tuple[Point, ...]
Waypoint: TypeAlias = tuple[int, int, int]
"""A point and an elevation."""
Track: TypeAlias = tuple[Waypoint, ...]
Kind: TypeAlias = Literal["wall", "room", "door", "window", "low", "noisy", "dark", "stairs", "fire", "sunlight"]
OPENINGS: tuple[Kind, ...] = ("door", "window")
BURNING: tuple[Kind, ...] = ("fire", "sunlight")
AREAS: tuple[Kind, ...] = ("noisy", "dark", "stairs", *BURNING)


class Position(Record, frozen=True):
    """Where a character, a horse or a dropped item is. `facing` is in degrees: 0 to the right, 90 down.

    `ahead` is the part of a move still to be covered, and `trail` the part covered last; each includes `at`.
    One who is `adrift` has moved by a path that the map was not told, so it answers nothing about them until they are
    put somewhere. `unseen` is kept up on a map that shows the players only what their characters see.
    Until the GM turns a token, it `faces_foes` wherever they are put before the fight.
    """

    at: Point
    facing: int = 0
    elevation: int = 0
    ahead: Track = ()
    trail: Path = ()
    adrift: bool = False
    unseen: bool = False
    faces_foes: bool = False


class Obstacle(Record, frozen=True, gc=False):
    """Anything drawn. Its line runs through `points`, and an outline ends on the point that it began with.

    A room is an outline of walls with a roof. A door or window has two points and the id of its `Fixture`, and opens
    every wall that it lies along. `stamp` names a low obstacle in the rule data; a `height` of 0 is the usual one.
    """

    kind: Kind
    points: Path
    stamp: str = ""
    height: int = 0
    name: str = ""
    id: int = 0
    cause: Cause | None = None

    @property
    def closed(self) -> bool:
        return len(self.points) > 3 and self.points[0] == self.points[-1]


class Picture(Record, frozen=True):
    """The picture that the campaign keeps under `key` covers `width` by `height` from its top left corner, `at`."""

    key: str
    width: Annotated[int, Meta(ge=1, le=FARTHEST)]
    height: Annotated[int, Meta(ge=1, le=FARTHEST)]
    at: Point = (0, 0)

    @property
    def corners(self) -> tuple[Point, Point]:
        return self.at, (self.at[0] + self.width, self.at[1] + self.height)


class Map(Record, frozen=True):
    """`players_see` all of the map, or only what their characters have in sight. `size` is a file's, if it gave one."""

    picture: Picture | None = None
    players_see: Literal["all", "sight"] = "all"
    size: Point | None = None


class SavedMap(Record, frozen=True):
    """A map without a fight, as the library keeps it or a file brings it.

    A door or window has the fixture with its id, if there is one. `horses` says where the other fixtures stand.
    """

    name: str = ""
    map: Map = Map()
    obstacles: tuple[Obstacle, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    horses: dict[int, Position] = {}
    id: int = 0
