"""An attack whose dice are still to be rolled, as it is handed to a preset's way of resolving it."""

from typing import TYPE_CHECKING, Literal, TypeAlias

from tracker.rules.character import Character
from tracker.rules.items import Item
from tracker.rules.record import Record
from tracker.rules.resolving.modifiers import Occasion
from tracker.rules.resolving.situation import Angle
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.west.deeds import Gait
from tracker.rules.west.turn.standing import Standing
from tracker.rules.words import Label, Term

if TYPE_CHECKING:
    from tracker.rules.map.sight import Sighting

AttackKind: TypeAlias = Literal["snap", "quick", "shooting", "aimed", "melee"]


class Motion(Record, frozen=True):
    """What a target is doing as the shot comes. `move` is the key of a move; a jump `evades` unless it is too late.

    A rider has a `gait`, and `move` is then the one that they are shot at as. A move counts once it has its `angle`.
    """

    move: str = ""
    metres: Metres = 0
    evades: bool = False
    gait: Gait | None = None
    angle: Angle | None = None


class Attack(Record, frozen=True, kw_only=True):
    """`target` is the target at the attack's moment, and `standing` all else about how they then stand.

    `undeclared` says that they may yet do something this takt that Takt cannot know. `too_early` means that the shot
    can frighten but not hit. `bonus` is the main action's own figure.
    """

    kind: AttackKind
    target: Character
    item: Item | None
    bonus: Term | None = None
    metres: Metres | None = None
    cover: Shelter = "none"
    motion: Motion = Motion()
    in_the_dark: bool = False
    takt: int
    start: int = 0
    time: int = 1
    speed: int = 0
    slowdown: int = 0
    standing: Standing | None = None
    undeclared: bool = False
    too_early: bool = False
    details: tuple[Label, ...] = ()

    @property
    def melee(self) -> bool:
        return self.kind == "melee"

    @property
    def attribute(self) -> str:
        return "agility" if self.melee else "accuracy"

    @property
    def view(self) -> "Sighting | None":
        """How the map shows the target at the attack's moment."""
        return self.standing.view if self.standing else None

    @property
    def occasion(self) -> Occasion:
        cover = None if self.melee else self.cover
        return Occasion(target=self.target, metres=self.metres, cover=cover, item=self.item, attack=self.kind)
