"""What the fields of all questions share: their ties to the dialog, and a button that leaves it the arrows."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeAlias, TypeVar

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QWidget

from tracker.play.draft import Draft
from tracker.rules.questions import Answer, Option, Question
from tracker.ui.widgets.builders import keyed, restyle
from tracker.ui.widgets.text import ShortButton, ShortLabel
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

Q = TypeVar("Q", bound=Question)
Rows: TypeAlias = list[list[QWidget]]


class Host(Protocol):
    """What a field needs of its dialog."""

    draft: Draft

    def answer(self, question: str, answer: Answer | None) -> None:
        """None takes the old answer back."""

    def move_on(self) -> None: ...

    def settle(self) -> None:
        """Does the command, if nothing else is wanted."""

    def key_for(self, question: str, option: str = "") -> str: ...

    def brings_tokens(self, token: str) -> bool: ...


class FormButton(ShortButton):
    """Whether it is chosen follows the answers, and not the click. A dimmed one can still be pressed."""

    def __init__(
        self, parent: QWidget, press: Callable[[], object], text: str = "", role: str = "", key: str = ""
    ) -> None:
        super().__init__(role, press)
        self.setParent(parent)
        self.setCheckable(True)
        self.wear(text, key)

    def wear(self, text: str, key: str = "", tip: str = "", *, chosen: bool = False, dimmed: bool = False) -> None:
        self.say(keyed(text, key), with_key(tip or text, key))
        self.setAccessibleName(text)
        self.setChecked(chosen)
        restyle(self, dimmed=dimmed)

    def named(self, name: str) -> "FormButton":
        """For a button that shows only a sign."""
        self.say(self.whole, name)
        self.setAccessibleName(name)
        return self

    @property
    def dimmed(self) -> bool:
        return bool(self.property("dimmed"))

    def nextCheckState(self) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter stays the dialog's, whatever has the focus."""
        return False


def with_key(tip: str, key: str) -> str:
    first, newline, rest = tip.partition("\n")
    return f"{first} · {key}{newline}{rest}" if key else tip


def option_text(option: Option) -> str:
    about = words(option.refusal or option.note)
    if "(" in about:
        return f"{sentence(option.label)}: {about}"
    return sentence(option.label) + (f" ({about})" if about else "")


def caption(parent: QWidget, role: str = "muted") -> ShortLabel:
    label = ShortLabel(role=role)
    label.setParent(parent)
    return label


class Field(Generic[Q]):
    """The widgets of one question. It is kept when its question goes, and shows the next that has its id.

    The form places its `rows`. One that is `inline` shares its row with its neighbours.
    """

    question: Q
    inline = True
    is_an_offer = False
    """Whether it only offers to add something, and so gets no row of its own."""

    def __init__(self, host: Host, parent: QWidget) -> None:
        self.host, self.parent = host, parent
        self.rows: Rows = []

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
        """Forgets all that is no answer."""

    def give(self, answer: Answer | None) -> None:
        self.host.answer(self.question.id, answer)

    def pick(self, answer: Answer | None) -> None:
        """An answer given in one press, after which the GM types the next figure."""
        self.give(answer)
        self.host.move_on()

    @property
    def key(self) -> str:
        return self.host.key_for(self.question.id)

    @property
    def kind(self) -> str:
        """The question's id, without that of the step that it belongs to."""
        return self.question.id.rpartition(".")[2]

    def about(self, *more: str) -> str:
        """For a tooltip: the question, its note, and where its default is from."""
        question = self.question
        sources = {"": "", "remembered": tr("remembered"), "alike": tr("as for the others"), "map": tr("from the map")}
        return "\n".join(
            filter(None, (sentence(question.label), *more, words(question.note), sources[question.source]))
        )

    def holds(self, widget: QWidget) -> bool:
        return any(part is widget or part.isAncestorOf(widget) for row in self.rows for part in row)

    def text(self) -> str:
        return " ".join(part.text() for row in self.rows for part in row if isinstance(part, QLabel))

    def delete(self) -> None:
        """With all its widgets, also those in its lists."""
        for held in vars(self).values():
            many = held.values() if isinstance(held, dict) else held if isinstance(held, list) else [held]
            for widget in many:
                if isinstance(widget, QWidget) and widget.parentWidget() is self.parent:
                    widget.deleteLater()
