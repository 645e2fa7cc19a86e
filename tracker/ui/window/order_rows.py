"""A row of the initiative list, as spans: roomy while the list has the height for it, and denser when it has not."""

import re

from PySide6.QtCore import QRect

from tracker.campaign import Campaign
from tracker.rules.labels import marker_label
from tracker.rules.record import Record, replace
from tracker.rules.turn.initiative_rows import Line
from tracker.ui.cards import gauges
from tracker.ui.cards.game_panel import gauges_of
from tracker.ui.widgets.spans import GAP, Row, Span, cut, lay_out, width_of
from tracker.ui.widgets.theme import em
from tracker.wording import words

FIGURE_WIDTH = 2.3


class Style(Record, frozen=True):
    """`status_lines` of 0 puts the status beside the name, unless the wounds leave their line free.

    `wound_lines` of 0 leaves out wounds and counters too.
    """

    status_lines: int
    wound_lines: int
    padding: float
    leading: float


PLAIN = Style(2, 0, 0.5, 1.45), Style(2, 0, 0.2, 1.3), Style(1, 0, 0.25, 1.3), Style(0, 0, 0.2, 1.35)
DETAILED = Style(2, 3, 0.4, 1.45), Style(1, 2, 0.2, 1.3), Style(0, 2, 0.1, 1.24), Style(0, 1, 0.08, 1.24)
CROWD = {False: PLAIN[2], True: DETAILED[3]}


class Drawn(Record, frozen=True):
    """The places are relative to the row's corner."""

    spans: list[tuple[Span, QRect]]
    height: int


def status_lines(status: str, room: int) -> list[str]:
    """One line, or two, so that a long action does not hide its target. A figure stays with its unit."""
    first, breaks = status, [space.start() for space in re.finditer(r"(?<!\d) | (?!\w)", status)]
    while breaks and width_of([Span(first, "small")]) > room:
        first = status[: breaks.pop()]
    return list(filter(None, (first, status.removeprefix(first).strip())))


def draw(campaign: Campaign, line: Line, figure: Span, status: Span, style: Style, width: int) -> Drawn:
    area = QRect(em(0.5), em(style.padding), width - em(0.9), 0)
    condition: list[Row] = []
    if style.wound_lines and line.state != "out":
        counters = gauges_of(campaign.rules, campaign.preset, line.character)
        wounds = [gauges.wound_chip(campaign.rules, wound) for wound in line.character.wounds]
        markers = [Span(words(marker_label(one)), "chip", "accent", size=0.92) for one in line.character.markers]
        chips = [*wounds, *gauges.further_harm(counters), *markers]
        condition += gauges.side_by_side(counters, area.width()), gauges.within(chips, area.width(), style.wound_lines)
        if not chips:
            style = replace(style, status_lines=style.status_lines or 1)
    spans, height = lay_out([*_heading(line, figure, status, style, area.width()), *condition], area, style.leading)
    return Drawn(spans, height + 2 * em(style.padding))


def _heading(line: Line, figure: Span, status: Span, style: Style, room: int) -> list[Row]:
    name = Span(line.character.name, "strong", "faint" if line.state in ("done", "out") else "")
    if line.state == "out":
        return gauges.with_how_out(
            (Span(width=0.2), replace(name, look="text")), status, room, may_wrap=bool(style.status_lines)
        )
    if not style.status_lines:
        left = room - width_of((figure, name, GAP)) - em(0.3)
        return [(figure, name, GAP, *([cut(status, left)] if left > em(6) or cut(status, left) == status else []))]
    rounds = gauges.rounds_in_hand(line.character) if style.wound_lines else []
    indent = Span(width=FIGURE_WIDTH)
    texts = status_lines(status.text, room - width_of((indent, GAP)) - em(0.3))
    lines = texts if len(texts) <= style.status_lines else [status.text]
    return [(figure, name, GAP, *rounds), *((indent, replace(status, text=text), GAP) for text in lines)]
