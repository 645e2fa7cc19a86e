"""The shape of the dice-pool rule data."""

from typing import ClassVar, Literal, TypeAlias

from tracker.rules.declaration import Declaration
from tracker.rules.items import Shift
from tracker.rules.pool.declaration import DECLARED
from tracker.rules.rulebook import GameRules, Rule, require_known

POOL = "pool"
PACES = ("still", "slow_walk", "walk", "run", "fast_run", "crawl")
"""The rows for the attacker's own movement, of which exactly one holds."""
Column: TypeAlias = Literal["melee", "shooting"]


class Row(Rule, frozen=True, kw_only=True):
    """A line of the table, with its dice in each column. The GM types the dice of a row that has neither."""

    melee: Shift | None = None
    shooting: Shift | None = None

    def dice(self, column: Column) -> int | None:
        return self.melee if column == "melee" else self.shooting


class AttackKind(Rule, frozen=True, kw_only=True):
    """The two traits that start the pool, and the column of the table that modifies it."""

    ability: str
    attribute: str
    column: Column


class PoolRules(GameRules, frozen=True, kw_only=True):
    folder: ClassVar[str] = POOL
    declared: ClassVar[Declaration] = DECLARED
    attacks: dict[str, AttackKind]
    actions: dict[str, Rule]
    rows: dict[str, Row]
    footnotes: dict[str, Rule]

    def __post_init__(self) -> None:
        for kind in self.attacks.values():
            require_known(kind.ability, self.traits)
            require_known(kind.attribute, self.traits)

    def amount(self, key: str) -> int:
        return self.amounts[key].value
