"""The shapes of rule data that every game uses, and the book that holds the effective rules."""

from collections.abc import Callable, Container, Iterable
from typing import Annotated, ClassVar, Literal, TypeAlias, TypeVar, cast

from msgspec import Meta

from tracker.rules.character import Character
from tracker.rules.game_profile import GameProfile
from tracker.rules.items import Armour, Item, Place, Size, Weapon
from tracker.rules.modifiers import NamedModifier
from tracker.rules.record import Record
from tracker.rules.value_types import ItemTag
from tracker.rules.words import Label, Origin, Term, Text

Height: TypeAlias = Literal["head", "upper", "lower"]


class Rule(Record, frozen=True, kw_only=True):
    """Anything in the rule data with a name and an origin. The reference lists each one."""

    name: Text
    origin: Origin = "text"
    about: Text | None = None

    @property
    def label(self) -> Label:
        return self.name

    def term(self, amount: float) -> Term:
        return Term(self.name, amount, self.origin)


class Amount(Rule, frozen=True, kw_only=True):
    """A figure that the GM may change. A starred one is a reading offered as a setting."""

    value: int
    low: int = -99
    high: int = 99
    star: bool = False

    def __post_init__(self) -> None:
        if not self.low <= self.value <= self.high:
            raise ValueError(f"Expected `int` {f'>= {self.low}' if self.value < self.low else f'<= {self.high}'}")

    @property
    def as_term(self) -> Term:
        return self.term(self.value)


class Switch(Rule, frozen=True, kw_only=True):
    """A rule that is on or off. A starred one is a reading offered as a setting."""

    value: bool
    star: bool = False


class Trait(Rule, frozen=True, kw_only=True):
    """A whole number on a sheet. A flag is 0 or 1, a choice is an index, and a counter changes in a fight.

    A `folded` one is shown only on the whole sheet. Of a game's `exclusive` flags, one at most is set.
    """

    kind: Literal["number", "counter", "flag", "choice"] = "number"
    group: Text
    short: Text | None = None
    default: int = 0
    low: int = 0
    high: int = 99
    choices: tuple[Text, ...] = ()
    folded: bool = False
    exclusive: bool = False

    def of(self, value: int) -> Term:
        return Term(self.name, value)


class Gear(Rule, frozen=True, kw_only=True):
    """A line of a weapon, armour or equipment table."""

    size: Size = "large"
    place: Place = "holster"
    weapon: Weapon | None = None
    armour: Armour | None = None
    tags: tuple[ItemTag, ...] = ()
    modifiers: dict[str, NamedModifier] = {}

    def item(self) -> Item:
        modifiers = tuple(modifier.carried() for modifier in self.modifiers.values() if modifier.in_force)
        return Item(self.name, self.size, self.place, self.weapon, self.armour, self.tags, modifiers=modifiers)


class Section(Record, frozen=True, kw_only=True):
    """The rule data in one folder of `resources/rules`. `notes` are rules that have no figure to change."""

    folder: ClassVar[str]
    declared: ClassVar[GameProfile] = GameProfile()
    name: Text
    amounts: dict[str, Amount] = {}
    switches: dict[str, Switch] = {}
    notes: dict[str, Rule] = {}

    def amount(self, key: str) -> int:
        return self.amounts[key].value

    def on(self, switch: str) -> bool:
        return self.switches[switch].value

    def contradictions(self) -> Iterable[tuple[str, Label]]:
        """Figures that disagree with each other: the path of each within the section, and the reason."""
        return ()


class OwnDice(Record, frozen=True):
    """The roll that a game makes most. With a `difficulty` its dice are counted as successes, and not added up."""

    count: int = 1
    sides: int = 20
    difficulty: int = 0
    ones_cancel: bool = False


class GameRules(Section, frozen=True, kw_only=True):
    """A section that is a game: it has a sheet, kept under its folder's name, gear and modifiers.

    A modifier changes one of its `figures` or traits. It may count one of its counters or `measures`, and may hold in
    only some `attack_kinds`.
    """

    traits: dict[str, Trait]
    gear: dict[str, Gear] = {}
    modifiers: dict[str, NamedModifier] = {}
    figures: dict[str, Rule] = {}
    measures: dict[str, Rule] = {}
    attack_kinds: dict[str, Rule] = {}

    @property
    def own_dice(self) -> OwnDice:
        return OwnDice()

    def names_for(self, field: Literal["clan", "powers"]) -> list[Text]:
        """What the game knows by name, to offer for this field of a sheet."""
        return []

    @property
    def modifiable(self) -> dict[str, Rule]:
        return self.figures | {key: trait for key, trait in self.traits.items() if trait.kind == "number"}

    def counted(self, rules: "Rulebook", character: Character, counter: str, trait: Callable[[str], int]) -> int:
        """A counter of the sheet. A game with `measures` works those out here, from each `trait` as it is now."""
        return character.trait(self.folder, counter)

    def trait_term(self, character: Character, trait: str) -> Term:
        return self.traits[trait].of(self.value(character, trait))

    def value(self, character: Character, trait: str) -> int:
        """A sheet that is older than a trait has the trait's default."""
        return character.sheets.get(self.folder, {}).get(trait, self.traits[trait].default)


class Part(Rule, frozen=True, kw_only=True):
    """A part of the body, how many faces of the location die it takes, and its `height`, by which cover hides it."""

    faces: Annotated[int, Meta(ge=0, le=100)]
    sided: bool = False
    vital: bool = False
    height: Height = "lower"


class WoundTag(Rule, frozen=True, kw_only=True):
    part: str
    forbids_loading: bool = False
    disables_hand: bool = False
    allows_climbing_over: bool = False

    def is_called(self, typed: str) -> bool:
        """In either language, and with or without the #."""
        return typed.casefold().lstrip("#") in (name.casefold().lstrip("#") for name in (self.name.en, self.name.ru))


class CommonRules(Section, frozen=True, kw_only=True):
    folder: ClassVar[str] = "common"
    parts: dict[str, Part]
    wound_tags: dict[str, WoundTag]
    markers: dict[str, Rule]

    def __post_init__(self) -> None:
        if not any(part.faces for part in self.parts.values()):
            raise ValueError("Expected `int` >= 1")
        for tag in self.wound_tags.values():
            require_known(tag.part, self.parts)


def require_known(name: str, known: Container[str]) -> None:
    """Refuses, on load, a reference to something that the rule data lacks."""
    if name not in known:
        raise ValueError(f"Invalid enum value {name!r}")


S = TypeVar("S", bound=Section)


class Rulebook:
    """The effective rules: `rules[CommonRules]`. A section is read when first wanted, so unused games cost nothing."""

    def __init__(self, read: Callable[[type[Section]], Section], edited: Iterable[str] = ()) -> None:
        self._read, self._edited = read, tuple(f"{path}/" for path in edited)
        self._sections: dict[type[Section], Section] = {}

    def __getitem__(self, section: type[S]) -> S:
        if section not in self._sections:
            self._sections[section] = self._read(section)
        return cast(S, self._sections[section])

    def is_edited(self, path: str) -> bool:
        """Whether the GM has added or changed the rule at a path, such as `west/modifiers/snap`."""
        return any(one.startswith(f"{path}/") or f"{path}/".startswith(one) for one in self._edited)
