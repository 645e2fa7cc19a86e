"""What a Vampire character has done this turn, and what they keep from turn to turn of a fight."""

from typing import Literal, TypeAlias

from tracker.rules.character import Marker, Slot
from tracker.rules.map.records import Obstacle
from tracker.rules.record import Deed, Memory, Record
from tracker.rules.value_types import Metres

ActionKind: TypeAlias = Literal["first", "further", "celerity"]
GripKind: TypeAlias = Literal["clinch", "hold"]


class Acted(Record, Deed, frozen=True, tag="vampire.acted"):
    kind: ActionKind


class Waited(Record, Deed, frozen=True, tag="vampire.waited"):
    pass


class Quickened(Record, Deed, frozen=True, tag="vampire.quickened"):
    """Dots of Celerity turned into actions."""

    actions: int


class RolledCelerity(Record, Deed, frozen=True, tag="vampire.rolled_celerity"):
    """The dots of Celerity that were left have been rolled as dice, and can no longer become actions."""


class KeptCelerity(Record, Deed, frozen=True, tag="vampire.kept_celerity"):
    """What is left of Celerity's actions is kept for defences."""


class SpentBlood(Record, Deed, frozen=True, tag="vampire.spent_blood"):
    """Blood that counts towards the turn's limit."""

    points: int


class SpentWillpower(Record, Deed, frozen=True, tag="vampire.spent_willpower"):
    pass


class FedPotence(Record, Deed, frozen=True, tag="vampire.fed_potence"):
    pass


class Rested(Record, Deed, frozen=True, tag="vampire.rested"):
    """The turn has gone on healing."""


class Drank(Record, Deed, frozen=True, tag="vampire.drank"):
    points: int


class MasteredFear(Record, Deed, frozen=True, tag="vampire.mastered_fear"):
    """A Willpower point has bought this turn from Rötschreck."""


class Attacked(Record, Deed, frozen=True, tag="vampire.attacked"):
    target: int
    close: bool


class FailedToAbort(Record, Deed, frozen=True, tag="vampire.failed_to_abort"):
    pass


class Moved(Record, Deed, frozen=True, tag="vampire.moved"):
    metres: Metres


class Fired(Record, Deed, frozen=True, tag="vampire.fired"):
    item: int


class Aimed(Record, Deed, frozen=True, tag="vampire.aimed"):
    pass


class Defended(Record, Deed, frozen=True, tag="vampire.defended"):
    """A declared defence that has met an attack."""


class TookShare(Record, Deed, frozen=True, tag="vampire.took_share"):
    """The dice that one of several actions took from the smallest of their pools."""

    dice: int
    smallest: int


class HurtMeanwhile(Record, Deed, frozen=True, tag="vampire.hurt_meanwhile"):
    """A wound simultaneous with the next action after `actions_taken`, and the `penalty` before it."""

    actions_taken: int
    penalty: int


class Dared(Record, Deed, frozen=True, tag="vampire.dared"):
    """The roll to attack someone who daunts attackers has been passed."""

    target: int


class Burned(Record, Deed, frozen=True, tag="vampire.burned"):
    by: Literal["fire", "sunlight"]


class LastWeapon(Record, Memory, frozen=True, tag="vampire.weapon"):
    """An item's id, or the key of an unarmed attack."""

    key: str = ""


class Dazed(Record, Memory, frozen=True, tag="vampire.dazed"):
    """Odd and even turns are kept apart, so that someone dazed now can be dazed for the next turn too."""

    odd_turn: bool = False
    even_turn: bool = False


class Grip(Record, Memory, frozen=True, tag="vampire.grip"):
    """Whom the character holds, and `since` which turn."""

    target: int = 0
    kind: GripKind = "hold"
    since: int = 0


class Tackled(Record, Memory, frozen=True, tag="vampire.tackled"):
    """Whom the character last tackled, and in which turn."""

    target: int = 0
    turn: int = 0


class Unbalanced(Record, Memory, frozen=True, tag="vampire.unbalanced"):
    """The turn in which someone who stayed up under a tackle is still off balance."""

    turn: int = 0


class Urge(Record, frozen=True):
    """A frenzy or Rötschreck that `rules` the character, or that their `successes` hold off until the turn `due`."""

    rules: bool = False
    difficulty: int = 0
    successes: int = 0
    due: int = 0


class Beast(Record, Memory, frozen=True, tag="vampire.beast"):
    frenzy: Urge = Urge()
    rotschreck: Urge = Urge()


class Befalls(Record, Deed, frozen=True, tag="vampire.befalls"):
    """What is to happen once all who are tied `at` a moment have acted.

    That is a marker, a fall, the loss of the item with this id, the Beast taking over, or an area on the map.
    """

    marker: Marker | None = None
    falls: bool = False
    drops: int = 0
    beast: Beast | None = None
    area: Obstacle | None = None
    at: Slot | None = None


class LastCheck(Record, Memory, frozen=True, tag="vampire.last_check"):
    traits: tuple[str, ...] = ()


class Seized(Record, Memory, frozen=True, tag="vampire.seized"):
    """All who have taken hold of the character in this fight. Their own `Grip` says whether they still hold on."""

    by: tuple[int, ...] = ()
