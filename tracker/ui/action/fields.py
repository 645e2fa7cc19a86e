"""A widget for each plain kind of question."""

import re
from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLineEdit, QPushButton, QWidget

from tracker.rules.questions import Answer, Choice, Extras, Flag, Number, Option, Question, Roll, Throw, Words
from tracker.ui.action.figure_pad import PadButton
from tracker.ui.action.keys import BOTTOM_ROW, TOP_ROW, Keys
from tracker.ui.widgets.builders import (
    button,
    keyed,
    label,
    no_mnemonic,
    plain_tip,
    pop_up,
    set_state,
    shortened,
    small_button,
)
from tracker.ui.widgets.digits import DigitsEdit
from tracker.ui.widgets.theme import colour, em, metrics
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

Q = TypeVar("Q", bound=Question)
_ROUND_FIGURES = (*range(11), 12, 15, 20, 25, 30, 40, 50, 75, 100)


class Hooks(NamedTuple):
    """What a field needs of its dialog. An answer of None takes the old one back."""

    answer: Callable[[str, Answer | None], None]
    throw: Callable[[Roll], Throw]
    keys: Keys
    move_on: Callable[[], None]


class Field(QWidget, Generic[Q]):
    """`share` is the part of the form's width that the field takes; 0 is as much as it needs."""

    share: float = 0
    question: Q

    def __init__(self, hooks: Hooks) -> None:
        super().__init__()
        self.hooks = hooks
        self.problem = ""

    def show_question(self, question: Q) -> None:
        raise NotImplementedError

    def height_for(self, width: int) -> int:
        return self.sizeHint().height()

    def tab_stops(self) -> list[QWidget]:
        parts = self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [part for part in parts if part.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def give(self, answer: Answer | None) -> None:
        self.hooks.answer(self.question.id, answer)

    def row(self, *widgets: QWidget) -> QHBoxLayout:
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(em(0.3))
        for widget in widgets:
            row.addWidget(widget)
        return row


class NumberField(Field[Number]):
    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.name, self.note = label(), label(role="muted")
        self.edit = DigitsEdit(r"[-−+]?[0-9]{0,4}([.,][0-9]{0,2})?", 3.7)
        self.less, self.more = small_button("−", partial(self._step, -1)), small_button("+", partial(self._step, 1))
        self.less.setAutoRepeat(True)
        self.more.setAutoRepeat(True)
        self.pad = PadButton(self._set)
        self.row(self.name, self.less, self.edit, self.more, self.pad, self.note)
        self.setFocusProxy(self.edit)
        self.edit.textEdited.connect(self._typed)
        self._typing = False

    def show_question(self, question: Number) -> None:
        self.question, name = question, sentence(question.label)
        key = {"nice": "N", "damnit": "D"}.get(question.id, "")
        if key:
            self.hooks.keys.bind(key, self.edit.setFocus)
        self.name.setText(keyed(name, key))
        self.note.setText(words(question.note))
        self.edit.setAccessibleName(name)
        self.less.setAccessibleName(tr("{counter}: one less").format(counter=name))
        self.more.setAccessibleName(tr("{counter}: one more").format(counter=name))
        figures = {*question.stops[:6], *_ROUND_FIGURES} if question.stops or question.unanswered else set()
        self.pad.title, self.pad.figures = name, sorted(one for one in figures if question.low <= one <= question.high)
        self.pad.setVisible(bool(self.pad.figures) and question.fractional)
        shown = "" if question.value is None else number(question.value)
        self.edit.setPlaceholderText(shown)
        if not self._typing and not self.problem and self.edit.text() != shown:
            self.edit.setText(shown)
            if self.edit.hasFocus():
                self.edit.selectAll()

    def _typed(self, text: str) -> None:
        if self.question.high <= 0 and text[:1] in tuple("123456789"):
            self.edit.setText(text := f"−{text}")  # At a table a penalty is said without its sign.
        value = float(text.replace(",", ".").replace("−", "-")) if re.search(r"\d", text) else None
        broken = value is not None and not self.question.fractional and not value.is_integer()
        self.problem = tr("{what}: a whole number, please").format(what=sentence(self.question.label)) * broken
        set_state(self.edit, "wrong", broken)
        self._typing = True
        self.give(int(value) if value is not None and value.is_integer() else value)
        self._typing = False

    def _step(self, by: int) -> None:
        self._set(self.question.stepped(by))

    def _set(self, value: float) -> None:
        self.problem = ""
        set_state(self.edit, "wrong", False)
        self.give(value)


class WordsField(Field[Words]):
    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.name, self.edit = label(), QLineEdit()
        self.edit.setFixedWidth(em(18))
        self.row(self.name, self.edit)
        self.setFocusProxy(self.edit)
        self.edit.textEdited.connect(self.give)

    def show_question(self, question: Words) -> None:
        self.question = question
        self.name.setText(sentence(question.label))
        self.edit.setAccessibleName(self.name.text())
        if self.edit.text() != question.value:
            self.edit.setText(question.value)


class FlagField(Field[Flag]):
    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.box, self.note = QCheckBox(), label(role="muted")
        self.row(self.box, self.note)
        self.setFocusProxy(self.box)
        self.box.clicked.connect(self.give)

    def show_question(self, question: Flag) -> None:
        self.question = question
        key = self.hooks.keys.assign(question.id, "", BOTTOM_ROW, self.box.click)
        self.box.setText(no_mnemonic(keyed(sentence(question.label), key)))
        self.box.setChecked(question.value)
        self.box.setToolTip(plain_tip(sentence(question.refusal)))
        self.note.setText(words(question.refusal or question.note))


def option_text(option: Option) -> str:
    aside = words(option.refusal or option.note)
    return sentence(option.label) + (f" ({aside})" if aside else "")


class ListField(Field[Choice]):
    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.name, self.box = label(), QComboBox()
        self.box.setMaxVisibleItems(20)
        self.row(self.name, self.box)
        self.setFocusProxy(self.box)
        self.box.activated.connect(self._chosen)
        self._options: tuple[Option, ...] = ()

    def _chosen(self, index: int) -> None:
        self.give(self._options[index].id)

    def show_question(self, question: Choice) -> None:
        self.question, box = question, self.box
        key = (
            self.hooks.keys.assign(question.id, "", BOTTOM_ROW, self._next_option) if len(question.options) > 1 else ""
        )
        self.name.setText(keyed(sentence(question.label), key))
        box.setAccessibleName(sentence(question.label))
        if question.options != self._options:
            self._options = question.options
            box.clear()
            box.addItems([option_text(option) for option in question.options])
            for index, option in enumerate(question.options):
                if option.refusal:
                    box.setItemData(index, colour("faint"), Qt.ItemDataRole.ForegroundRole)
            box.view().setMinimumWidth(min(box.view().sizeHintForColumn(0) + em(3), em(45)))
        box.setCurrentIndex(next((i for i, option in enumerate(question.options) if option.id == question.value), -1))
        box.setFixedWidth(min(max(metrics().horizontalAdvance(box.currentText()), em(4)) + em(3), em(28)))

    def _next_option(self) -> None:
        now = self.box.currentIndex() + 1
        if following := [option for option in self._options[now:] + self._options[:now] if not option.refusal]:
            self.give(following[0].id)


class ButtonsField(Field[Choice]):
    """A keyed choice: its options stand in rows, each with its letter."""

    share = 1

    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.name = label()
        self.name.setParent(self)
        self.buttons: list[QPushButton] = []

    def _pick(self, index: int) -> None:
        self.give(self.question.options[index].id)
        self.hooks.move_on()

    def show_question(self, question: Choice) -> None:
        self.question = question
        self.name.setText(sentence(question.label))
        while len(self.buttons) < len(question.options):
            self.buttons.append(small_button("", partial(self._pick, len(self.buttons))))
            self.buttons[-1].setParent(self)
            self.buttons[-1].setCheckable(True)
        for index, widget in enumerate(self.buttons):
            widget.setVisible(index < len(question.options))
        for index, (widget, option) in enumerate(zip(self.buttons, question.options, strict=False)):
            key = self.hooks.keys.assign(question.id, option.id, TOP_ROW, partial(self._pick, index))
            widget.setText(no_mnemonic(keyed(shortened(option_text(option), 30), key)))
            widget.setToolTip(plain_tip(option_text(option)))
            widget.setChecked(option.id == question.value)
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus if key else Qt.FocusPolicy.TabFocus)
            set_state(widget, "dimmed", bool(option.refusal))

    def height_for(self, width: int) -> int:
        line, gap = self.buttons[0].sizeHint().height(), em(0.3)
        indent = self.name.sizeHint().width() + gap * 2
        self.name.setGeometry(0, 0, indent, line)
        x, y = indent, 0
        for widget in self.buttons[: len(self.question.options)]:
            needs = min(widget.sizeHint().width(), width - indent)
            if x + needs > width:
                x, y = indent, y + line + gap
            widget.setGeometry(x, y, needs, line)
            x += needs + gap
        return y + line


class ExtrasField(Field[Extras]):
    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.add, self.drop = button("", self._offer, "small"), button(tr("Take one back…"), self._withdraw, "small")
        self.row(self.add, self.drop)
        self.setFocusProxy(self.add)

    def show_question(self, question: Extras) -> None:
        self.question = question
        key = self.hooks.keys.assign(question.id, "", "V", self._offer)
        self.add.setText(no_mnemonic(keyed("+ " + sentence(question.label), key)))
        self.drop.setVisible(bool(question.value))

    def _offer(self) -> None:
        chosen = self.question.value
        serial = max((int(entry.partition("#")[2]) for entry in chosen), default=0) + 1
        options = self.question.options
        entries = [(option_text(one), partial(self.give, (*chosen, f"{one.id}#{serial}"))) for one in options]
        pop_up(self, entries, self.add)

    def _withdraw(self) -> None:
        chosen, names = self.question.value, {option.id: sentence(option.label) for option in self.question.options}
        entries = [
            (f"{index + 1}. {names[entry.partition('#')[0]]}", partial(self.give, chosen[:index] + chosen[index + 1 :]))
            for index, entry in enumerate(chosen)
        ]
        pop_up(self, entries, self.drop)
