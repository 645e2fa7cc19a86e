"""An attack whose dice are still to be rolled, as it is handed to a preset's way of resolving it."""

from typing import Literal, TypeAlias

from tracker.rules.character import Character
from tracker.rules.items import Item
from tracker.rules.record import Record
from tracker.rules.resolving.modifiers import Occasion
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.west.turn.standing import Standing
from tracker.rules.words import Label, Term

AttackKind: TypeAlias = Literal["snap", "quick", "shooting", "aimed", "melee"]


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
    def occasion(self) -> Occasion:
        cover = None if self.melee else self.cover
        return Occasion(target=self.target, metres=self.metres, cover=cover, item=self.item, attack=self.kind)
