"""A character's counters, ammunition and wounds in little room: for compact cards, the order and the players."""

from collections.abc import Callable, Sequence

from tracker.rules.character import SEVERITIES, Character, Wound
from tracker.rules.items import Item
from tracker.rules.labels import carried_label, wound_label, wound_site
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.ui.widgets.spans import GAP, Row, Span, width_of
from tracker.ui.widgets.theme import em
from tracker.wording import words

MOST_ROUND_PIPS = 8
_LEAST_PIP, _WIDEST_PIP, _LEAST_BAR = 0.42, 0.85, 1.2


class Gauge(Record, frozen=True):
    """A counter as a game shows it. `trait` is the one that − and + change; a track of boxes has `signs` instead."""

    name: str
    short: str
    tint: str
    value: int
    most: int
    trait: str = ""
    signs: str | None = None
    note: str = ""

    @property
    def figure(self) -> str:
        return str(self.value) if self.signs is None else self.note

    @property
    def tip(self) -> str:
        return f"{self.name} {self.value}/{self.most}" if self.signs is None else f"{self.name} {self.note}".strip()

    def meter(self, width: float) -> Span:
        """No wider than so many ems: pips while they can be counted, and else a bar."""
        if self.signs is not None:
            return Span(self.signs, "track", self.tint, total=self.most, width=min(width, self.most * 1.05))
        if self.most * _LEAST_PIP <= width:
            fitted = min(width, self.most * _WIDEST_PIP)
            return Span(look="pips", tint=self.tint, filled=self.value, total=self.most, width=fitted)
        return Span(look="bar", tint=self.tint, filled=min(self.value / self.most, 1), width=width)


def trait_gauge(game: GameRules, character: Character, key: str, short: str, tint: str, most: int) -> Gauge:
    trait = game.traits[key]
    name = min(words(trait.name), words(trait.short or trait.name), key=len)
    return Gauge(name, short, tint, character.trait(game.folder, key), most, key)


def side_by_side(
    gauges: Sequence[Gauge], width: int, press: Callable[[Gauge], Callable[[], object] | None] = lambda _: None
) -> list[Span]:
    """The first two gauges on one line of this many pixels."""
    pair = gauges[:2]
    row: list[Span] = []
    for index, gauge in enumerate(pair):
        figure = Span(gauge.figure, "strong", gauge.tint if gauge.value else "faint", press(gauge), gauge.tip, size=0.9)
        name = [Span(gauge.short, "small", press=press(gauge), tip=gauge.tip, size=0.95)] if gauge.signs is None else []
        left = width - (width_of(row) + em(0.3) if row else 0)
        share = left if index == len(pair) - 1 else left * (0.5 if gauge.signs is None else 0.56)
        room = (share - width_of([*name, replace(figure, width=0.9)])) / em(1) - 0.5
        meter = [replace(gauge.meter(room), press=press(gauge), tip=gauge.tip)] if room >= _LEAST_BAR else []
        row += *name, *meter, replace(figure, width=0.9)
    return row


def further_harm(gauges: Sequence[Gauge]) -> list[Span]:
    """Chips for the gauges that `side_by_side` has no room for, while they count against the character."""
    return [Span(f"{one.name} {one.value}", "chip", "harm") for one in gauges[2:] if one.tint == "harm" and one.value]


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


def rounds_in_hand(character: Character) -> list[Span]:
    return [replace(rounds(item), size=0.8) for item in firearms(character)[:1] if item.in_hand]


def wound_chip(rules: Rulebook, wound: Wound) -> Span:
    """Where it is, with a dot for each degree of severity. The tip has the whole words."""
    dots = " " + "•" * (SEVERITIES.index(wound.severity) + 1) if wound.part else ""
    text = words(wound_site(rules, wound, short=True)) + dots
    return Span(text, "chip", "harm", tip=words(wound_label(rules, wound)), size=0.92)


def with_how_out(name: Row, how: Span, width: int, *, may_wrap: bool) -> list[Row]:
    """The line of someone who is out; or two, where one would cut the name short."""
    line = *name, GAP, how
    return [(*name, GAP), (GAP, how)] if may_wrap and width_of(line) > width else [line]


def within(chips: Sequence[Span], width: int, lines: int, press: Callable[[], object] | None = None) -> Row:
    """As many chips as fit on so many lines, and then one that counts the rest and names them in its tip."""
    for kept in range(len(chips), -1, -1):
        rest = chips[kept:]
        tint = "harm" if any(chip.tint == "harm" for chip in rest) else ""
        more = Span(f"+{len(rest)}", "chip", tint, press, "\n".join(chip.tip or chip.text for chip in rest), size=0.92)
        row = [*chips[:kept], *([more] if rest else [])]
        if _lines_taken(row, width) <= lines:
            break
    return row


def _lines_taken(row: Row, width: int) -> int:
    lines, start = 1, 0
    for end in range(1, len(row)):
        if width_of(row[start : end + 1]) > width:
            lines, start = lines + 1, end
    return lines
