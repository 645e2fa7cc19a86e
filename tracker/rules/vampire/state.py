"""What a Vampire character has done this turn, and what they keep from turn to turn of a fight."""

from typing import Literal, TypeAlias

from tracker.rules.items import Metres
from tracker.rules.record import Deed, Memory, Record

ActionKind: TypeAlias = Literal["first", "further", "celerity"]


class Acted(Record, Deed, frozen=True, tag="vampire.acted"):
    kind: ActionKind


class Waited(Record, Deed, frozen=True, tag="vampire.waited"):
    pass


class Quickened(Record, Deed, frozen=True, tag="vampire.quickened"):
    """Dots of Celerity turned into actions."""

    actions: int


class KeptCelerity(Record, Deed, frozen=True, tag="vampire.kept_celerity"):
    """What is left of Celerity's actions is kept for defences."""


class SpentBlood(Record, Deed, frozen=True, tag="vampire.spent_blood"):
    """Blood that counts towards the turn's limit."""

    points: int


class SpentWillpower(Record, Deed, frozen=True, tag="vampire.spent_willpower"):
    pass


class FedPotence(Record, Deed, frozen=True, tag="vampire.fed_potence"):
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


class Aim(Record, Memory, frozen=True, tag="vampire.aim"):
    """Turns of aiming at the last target."""

    turns: int = 0


class LastWeapon(Record, Memory, frozen=True, tag="vampire.weapon"):
    """An item's id, or the key of an unarmed attack."""

    key: str = ""


class Dazed(Record, Memory, frozen=True, tag="vampire.dazed"):
    """Odd and even turns are kept apart, so that someone dazed now can be dazed for the next turn too."""

    odd_turn: bool = False
    even_turn: bool = False
