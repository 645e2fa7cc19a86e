"""A modifier is data: the figure that it changes, by how much, and when. `resolving/modifiers.py` applies them."""

from typing import Literal

from tracker.rules.record import Record
from tracker.rules.value_types import Count, ItemTag, Metres, Posture, Severity, Shelter, Shift, Use
from tracker.rules.words import Origin, Text


class Condition(Record, frozen=True, kw_only=True):
    """What must be true of a character. Every part that is filled in must hold.

    `wound` is "any", "weapon_arm", a part of the body or a wound tag, and is at least of this `severity`. `counter` is
    a counter of the sheet or a measure of the game, and must be over `past`; with `each`, the modifier counts once for
    each full so many over it.
    """

    wound: str = ""
    severity: Severity = "light"
    counter: str = ""
    past: Count = 0
    each: Count = 0
    marker: str = ""
    posture: tuple[Posture, ...] = ()


class Band(Record, frozen=True, kw_only=True):
    """Distances to the target over `over` and up to `up_to`.

    With `ranges`, the modifier holds only within the weapon's range or beyond it, or counts once for each further
    range begun.
    """

    over: Metres | None = None
    up_to: Metres | None = None
    ranges: Literal["any", "within", "beyond", "each_further"] = "any"


class Modifier(Record, frozen=True, kw_only=True):
    """`figure` is one of a game's figures or traits. Every condition that is filled in must hold.

    One that is carried (by an item, a wound, a marker or a timed effect) may be for one `game`. It changes its bearer's
    own figure or, if it is `against` them, that of whoever makes them a target. A sum names it after what
    carries it, unless it is `called` something else.
    """

    figure: str
    amount: Shift
    actor: Condition | None = None
    target: Condition | None = None
    distance: Band | None = None
    cover: tuple[Shelter, ...] = ()
    uses: tuple[Use, ...] = ()
    weapon_tags: tuple[ItemTag, ...] = ()
    attacks: tuple[str, ...] = ()
    against: bool = False
    game: str = ""
    origin: Origin | None = None
    called: Text | None = None


class NamedModifier(Modifier, frozen=True, kw_only=True):
    """A modifier of the rule data, which the GM may switch off."""

    name: Text
    about: Text | None = None
    origin: Origin = "house"
    in_force: bool = True

    @property
    def label(self) -> Text:
        return self.name

    def carried(self) -> Modifier:
        """As an item keeps it: the item's name is then its name."""
        return Modifier(**{field: getattr(self, field) for field in Modifier.__struct_fields__})
