"""A fight, and the events that its log is made of."""

from typing import Literal, Self, TypeAlias, TypedDict

from tracker.rules.character import NEUTRAL, Character
from tracker.rules.items import Fixture, Item
from tracker.rules.map.records import Map, Obstacle, Path, Point, Position
from tracker.rules.modifiers import Modifier
from tracker.rules.record import Record, replace
from tracker.rules.words import Label, Name

Status: TypeAlias = Literal["prepared", "running", "ended"]
Edge: TypeAlias = Literal["start", "end"]
Tone: TypeAlias = Literal["plain", "turn", "phase", "harm", "ruling"]
THE_MAP = 0
"""The key of a fight's one map, which is a stored record of its own."""


class TimedEffect(Record, frozen=True):
    """Sits on the bearer's card, and counts down at the start or the end of the anchor's turn, once a turn."""

    name: Name
    count: int
    edge: Edge
    anchor: int
    bearer: int
    id: int = 0
    counted_in_turn: int = 0
    modifiers: tuple[Modifier, ...] = ()


class Event(Record, frozen=True):
    """A log line. Figures belong in `details`, of which the players read only their own.

    `cause` is whoever was acting, and `target` whom it was done to. `retold` is the text and the details that the
    players read, where that is neither all of the line nor its bare text. On a map, `path` is the ground covered and
    `shot` the line to the target; the players are shown them only if it all happened `in_view`.
    """

    text: Label
    details: tuple[Label, ...] = ()
    tone: Tone = "plain"
    players_see: Literal["all", "text", "nothing"] = "all"
    turn: int = 0
    cause: int = 0
    target: int = 0
    retold: tuple[Label, ...] = ()
    path: Path = ()
    shot: Path = ()
    in_view: bool = False


class Viewpoint(Record, frozen=True):
    """Where a player's character has stood, how high their eyes were, and which doors were open."""

    at: Point
    eyes: int
    open_doors: tuple[int, ...] = ()


class Departure(Record, frozen=True):
    """A party member who was removed from the fight: as they `left`, which the end writes back, and as they entered."""

    left: Character
    entered: Character


class Fight(Record, frozen=True):
    """`opening` holds the characters as they entered; `by_hand` is the GM's own order, if there is one.

    `left_unseen` lists those who were removed while hidden, so that the players' log goes on leaving them out.
    `unmet` are those whom the players have never seen, and `explored` is all that they have looked from.
    `departed` is keyed by the party member's id.
    """

    name: str
    preset: str
    status: Status = "prepared"
    turn: int = 1
    phase: str = ""
    active: int = 0
    declare_first: bool = False
    by_hand: tuple[int, ...] = ()
    characters: dict[int, Character] = {}
    opening: dict[int, Character] = {}
    effects: tuple[TimedEffect, ...] = ()
    ground: tuple[Item, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    opening_effects: tuple[TimedEffect, ...] = ()
    opening_ground: tuple[Item, ...] = ()
    opening_fixtures: tuple[Fixture, ...] = ()
    left_unseen: tuple[int, ...] = ()
    serial: int = 0
    keeps_own_order: bool = False
    maps: dict[int, Map] = {}
    obstacles: dict[int, Obstacle] = {}
    positions: dict[int, Position] = {}
    opening_positions: dict[int, Position] = {}
    departed: dict[int, Departure] = {}
    gm_decides: bool = False
    """The GM says whether each attack hits and how badly. Only a game with wound tags can be played so."""
    unmet: tuple[int, ...] = ()
    explored: dict[int, Viewpoint] = {}
    dropped_unseen: dict[int, int] = {}
    """Who has dropped each of the things that fell while the players did not see him, by the thing's id."""

    @property
    def map(self) -> Map | None:
        return self.maps.get(THE_MAP)

    def located(self, thing: int) -> bool:
        """Whether the map knows where a character, horse or dropped item is."""
        return thing in self.positions and not self.positions[thing].adrift

    def with_position(self, thing: int, position: Position) -> Self:
        """One who was unseen stays so until the players' sight is worked out anew."""
        old = self.positions.get(thing, position)
        return replace(self, positions={**self.positions, thing: replace(position, unseen=old.unseen)})

    def with_character(self, character: Character) -> Self:
        return replace(self, characters={**self.characters, character.id: character})

    def with_fixture(self, fixture: Fixture) -> Self:
        fixtures = {other.id: other for other in self.fixtures} | {fixture.id: fixture}
        return replace(self, fixtures=tuple(fixtures.values()))

    def horse_of(self, rider: int) -> Fixture | None:
        return next((horse for horse in self.fixtures if horse.rider == rider), None)

    @property
    def decided(self) -> bool:
        """Whether at most one of two or more sides is still standing, with no simultaneous blow left to fall."""
        fighters = [character for character in self.characters.values() if character.side != NEUTRAL]
        standing = {character.side for character in fighters if not character.out or character.turn.final_slot}
        return len(standing) <= 1 < len({character.side for character in fighters})


class FightChanges(TypedDict, total=False):
    """The fields that a command may change, so that mypy checks `act.change`."""

    name: str
    status: Status
    turn: int
    phase: str
    active: int
    declare_first: bool
    gm_decides: bool
    by_hand: tuple[int, ...]
    keeps_own_order: bool
    characters: dict[int, Character]
    opening: dict[int, Character]
    effects: tuple[TimedEffect, ...]
    ground: tuple[Item, ...]
    fixtures: tuple[Fixture, ...]
    opening_effects: tuple[TimedEffect, ...]
    opening_ground: tuple[Item, ...]
    opening_fixtures: tuple[Fixture, ...]
    left_unseen: tuple[int, ...]
    dropped_unseen: dict[int, int]
    serial: int
    maps: dict[int, Map]
    obstacles: dict[int, Obstacle]
    positions: dict[int, Position]
    opening_positions: dict[int, Position]
    departed: dict[int, Departure]
    unmet: tuple[int, ...]
    explored: dict[int, Viewpoint]
