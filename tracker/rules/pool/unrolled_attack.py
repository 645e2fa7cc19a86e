"""An attack as a preset hands it to the table: who, with what, and what Takt knows already."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tracker.rules.character import Character
from tracker.rules.items import Item, Weapon
from tracker.rules.pool.weapon_types import is_throw, proper_weapon
from tracker.rules.record import Record
from tracker.rules.resolving.modifiers import Occasion
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.words import Label, Term

if TYPE_CHECKING:
    from tracker.rules.map.sight import Sighting


class Known(Record, frozen=True, kw_only=True):
    """What the fight so far says about the rows. None is a thing that only the GM can tell.

    `targets` counts this turn's different targets. `terms` are a preset's own additions, and `evasion` its own
    figure in place of the row for a moving target. `view` is how the map shows a target who is on the move.
    """

    pace: str | None = "still"
    awkward: bool = False
    aimed_turns: int = 0
    targets: int = 1
    target_moved: Metres | None = 0
    view: Sighting | None = None
    target_may_move: bool = False
    withdrew: bool = False
    one_defence_a_phase: bool = False
    evasion: tuple[Term, ...] | None = None
    terms: tuple[Term, ...] = ()


class Attempt(Record, frozen=True, kw_only=True):
    """A `harmless` attack is rolled only to see whether it has a success.

    `target` is for reading only, as a preset may have foreseen their declared deeds.
    """

    actor: int
    kind: str
    item: Item | None
    target: Character
    metres: Metres | None = None
    cover: Shelter = "none"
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

    @property
    def occasion(self) -> Occasion:
        return Occasion(target=self.target, metres=self.metres, cover=self.cover, item=self.item, attack=self.kind)
