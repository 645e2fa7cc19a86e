"""The shape of `resources/rules/vampire`."""

from typing import ClassVar, Literal, get_args

from tracker.rules.game_profile import GameProfile
from tracker.rules.items import DamageKind, Weapon
from tracker.rules.rulebook import GameRules, OwnDice, Rule, require_known
from tracker.rules.value_types import Count, Shift, Use
from tracker.rules.vampire.powers.parts import Clan, Difficulty, Discipline, PowerRule
from tracker.rules.vampire.profile import DECLARED
from tracker.rules.words import Text

VAMPIRE = "vampire"


class Skilled(Rule, frozen=True, kw_only=True):
    """A kind of attack or defence, which rolls Dexterity and this ability."""

    ability: str


class Unarmed(Rule, frozen=True, kw_only=True):
    weapon: Weapon


class HealthLevel(Rule, frozen=True, kw_only=True):
    penalty: Count


class Circumstance(Rule, frozen=True, kw_only=True):
    """What a called shot, cover or a side adds to an attack. `head` marks a shot whose bullet stays lethal."""

    dice: Shift = 0
    difficulty: Shift = 0
    damage: Shift = 0
    head: bool = False


class Manoeuvre(Rule, frozen=True, kw_only=True):
    """A special attack. An `armed` one takes a weapon's damage and, with no `ability` of its own, the weapon's too.

    `balance` is the difficulty of staying on one's feet, where its effect asks for that roll.
    """

    attribute: str = "dexterity"
    ability: str = ""
    armed: bool = False
    dice: Shift = 0
    difficulty: Shift = 0
    harms: bool = True
    damage: Shift = 0
    damage_kind: DamageKind = "bashing"
    effect: Literal["none", "clinch", "hold", "tackle", "knock_down", "disarm", "stake"] = "none"
    balance: Difficulty = 8


class Pace(Rule, frozen=True, kw_only=True):
    metres: Count
    per_dexterity: Count = 0


class Generation(Rule, frozen=True, kw_only=True):
    blood: Count
    per_turn: Count
    trait_most: Count = 5


class Provocation(Rule, frozen=True, kw_only=True):
    urge: Literal["frenzy", "rotschreck"] = "frenzy"
    difficulty: Difficulty = 6


class Heat(Rule, frozen=True, kw_only=True):
    """A kind of fire or sunlight: the `difficulty` of soaking it, and that of Rötschreck."""

    difficulty: Difficulty = 5
    fear: Difficulty = 5


class Extent(Rule, frozen=True, kw_only=True):
    """How much of a body burns."""

    levels: Count


class VampireRules(GameRules, frozen=True, kw_only=True):
    """`health` lists the boxes before the last, which incapacitates."""

    folder: ClassVar[str] = VAMPIRE
    declared: ClassVar[GameProfile] = DECLARED
    actions: dict[str, Rule]
    attacks: dict[str, Skilled]
    defences: dict[str, Skilled]
    unarmed: dict[str, Unarmed]
    manoeuvres: dict[str, Manoeuvre]
    health: dict[str, HealthLevel]
    called_shots: dict[str, Circumstance]
    covers: dict[str, Circumstance]
    sides: dict[str, Circumstance]
    paces: dict[str, Pace]
    generations: dict[str, Generation]
    ghouls: dict[str, Generation]
    powers: dict[str, PowerRule]
    disciplines: dict[str, Discipline]
    clans: dict[str, Clan]
    provocations: dict[str, Provocation]
    fires: dict[str, Heat]
    fire_sizes: dict[str, Extent]
    sunlights: dict[str, Heat]
    sun_sizes: dict[str, Extent]

    def __post_init__(self) -> None:
        for use in get_args(Use):
            require_known(use, self.attacks)
        for skilled in (*self.attacks.values(), *self.defences.values()):
            require_known(skilled.ability, self.traits)
        for manoeuvre in self.manoeuvres.values():
            require_known(manoeuvre.attribute, self.traits)
            require_known(manoeuvre.ability, ("", *self.traits))
        for power in self.powers.values():
            require_known(power.discipline, self.disciplines)
            for trait in (*power.roll.traits, *power.roll.versus) if power.roll else ():
                require_known(trait, self.traits)

    @property
    def own_dice(self) -> OwnDice:
        return OwnDice(5, 10, self.amount("difficulty"), ones_cancel=True)

    def names_for(self, field: Literal["clan", "powers"]) -> list[Text]:
        return [rule.name for rule in (self.clans if field == "clan" else self.disciplines).values()]
