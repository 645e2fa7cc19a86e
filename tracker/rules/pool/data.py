"""The shape of the dice-pool rule data."""

from collections.abc import Callable
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta

from tracker.rules.character import Character
from tracker.rules.game_profile import GameProfile
from tracker.rules.harm.wound_sum import harm
from tracker.rules.pool.profile import DECLARED
from tracker.rules.rulebook import GameRules, OwnDice, Rule, Rulebook, require_known
from tracker.rules.value_types import Shift

POOL = "pool"
PACES = ("still", "slow_walk", "walk", "run", "fast_run", "crawl")
"""The rows for the attacker's own movement, of which exactly one holds."""
PRINTED_ROWS = (
    *PACES, "prone", "squatting", "attacker_unseen", "awkward", "penalty_token", "aimed", "target_unseen",
    "several_targets", "called_shot", "burst", "withdrew", "close", "optimal", "beyond", "target_still",
    "target_squatting", "target_prone", "target_moving", "size", "cover", "helpless", "quality", "improvised",
    "lighting",
)  # fmt: skip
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


class WeaponType(Rule, frozen=True, kw_only=True):
    """`rate` is how many targets a turn it can attack. The trait with its key is a character's rating for it."""

    rate: Annotated[int, Meta(ge=1, le=9)] = 1


class PoolRules(GameRules, frozen=True, kw_only=True):
    folder: ClassVar[str] = POOL
    declared: ClassVar[GameProfile] = DECLARED
    attacks: dict[str, AttackKind]
    weapon_types: dict[str, WeaponType]
    actions: dict[str, Rule]
    rows: dict[str, Row]
    footnotes: dict[str, Rule]

    def __post_init__(self) -> None:
        for kind in self.attacks.values():
            require_known(kind.ability, self.traits)
            require_known(kind.attribute, self.traits)

    def counted(self, rules: Rulebook, character: Character, counter: str, trait: Callable[[str], int]) -> int:
        return harm(rules, character) if counter == "harm" else super().counted(rules, character, counter, trait)

    @property
    def own_dice(self) -> OwnDice:
        return OwnDice(5, self.amount("die"), self.amount("success_from"))
