"""The fields that are typed into: a number, and words."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Number, Words
from tracker.ui.action.fields.field import Field, Host, aside
from tracker.ui.action.fields.figure_pad import PadButton
from tracker.ui.widgets.controls import Stepper
from tracker.ui.widgets.digits import TypingEdit
from tracker.ui.widgets.theme import em
from tracker.wording import number, sentence, words

_ROUND_FIGURES = (*range(11), 12, 15, 20, 25, 30, 40, 50, 75, 100)


class _AnswerStepper(Stepper):
    """An empty field takes the answer back, and the rules word what is out of range."""

    def take(self, value: float | None) -> None:
        in_range = value is not None and self.limits.low <= value <= self.limits.high
        self.complain(self.stuck(value) if in_range else "")
        self.changed(value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class NumberField(Field[Number]):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.stepper = _AnswerStepper("", None, (0, 0), self._typed)
        self.stepper.setParent(self)
        self.edit, self.less, self.more = self.stepper.edit, self.stepper.less, self.stepper.more
        self.pad = PadButton(self, self.pick)
        self._typing = False

    @property
    def problem(self) -> str:
        return self.stepper.problem

    def stops(self) -> Sequence[QWidget]:
        return [self.edit]

    def reset(self) -> None:
        self.stepper.complain("")

    def show_question(self, question: Number) -> None:
        self.question = question
        self.stepper.offer(question)
        if not self._typing and not (self.problem and question.value != int(question.value or 0)):
            self.stepper.show_value(question.value)
        self.edit.setPlaceholderText("" if question.value is None else number(question.value))
        figures = {*question.stops[:6], *_ROUND_FIGURES} if question.fractional else set()
        self.pad.title = self.stepper.name
        self.pad.figures = sorted(one for one in figures if question.low <= one <= question.high)
        pad = self.pad if self.pad.figures else None
        self.show_parts(*self.named(), self.stepper, pad, self.source(), aside(words(question.note)))

    def drop_note(self) -> None:
        """For where a neighbour shows the note."""
        self.show_parts(*self.named(), self.stepper)

    def _typed(self, value: float | None) -> None:
        self._typing = True
        self.give(value)
        self._typing = False


class WordsField(Field[Words]):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.edit = TypingEdit(self)
        self.edit.setFixedWidth(em(18))
        self.edit.setProperty("role", "digits")
        self.edit.textEdited.connect(self.give)

    def stops(self) -> Sequence[QWidget]:
        return [self.edit]

    def show_question(self, question: Words) -> None:
        self.question = question
        self.edit.setAccessibleName(sentence(question.label))
        if self.edit.text() != question.value:
            self.edit.setText(question.value)
        self.show_parts(*self.named(), self.edit, aside(words(question.note)))
