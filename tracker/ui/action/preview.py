"""What an action will come to: its figures with their terms, and its exact odds."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from tracker.rules.engine.outcome import Figure, Odds, Outcome
from tracker.ui.widgets.painted_panel import PaintedPanel
from tracker.ui.widgets.spans import GAP, Row, Span
from tracker.ui.widgets.theme import em
from tracker.wording import addends, number, sentence, words
from tracker.wording.i18n import tr

_LONGEST_VALUE = 14


def percent(chance: float) -> str:
    """Never rounds a real chance to nothing, or to a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def _figure_rows(figure: Figure) -> Iterator[Row]:
    value = number(figure.value, signed=figure.signed) if isinstance(figure.value, int | float) else words(figure.value)
    name, terms = sentence(figure.label), addends(figure.terms) if figure.terms.terms else ""
    if len(value) > _LONGEST_VALUE:
        yield [Span(name)]
        yield [Span(value, "prose", "text")]
    else:
        yield [Span(name, tip=f"{name}\n{terms}".strip()), GAP, Span(value, "strong")]
    if len(figure.terms.terms) > 1:
        yield [Span(terms, "prose")]


def _odds_rows(odds: Odds) -> Iterator[Row]:
    for label, chance in odds.chances:
        yield [Span(sentence(label), tip=sentence(label)), GAP, Span(percent(chance), "strong")]
    for label, chance in odds.bars:
        bar = Span(look="bar", tint="accent", filled=chance, width=7)
        yield [Span(sentence(label), "small", width=5.8), bar, GAP, Span(percent(chance), "small")]


class Preview(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.board = PaintedPanel()
        self.afterword: list[Row] = []
        self.setWidget(self.board)
        self.setWidgetResizable(True)
        self.setProperty("role", "bare")
        self.setAccessibleName(tr("What will happen"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(em(18.5))

    def show_outcome(self, outcome: Outcome) -> None:
        rows = [row for figure in outcome.figures.values() if figure.label for row in _figure_rows(figure)]
        if chances := [row for odds in outcome.odds for row in _odds_rows(odds())]:
            rows += [[Span(tr("Odds").upper(), "small", "accent")], *chances]
        self.board.show_rows(rows + self.afterword)
