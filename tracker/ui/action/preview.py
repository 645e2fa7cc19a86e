"""What an action will come to: its figures with their terms, and its exact odds."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.resolving.outcome import Figure, Odds, Outcome
from tracker.ui.action.form import DockedArea
from tracker.ui.widgets.ink import fill, text_width, write
from tracker.ui.widgets.theme import colour, em, font, metrics
from tracker.ui.widgets.tile import SMALL
from tracker.wording import addends, number, sentence, words
from tracker.wording.i18n import tr

_SCALE, _LINE, _GUTTER = 0.94, 1.3, 1.2
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class Cell(NamedTuple):
    """A figure takes half a line, and its terms the other half or the lines beneath. `bar` is a chance to draw."""

    name: str
    value: str
    terms: str = ""
    tint: str = "text"
    bar: float | None = None


def percent(chance: float) -> str:
    """Never rounds a real chance to nothing, or to a certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{chance:.0%}"


def _figure_cell(figure: Figure) -> Cell:
    value = number(figure.value, signed=figure.signed) if isinstance(figure.value, int | float) else words(figure.value)
    return Cell(sentence(figure.label), value, addends(figure.terms) if len(figure.terms.terms) > 1 else "")


def _odds_cells(odds: Odds) -> Iterator[Cell]:
    yield from (Cell(sentence(label), percent(chance), tint="accent") for label, chance in odds.chances)
    yield from (Cell(sentence(label), percent(chance), tint="muted", bar=chance) for label, chance in odds.bars)


class Board(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Cell] = []
        self._cells: list[tuple[Cell, QRect]] = []
        self._prose: list[tuple[str, QRect]] = []
        self._top = 0

    def text(self) -> str:
        return "\n".join(" ".join(filter(None, cell[:3])) for cell in self.rows)

    def arrange(self, room: int) -> int:
        """Figures with terms come first, so that the short ones can pair up; the odds start a line of their own."""
        self._cells, self._prose, self._top = [], [], em(0.4)
        figures = [cell for cell in self.rows if cell.tint == "text"]
        self._place(sorted(figures, key=lambda cell: not cell.terms), room)
        self._place([cell for cell in self.rows if cell.tint == "accent"], room)
        self._place_bars([cell for cell in self.rows if cell.bar is not None], room)
        self.resize(room, self._top if self.rows else 0)
        self.update()
        return self.height()

    def _place(self, cells: list[Cell], room: int) -> None:
        half, line, beside = (room - em(_GUTTER)) // 2, em(_LINE), False
        for cell in cells:
            needs = text_width(cell.name, _SCALE) + text_width(cell.value, _SCALE, bold=True) + em(0.5)
            if beside and needs <= half:
                self._cells.append((cell, QRect(room - half, self._top - line, half, line)))
                beside = False
                continue
            self._start_line(cell, needs, room)
            beside = needs <= half and not cell.terms

    def _start_line(self, cell: Cell, needs: int, room: int) -> None:
        """Terms stand beside their figure if they can, even where that moves its value to the left."""
        half, terms, top = (room - em(_GUTTER)) // 2, text_width(cell.terms, SMALL), self._top
        width = min(max(half, needs), room - terms - em(_GUTTER))
        self._top += em(_LINE)
        if cell.terms and width >= needs:
            self._cells.append((cell, QRect(0, top, width, em(_LINE))))
            self._prose.append((cell.terms, QRect(width + em(_GUTTER), top + 2, terms + 1, em(_LINE))))
            return
        too_long = needs > room
        place = QRect(0, top, half if needs <= half else room, em(_LINE))
        self._cells.append((cell._replace(value="") if too_long else cell, place))
        for text in filter(None, (cell.value if too_long else "", cell.terms)):
            self._wrap(text, room)

    def _place_bars(self, bars: list[Cell], room: int) -> None:
        widest = max((text_width(f"{cell.name} {cell.value}", SMALL, bold=True) for cell in bars), default=0)
        across = max(min(room // (widest + em(0.5)), len(bars)), 1)
        width, line = (room + em(0.5)) // across, em(_LINE)
        for index, cell in enumerate(bars):
            row, column = divmod(index, across)
            self._cells.append((cell, QRect(column * width, self._top + row * line, width - em(0.5), line)))
        self._top += line * -(-len(bars) // across)

    def _wrap(self, text: str, room: int) -> None:
        height = metrics(SMALL).boundingRect(0, 0, room, 0, _WRAPPED, text).height()
        self._prose.append((text, QRect(0, self._top, room, height)))
        self._top += height + 2

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            fill(painter, QRect(0, 0, self.width(), 1), "line")
            for cell, place in self._cells:
                scale = _SCALE if cell.bar is None else SMALL
                if cell.bar is not None:
                    for share, tint in ((1, "raised"), (cell.bar, "accent")):
                        fill(painter, QRect(place.x(), place.bottom() - 1, round(place.width() * share), 2), tint)
                write(painter, place, cell.name, "text" if cell.bar is None else "muted", scale)
                after = place if cell.bar is None else place.adjusted(text_width(cell.name + " ", scale), 0, em(1), 0)
                write(
                    painter,
                    after,
                    cell.value,
                    cell.tint,
                    scale,
                    bold=True,
                    align="right" if cell.bar is None else "left",
                )
            painter.setFont(font(SMALL))
            painter.setPen(colour("muted"))
            for text, place in self._prose:
                painter.drawText(place, _WRAPPED, text)


class Preview(DockedArea):
    def __init__(self, parent: QWidget) -> None:
        board = Board()
        super().__init__(parent, board)
        self.board = board
        self.setAccessibleName(tr("What will happen"))

    def show_outcome(self, outcome: Outcome) -> None:
        figures = [_figure_cell(figure) for figure in outcome.figures.values() if figure.label]
        self.board.rows = figures + [cell for odds in outcome.odds for cell in _odds_cells(odds())]
        self.setAccessibleDescription(self.board.text())
