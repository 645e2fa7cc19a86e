"""The public view, put into blocks: the title, the purchases, the order and the party."""

from collections.abc import Sequence

from tracker.rules.character import Character
from tracker.rules.labels import out_label
from tracker.rules.questions import Basket, Offer
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.players_window import Choosing, PublicView, Seat
from tracker.rules.words import say, series
from tracker.ui.cards import gauges
from tracker.ui.cards.card_face import side_tint
from tracker.ui.players.board import Block
from tracker.ui.widgets.spans import GAP, Row, Span, width_of
from tracker.ui.widgets.theme import em
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

_MOST_SEATS, _MOST_FIREARMS = 14, 2


def title(view: PublicView, choosing: Choosing | None) -> list[Block]:
    active = next((seat.who.name for seat in view.order if seat.state == "active"), "")
    acting = words(say("does", who=choosing.who, what=choosing.action)) if choosing else active
    rows = [Span(sentence(view.heading), "prose", size=1.1)], [Span(acting, "strong", "accent", size=1.35), GAP]
    return [Block(rows)]


def purchases(basket: Basket) -> list[Block]:
    tint = "good" if basket.token == "nice" else "harm"
    left = tr("{token} · {left} left") if basket.left else tr("{token} · spent")
    heading = Span(left.format(token=words(basket.label), left=basket.left), "strong", tint)
    return [Block([[heading, GAP]], above=0.4), *(_offer(offer, tint) for offer in basket.offers)]


def _offer(offer: Offer, tint: str) -> Block:
    times = f"×{offer.bought} " if offer.bought > 1 else ""
    bought = [Span(f"{times}✓", "strong", tint)] if offer.bought else []
    row = Span(str(offer.price), "chip", tint), Span(width=0.1), Span(sentence(offer.label)), GAP, *bought
    return Block([row], f"{tint}_back" if offer.bought else "raised", tint if offer.bought else "", 0.15)


def order(seats: Sequence[Seat], room: int) -> list[Block]:
    """Of a crowd, those around whoever is acting."""
    active = next((index for index, seat in enumerate(seats) if seat.state == "active"), 0)
    first = max(min(active - 2, len(seats) - _MOST_SEATS), 0)
    shown = seats[first : first + _MOST_SEATS]
    blocks = [Block(_seat(seat, room), "accent_back" if seat.state == "active" else "", above=0.1) for seat in shown]
    if len(shown) < len(seats):
        blocks.append(Block([[Span(tr("{count} more").format(count=len(seats) - len(shown)), "small")]]))
    return blocks


def _seat(seat: Seat, room: int) -> list[Row]:
    """What is done and what is pending stand beside the name if they fit, and else under it, whole."""
    tint = {"active": "accent", "waiting": "text", "done": "muted", "out": "faint"}[seat.state]
    figure = "" if seat.figure is None else number(seat.figure)
    head = [
        Span(look="stripe", tint=side_tint(seat.side), width=0.2),
        Span(figure, "strong", tint, width=2),
        Span(seat.who.name, "strong" if seat.state == "active" else "text", tint),
        GAP,
    ]
    notes = [Span(words(series(seat.done)), "small")] if seat.done else []
    if seat.pending:
        notes.append(Span(tr("next: {actions}").format(actions=words(series(seat.pending))), "small", "calm"))
    if notes and width_of([*head, notes[0]]) <= room - em(0.5):
        head.append(notes.pop(0))
    return [head, *([replace(note, look="prose", width=2.8)] for note in notes)]


def member(
    rules: Rulebook, character: Character, counters: Sequence[gauges.Gauge], room: int, *, active: bool
) -> Block:
    names = [Span(gauge.name, "small") for gauge in counters]
    caption = max((width_of([name]) for name in names), default=0) / em(1)
    rest = room / em(1) - caption - 2.3
    rows: list[Row] = [(Span(character.name, "strong", "faint" if character.out else ""), GAP)]
    for name, gauge in zip(names, counters, strict=True):
        figure = Span(gauge.figure, "small", gauge.tint if gauge.value else "")
        rows.append((replace(name, width=caption), gauge.meter(rest), GAP, figure))
    for gun in gauges.firearms(character)[:_MOST_FIREARMS]:
        rows.append((Span(words(gun.name), "small", width=caption), gauges.rounds(gun), GAP))
    out = [Span(words(out_label(character)), "chip", "harm", size=0.92)] if character.out else []
    rows.append([*out, *(gauges.wound_chip(rules, wound) for wound in character.wounds)])
    return Block(rows, "panel", "accent" if active else "", 0.4, 0.35)
