"""The parts that a power is made of in the rule data. No power has code of its own."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from tracker.rules.character import Character
from tracker.rules.items import DamageKind, Weapon
from tracker.rules.modifiers import Modifier, NamedModifier
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import GameRules, Rule
from tracker.rules.value_types import Count, Metres, Shift
from tracker.rules.words import Text

Difficulty: TypeAlias = Annotated[int, Meta(ge=2, le=10)]
State: TypeAlias = Literal[
    "none", "cloaked", "unseen", "blind", "dark", "fleeing", "frozen", "obeying", "night_sight", "keen_senses",
    "envenomed", "scaled",
]  # fmt: skip
"""Each is the kind of the marker that a power leaves."""
HIDDEN = ("cloaked", "unseen")
WIDEST: Metres = 500


class Named(Rule, frozen=True, kw_only=True):
    """What a sheet names in its own words. `also` has its other names, with commas between them."""

    also: Text | None = None


class Discipline(Named, frozen=True, kw_only=True):
    """A sheet that has a discipline and none of its paths has the first of them."""

    path_of: str = ""


class Clan(Named, frozen=True, kw_only=True):
    frenzy: Shift = 0
    sun_levels: Count = 0
    bright_dice: Shift = 0


class PowerRoll(Record, frozen=True, kw_only=True):
    """The user's roll, the target's to resist, or each attacker's to dare.

    The other one's `versus` traits, where there are any, add up to the difficulty.
    """

    by: Literal["user", "target", "attacker"] = "user"
    first: str = "willpower"
    second: str = ""
    difficulty: Difficulty = 6
    versus_first: str = ""
    versus_second: str = ""
    spares_mortals: bool = False
    botch_costs_willpower: bool = False

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.first, self.second)))

    @property
    def versus(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.versus_first, self.versus_second)))


class PowerModifier(NamedModifier, frozen=True, kw_only=True):
    each_success: bool = False
    on_attackers: bool = False


class Flames(Record, frozen=True, kw_only=True):
    """`difficulty` is that of soaking them, and `fear` that of Rötschreck."""

    levels: Count = 1
    difficulty: Difficulty = 5
    fear: Difficulty = 5


class Summons(Record, frozen=True, kw_only=True):
    """A fighter for each success, with the power's weapon, the user's soak, and the dots as Strength and Dexterity."""

    called: Text | None = None
    boxes: Annotated[int, Meta(ge=1, le=20)] = 4


class PowerRule(Rule, frozen=True, kw_only=True):
    """`damage` and what it `drains` are for each success. Its `state` takes so many successes as are `needed`.

    `shows` is all that onlookers learn of it, and `judge` what is left to the GM.
    """

    discipline: str
    level: Annotated[int, Meta(ge=1, le=10)] = 1
    blood: Count = 0
    willpower: Count = 0
    takes: Literal["action", "turn", "nothing"] = "action"
    roll: PowerRoll | None = None
    aim: Literal["self", "target", "area"] = "self"
    reach: Literal["sight", "any", "touch", "hold"] = "sight"
    metres: Metres = 0
    metres_each_success: bool = False
    width: Annotated[float, Meta(ge=0.5, le=WIDEST)] = 3
    doubles: bool = False
    not_on_elders: bool = False
    lasts: Literal["scene", "turn", "gaze", "hit"] = "scene"
    state: State = "none"
    needed: Annotated[int, Meta(ge=1, le=20)] = 1
    modifiers: dict[str, PowerModifier] = {}
    weapon: Weapon | None = None
    damage: Count = 0
    damage_kind: DamageKind = "lethal"
    kills_mortals: bool = False
    drains: Literal["none", "spent", "taken", "destroyed"] = "none"
    fire: Flames | None = None
    summons: Summons | None = None
    shows: Text | None = None
    judge: Text | None = None

    @property
    def daunts(self) -> bool:
        return self.roll is not None and self.roll.by == "attacker"

    def width_at(self, successes: int) -> Metres:
        return min(self.width * 2.0 ** (successes - 1) if self.doubles else self.width, WIDEST)

    def modifiers_on(self, game: GameRules, bearer: Character, successes: int) -> tuple[Modifier, ...]:
        """As the bearer carries them. None takes a trait below 0.

        One that enters another's sums goes by its own name, which does not tell them the power's.
        """
        carried = []
        for one in self.modifiers.values():
            least = -game.value(bearer, one.figure) if one.figure in game.traits and not one.on_attackers else -99
            amount = min(max(one.amount * (successes if one.each_success else 1), least), 99)
            if one.in_force and amount:
                called = one.name if one.on_attackers or self.aim != "self" else None
                modifier = replace(one.carried(), amount=amount, against=one.on_attackers, called=called)
                carried.append(replace(modifier, game=game.folder))
        return tuple(carried)
