"""A character's counters, ammunition and wounds in little room: for compact cards, the order and the players."""

from tracker.rules.character import SEVERITIES, Character, Wound
from tracker.rules.items import Item
from tracker.rules.labels import carried_label, wound_label, wound_site
from tracker.rules.record import Record
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.ui.widgets.spans import Span
from tracker.wording import words

MOST_ROUND_PIPS = 8
_LEAST_PIP, _WIDEST_PIP, _LEAST_BAR = 0.42, 0.85, 1.2


class Gauge(Record, frozen=True):
    """A counter as a game shows it. `trait` is the one that − and + change.

    A track has `signs` instead, the names of its `boxes`, and a `note` after them.
    """

    name: str
    tint: str
    value: int
    most: int
    trait: str = ""
    signs: str | None = None
    boxes: tuple[str, ...] = ()
    note: str = ""

    @property
    def figure(self) -> str:
        return str(self.value) if self.signs is None else self.note

    @property
    def tip(self) -> str:
        if self.signs is not None:
            return " ".join(filter(None, (self.name, self.signs, self.note)))
        return f"{self.name} {self.value}/{self.most}" if self.most else f"{self.name} {self.value}"

    def meter(self, width: float) -> Span:
        """No wider than so many ems: pips while they can be counted, and else a bar."""
        if self.signs is not None:
            return Span(self.signs, "track", self.tint, total=self.most, width=min(width, self.most * 1.05))
        if self.most * _LEAST_PIP <= width:
            fitted = min(width, self.most * _WIDEST_PIP)
            return Span(look="pips", tint=self.tint, filled=self.value, total=self.most, width=fitted)
        return Span(look="bar", tint=self.tint, filled=min(self.value / self.most, 1), width=width)


def trait_gauge(game: GameRules, character: Character, key: str, tint: str, most: int = 0) -> Gauge:
    trait = game.traits[key]
    name = min(words(trait.name), words(trait.short or trait.name), key=len)
    return Gauge(name, tint, character.trait(game.folder, key), most, key)


def firearms(character: Character) -> list[Item]:
    """The weapons that hold rounds, those in hand first."""
    loaded = [item for item in character.items if item.weapon and item.weapon.capacity]
    return sorted(loaded, key=lambda item: not item.in_hand)


def rounds(item: Item) -> Span:
    left, capacity = (item.weapon.rounds, item.weapon.capacity) if item.weapon else (0, 0)
    tip = words(carried_label(item))
    if capacity > MOST_ROUND_PIPS:
        return Span(f"{left}/{capacity}", "small", "text" if left else "harm", tip=tip)
    return Span(look="pips", filled=left, total=capacity, tip=tip)


def wound_chip(rules: Rulebook, wound: Wound) -> Span:
    """Where it is, with a dot for each degree of severity. The tip has the whole words."""
    dots = " " + "•" * (SEVERITIES.index(wound.severity) + 1) if wound.part else ""
    text = words(wound_site(rules, wound, short=True)) + dots
    return Span(text, "chip", "harm", tip=words(wound_label(rules, wound)), size=0.92)
