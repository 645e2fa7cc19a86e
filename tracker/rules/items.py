"""Things that characters carry and things that stand on the scene."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tracker.rules.modifiers import Modifier
from tracker.rules.record import Record
from tracker.rules.value_types import Count, ItemTag, Metres, Shift, Use
from tracker.rules.words import Name

DamageKind: TypeAlias = Literal["bashing", "lethal", "aggravated"]
Size: TypeAlias = Literal["small", "large"]
Place: TypeAlias = Literal[
    "right", "left", "both", "holster", "hidden_holster", "belt", "sleeve", "boot", "pocket", "bag", "pack", "back",
    "mouth", "hat", "cloak", "body", "legs",
]  # fmt: skip
Swing: TypeAlias = Literal["both", "in", "out"]
HANDS: tuple[Place, ...] = ("right", "left", "both")


class Weapon(Record, frozen=True):
    """One record serves every game, so that a character can change presets; each reads the figures it knows.

    `damage` is in dice; `wounding` adds to the margin of a hit, where that decides the wound. An attack
    `by_strength` rolls Strength to hit. `shots` is its own number of shots in a takt, or 0 for the usual one.
    """

    use: Use = "firearm"
    hands: Annotated[int, Meta(ge=1, le=2)] = 1
    capacity: Count = 0
    rounds: Count = 0
    spent_cases: Count = 0
    open: bool = False
    reload_class: str = ""
    range: Metres = 0
    damage: Shift = 0
    damage_kind: DamageKind = "lethal"
    adds_strength: bool = True
    difficulty: Annotated[int, Meta(ge=2, le=10)] = 6
    rate: Count = 1
    quality: Shift = 0
    by_strength: bool = False
    wounding: Shift = 0
    shots: Annotated[int, Meta(ge=0, le=6)] = 0

    @property
    def ranged(self) -> bool:
        return self.use in ("firearm", "bow", "thrown")


class Armour(Record, frozen=True):
    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0
    dexterity_penalty: Count = 0


class Item(Record, frozen=True):
    """Armour counts while its place is "body". On the ground, `place` is where the item was last carried."""

    name: Name
    size: Size = "small"
    place: Place = "pocket"
    weapon: Weapon | None = None
    armour: Armour | None = None
    tags: tuple[ItemTag, ...] = ()
    id: int = 0
    modifiers: tuple[Modifier, ...] = ()

    @property
    def in_hand(self) -> bool:
        return self.place in HANDS

    @property
    def two_handed(self) -> bool:
        return self.weapon is not None and self.weapon.hands == 2


class Fixture(Record, frozen=True):
    """A door, a window or a horse. A locked door is held by its lock, or else it is `bolted`."""

    kind: Literal["door", "window", "horse"]
    name: Name
    sturdiness: str = "flimsy"
    open: bool = False
    locked: bool = False
    broken: bool = False
    axe_damage: Count = 0
    lock_damage: Count = 0
    moving: bool = False
    rider: int = 0
    id: int = 0
    swings: Swing = "both"
    bolted: bool = False
    iron: bool = False
