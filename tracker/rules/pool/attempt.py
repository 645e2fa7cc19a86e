"""An attack as a preset hands it to the table: who, with what, and what Takt knows already."""

from collections.abc import Iterable

from tracker.rules.character import Character, OldDeed
from tracker.rules.items import Item, Weapon
from tracker.rules.record import Record
from tracker.rules.words import Label, Term

WAYS = ("across", "along")
USES = {"shooting": ("firearm", "bow"), "tossing": ("thrown",), "hurling": ("thrown",), "melee": ("melee", "brawl")}
"""The weapons made for each kind of attack. Anything else that is used for it is improvised."""


class Known(Record, frozen=True, kw_only=True):
    """What the turn so far says about the rows. None is a thing that only the GM can tell.

    `targets` counts this turn's different targets, this one included. `terms` are a preset's own additions.
    """

    pace: str | None = "still"
    awkward: bool = False
    aimed_turns: int = 0
    targets: int = 1
    range: float | None = None
    way: str | None = None
    target_moved: float | None = 0
    target_may_move: bool = False
    target_covered: bool = False
    terms: tuple[Term, ...] = ()


class Attempt(Record, frozen=True, kw_only=True):
    """The attacker's last deed is this attack. A `harmless` one is rolled only to see whether it has a success.

    `target` is for reading only, as a preset may have foreseen their declared deeds.
    """

    actor: int
    kind: str
    item: Item | None
    target: Character
    unseen: bool = False
    harmless: bool = False
    details: tuple[Label, ...] = ()

    @property
    def weapon(self) -> Weapon | None:
        return proper_weapon(self.item, self.kind)

    @property
    def thrown(self) -> bool:
        return is_throw(self.kind)

    @property
    def ranged(self) -> bool:
        return self.kind == "shooting" or self.thrown

    @property
    def improvised(self) -> bool:
        return (not self.weapon or "improvised" in self.item.tags) if self.item else self.thrown


def way_in(attacks: Iterable[OldDeed]) -> str | None:
    """Which way the target was moving at the last of these attacks that says."""
    return next((way for deed in reversed(list(attacks)) for way in WAYS if way in deed.figures), None)


def is_throw(kind: str) -> bool:
    return USES.get(kind) == ("thrown",)


def proper_weapon(item: Item | None, kind: str) -> Weapon | None:
    return item.weapon if item and item.weapon and item.weapon.use in USES.get(kind, ()) else None
