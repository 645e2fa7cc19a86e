"""Lays a command's questions out under their headings. A field outlives redraws, so typing is never disturbed."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from tracker.rules.questions import Basket, Choice, Extras, Flag, Number, Question, Roll, Words
from tracker.ui.action.basket_field import BasketField
from tracker.ui.action.fields import (
    ButtonsField,
    ExtrasField,
    Field,
    FlagField,
    Hooks,
    ListField,
    NumberField,
    WordsField,
)
from tracker.ui.action.keys import HABITS
from tracker.ui.action.roll_field import RollField
from tracker.ui.widgets.builders import label, reserve_scroll_bar
from tracker.ui.widgets.theme import em
from tracker.wording import words

_MOST_BUTTONS = 14
_FIELDS: dict[type[Question], type[Field[Any]]] = {
    Number: NumberField, Words: WordsField, Flag: FlagField, Roll: RollField, Basket: BasketField, Extras: ExtrasField,
}  # fmt: skip


def _field_type(question: Question) -> type[Field[Any]]:
    if isinstance(question, Choice):
        return ButtonsField if question.keyed and len(question.options) <= _MOST_BUTTONS else ListField
    return _FIELDS[type(question)]


def _worth_showing(question: Question) -> bool:
    """A choice with nothing to choose is left out, unless it names a thing, such as the weapon or a reaction."""
    if not isinstance(question, Choice) or question.value is None:
        return True
    others = [option for option in question.options if option.id != question.value]
    if question.keyed:
        return bool(others) or question.id == "target"
    chosen_is_refused = any(option.refusal for option in question.options if option.id == question.value)
    return (
        chosen_is_refused or question.id.endswith(("item", "interrupt")) or not all(option.refusal for option in others)
    )


def _letters_later(question: Question) -> bool:
    """Purchases, targets and the like get their letters first, so that those are the same every time."""
    return not (isinstance(question, Basket | Extras) or question.id == "target" or (question.id, "") in HABITS)


def _align_rolls(rolls: list[RollField]) -> None:
    """Stands the dice of one section in a column."""
    widest = max((roll.name.fontMetrics().horizontalAdvance(roll.name.text()) for roll in rolls), default=0)
    for roll in rolls:
        roll.name.setFixedWidth(widest + 2)


class Form(QScrollArea):
    def __init__(self, hooks: Hooks) -> None:
        super().__init__()
        self.hooks = hooks
        self.fields: dict[str, Field[Any]] = {}
        self._sections: dict[str, list[Field[Any]]] = {}
        self._headings: dict[str, QLabel] = {}
        self.body = QWidget()
        self.setWidget(self.body)
        self.setProperty("role", "bare")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        reserve_scroll_bar(self)

    def clear(self) -> None:
        self.show_questions(())

    def show_questions(self, questions: tuple[Question, ...]) -> None:
        shown = [question for question in questions if _worth_showing(question)]
        old, self.fields, self._sections = self.fields, {}, {"": []}
        for question in shown:
            field = old.pop(question.id) if type(old.get(question.id)) is _field_type(question) else None
            if field is None:
                field = _field_type(question)(self.hooks)
                field.setParent(self.body)
            self.fields[question.id] = field
            self._sections.setdefault(words(question.section), []).append(field)
        for field in old.values():
            field.hide()
            field.deleteLater()
        self.hooks.keys.keep_only(set(self.fields))
        for question in sorted(shown, key=_letters_later):
            self.fields[question.id].show_question(question)
        rolls = [field for field in self.fields.values() if isinstance(field, RollField)]
        next_roll = next((roll for roll in rolls if roll.question.throw is None), None)
        for roll in rolls:
            roll.hint.setVisible(roll is next_roll)
        for before, after in pairwise([stop for field in self.in_order for stop in field.tab_stops()]):
            self.setTabOrder(before, after)
        self._place()

    @property
    def in_order(self) -> list[Field[Any]]:
        """The fields as they stand, which is not always as they were asked."""
        return [field for fields in self._sections.values() for field in fields]

    def reveal_section(self, question: str) -> None:
        """Scrolls to the end of a question's section, but not past the question."""
        if field := self.fields.get(question):
            for shown in (self._sections[words(field.question.section)][-1], field):
                self.ensureWidgetVisible(shown, 0, em(2))

    def problem(self) -> str:
        """Something typed that is no answer."""
        return next((field.problem for field in self.fields.values() if field.problem), "")

    def focus_on(self, question: str) -> None:
        if field := self.fields.get(question):
            if field.focusProxy():
                field.setFocus()
            if isinstance(field, NumberField):
                field.edit.selectAll()  # A dialog that is still opening gives focus without selecting.
            self.ensureVisible(0, field.y() + field.height(), 0, em(1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place()

    def _place(self) -> None:
        room, gap, top = self.viewport().width() - 4, em(0.45), 0
        previous: QWidget = self
        for title, heading in self._headings.items():
            heading.setVisible(title in self._sections)
        for title, fields in self._sections.items():
            if title:
                top = self._place_heading(title, top + gap if top else 0, room)
            x = line = 0
            _align_rolls([field for field in fields if isinstance(field, RollField)])
            beside: list[QWidget] = []
            for field in fields:
                field.show()
                if layout := field.layout():
                    layout.activate()
                width = round((room + gap) * field.share) - gap if field.share else min(field.sizeHint().width(), room)
                if x and (x + width > room + 1 or (field.share and not getattr(previous, "share", 0))):
                    x, top, line, beside = 0, top + line + gap, 0, []
                height = max(field.height_for(width), em(2.1))
                field.setGeometry(x, top, width, height)
                x, line = x + width + (gap if field.share else em(1.1)), max(line, height)
                beside += [] if field.share else [field]
                for neighbour in beside:
                    neighbour.move(neighbour.x(), top + (line - neighbour.height()) // 2)
                previous = field
            top += line + gap if fields else 0
        self.body.resize(room + 4, top)

    def _place_heading(self, title: str, top: int, room: int) -> int:
        if title not in self._headings:
            self._headings[title] = label(title, "heading")
            self._headings[title].setParent(self.body)
            self._headings[title].show()
        self._headings[title].setGeometry(0, top, room, em(1.3))
        return top + em(1.5)
