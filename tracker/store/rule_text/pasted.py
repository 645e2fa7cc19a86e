"""What was found in a rule text."""

from typing import Literal, TypeAlias

from tracker.rules.record import Record
from tracker.rules.west.data import Purchase
from tracker.rules.words import Label

Token: TypeAlias = Literal["nice", "damnit"]
TOKENS: tuple[Token, ...] = "nice", "damnit"


class PastedPurchase(Record, frozen=True):
    """`text` is all that follows the price. An effect that was not understood is "words"; `cap` is the text's own."""

    text: str
    purchase: Purchase


class PastedAction(Record, frozen=True):
    """`area` is empty if the heading names no roll. `about` is all the section's words but its purchases."""

    name: str
    area: str
    about: str
    lists: dict[Token, tuple[PastedPurchase, ...]]


class RuleText(Record, frozen=True):
    actions: tuple[PastedAction, ...]
    remarks: tuple[Label, ...]
