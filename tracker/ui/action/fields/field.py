"""What the fields of all questions share: a row of words and controls that wraps, and their ties to the dialog."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Answer, Option, Question, Roll, Throw
from tracker.rules.words import Sum
from tracker.ui.keys import short
from tracker.ui.widgets.ink import text_width, write
from tracker.ui.widgets.theme import colour, em, font, metrics
from tracker.ui.widgets.tile import LINE, SMALL, Tile
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

Q = TypeVar("Q", bound=Question)
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class Host(Protocol):
    """What a field needs of its dialog."""

    def answer(self, question: str, answer: Answer | None) -> None:
        """None takes the old answer back."""

    def move_on(self) -> None: ...

    def key_for(self, question: str, option: str = "") -> str: ...

    def is_takts(self, question: str) -> bool: ...

    def is_typed(self, roll: Roll) -> bool: ...

    def explains(self, terms: Sum) -> bool:
        """Whether the preview shows these terms already."""

    def throw(self, roll: Roll) -> Throw: ...


class Caption(NamedTuple):
    """Words among the controls. Small ones that do not fit on the line are wrapped beneath it."""

    text: str
    tint: str = "text"
    scale: float = 1
    bold: bool = False
    least: int = 0


def aside(text: str, tint: str = "muted") -> Caption:
    return Caption(text, tint, SMALL)


def option_text(option: Option) -> str:
    about = words(option.refusal or option.note)
    if "(" in about:
        return f"{sentence(option.label)}: {about}"
    return sentence(option.label) + (f" ({about})" if about else "")


def width_of(part: Caption | QWidget) -> int:
    if isinstance(part, Caption):
        return max(text_width(part.text, part.scale, bold=part.bold), part.least)
    return part.wanted_width if isinstance(part, Tile) else part.width()


def tiles_for(tiles: list[Tile], count: int, make: Callable[[int], Tile]) -> list[Tile]:
    """So many tiles from a list that only grows."""
    tiles.extend(map(make, range(len(tiles), count)))
    return tiles[:count]


class Field(QWidget, Generic[Q]):
    """A field is kept when its question goes, and shows the next that has its id."""

    starts_a_line = False
    question: Q

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self.host = host
        self.parts: list[Caption | QWidget] = []
        self._captions: list[tuple[Caption, QRect]] = []
        self._arranged: object = None
        self._height = 0

    @property
    def problem(self) -> str:
        """Something typed that is no answer."""
        return ""

    def show_question(self, question: Q) -> None:
        raise NotImplementedError

    def stops(self) -> Sequence[QWidget]:
        """Where Up and Down stop."""
        raise NotImplementedError

    def press(self, option: str) -> None:
        """Does what the key of the question, or of one of its options, does."""
        self.stops()[0].setFocus()

    def turn(self, by: int) -> bool:
        """Does what Left or Right does, and says whether that is anything."""
        return False

    def reset(self) -> None:
        """Forgets what was typed and is no answer."""

    def give(self, answer: Answer | None) -> None:
        self.host.answer(self.question.id, answer)

    def pick(self, answer: Answer | None) -> None:
        """An answer given in one press, after which the GM types the next figure."""
        self.give(answer)
        self.host.move_on()

    def named(self) -> list[Caption]:
        key = short(self.host.key_for(self.question.id))
        return [Caption(sentence(self.question.label)), Caption(key, "accent", SMALL, bold=True)]

    def source(self) -> Caption:
        sources = {"": "", "remembered": tr("remembered"), "alike": tr("as for the others"), "map": tr("from the map")}
        return aside(sources[self.question.source], "calm")

    def text(self) -> str:
        return " ".join(part.text for part in self.parts if isinstance(part, Caption))

    def show_parts(self, *parts: Caption | QWidget | None) -> None:
        old, self.parts = self.parts, [part for part in parts if part and (isinstance(part, QWidget) or part.text)]
        for part in old:
            if isinstance(part, QWidget) and part not in self.parts:
                part.hide()

    def places(self) -> list[QRect]:
        controls = [part.geometry() for part in self.parts if isinstance(part, QWidget)]
        return controls + [place for _, place in self._captions]

    def wanted_width(self) -> int:
        return sum(map(width_of, self.parts)) + em(0.3) * (len(self.parts) - 1)

    def arrange(self, room: int) -> int:
        """Places the parts, and returns the height that they take."""
        widths = [min(width_of(part), room) for part in self.parts]
        if self._arranged == (self.parts, widths, room):
            return self._height
        self._arranged, self._captions = (self.parts, widths, room), []
        line, x, top, bottom = em(LINE), 0, 0, 0
        for part, width in zip(self.parts, widths, strict=True):
            place = QRect(x, top, width, line)
            if x and x + width > room:
                place = QRect(0, bottom + 2, width, line)
                if isinstance(part, Caption) and part.scale == SMALL:
                    place = metrics(SMALL).boundingRect(0, bottom + 1, room, 0, _WRAPPED, part.text)
                    place.setWidth(room)
            if isinstance(part, Caption):
                self._captions.append((part, place))
            else:
                part.setGeometry(place)
                part.show()
            x, top, bottom = place.right() + 1 + em(0.3), place.top(), place.bottom() + 1
        self._height = bottom
        self.update()
        return bottom

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for caption, place in self._captions:
                if caption.scale == SMALL and width_of(caption) > place.width():
                    painter.setFont(font(SMALL))
                    painter.setPen(colour(caption.tint))
                    painter.drawText(place, _WRAPPED, caption.text)
                else:
                    write(painter, place, caption.text, caption.tint, caption.scale, bold=caption.bold)
