"""A command's questions as fields. A field outlives redraws, so typing is never disturbed and opening is quick."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QScrollArea, QWidget

from tracker.rules.questions import TARGET, Basket, Choice, Extras, Flag, Number, Question, Roll, Words
from tracker.ui.action.fields.basket_field import BasketField
from tracker.ui.action.fields.choice_fields import ButtonsField, ExtrasField, FlagField, ListField, options_on_show
from tracker.ui.action.fields.field import Field, Host
from tracker.ui.action.fields.roll_field import RollField, roll_name
from tracker.ui.action.fields.typed_fields import NumberField, WordsField
from tracker.ui.action.form_layout import FormLayout
from tracker.ui.widgets.ink import text_width, write
from tracker.ui.widgets.theme import em
from tracker.wording import words

_MOST_BUTTONS = 14
_MOST_KEPT = 150
_FIELDS: dict[type[Question], type[Field[Any]]] = {
    Number: NumberField, Words: WordsField, Flag: FlagField, Roll: RollField, Basket: BasketField, Extras: ExtrasField,
}  # fmt: skip


def _field_type(question: Question) -> type[Field[Any]]:
    if isinstance(question, Choice):
        return ButtonsField if question.keyed and len(options_on_show(question)) <= _MOST_BUTTONS else ListField
    return _FIELDS[type(question)]


def worth_showing(question: Question) -> bool:
    """A choice with nothing to choose is left out, unless it names a thing, such as the weapon or a reaction."""
    if not isinstance(question, Choice):
        return True
    if not question.options or question.value is None:
        return bool(question.options)
    others = [option for option in question.options if option.id != question.value]
    if question.keyed:
        return bool(others) or question.id == TARGET
    chosen_is_refused = any(option.refusal for option in question.options if option.id == question.value)
    return (
        chosen_is_refused or question.id.endswith(("item", "interrupt")) or not all(option.refusal for option in others)
    )


class DockedArea(QScrollArea):
    """Scrolls only when it must, and leaves the arrows to the dialog."""

    def __init__(self, parent: QWidget, content: QWidget) -> None:
        super().__init__(parent)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setProperty("role", "docked")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class _Body(QWidget):
    headings: Sequence[tuple[str, QRect]] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for title, place in self.headings:
                write(painter, place, title.upper(), "muted", 0.8, bold=True)


class Form(DockedArea):
    def __init__(self, host: Host, parent: QWidget) -> None:
        body = _Body()
        super().__init__(parent, body)
        self.body, self.host = body, host
        self.fields: dict[str, Field[Any]] = {}
        self.in_order: list[Field[Any]] = []
        self._kept: dict[tuple[str, type], Field[Any]] = {}

    def start_afresh(self) -> None:
        for field in self.fields.values():
            field.reset()
        self.verticalScrollBar().setValue(0)

    def show_questions(self, questions: Sequence[Question]) -> None:
        old, self.fields = self.fields, {question.id: self._field_for(question) for question in questions}
        for field in set(old.values()) - set(self.fields.values()):
            field.reset()
            field.hide()
        self._align_rolls(questions)
        for question in questions:
            self.fields[question.id].show_question(question)
        if len(self._kept) > _MOST_KEPT + len(self.fields):
            for field in set(self._kept.values()) - set(self.fields.values()):
                field.deleteLater()
            self._kept = {(key, type(field)): field for key, field in self.fields.items()}

    def arrange(self, width: int, height: int) -> None:
        """A form that is too tall gives up the lists of tokens that nobody has, then Takt's own, then its headings."""
        sections: dict[str, list[Field[Any]]] = {"": []}
        for field in self.fields.values():
            sections.setdefault(words(field.question.section), []).append(field)
        baskets = [field for field in self.fields.values() if isinstance(field, BasketField)]
        idle = [basket for basket in baskets if basket.idle]
        spent = [basket for basket in baskets if basket.idle or self.host.is_takts(basket.question.id)]
        for shut, headed in (([], True), (idle, True), (spent, True), (spent, False)):
            for basket in baskets:
                basket.shut = basket in shut
            layout = FormLayout(sections, width, headed=headed)
            if layout.height - em(0.3) <= height:
                break
        if layout.headings != self.body.headings:
            self.body.headings = layout.headings
            self.body.update()
        self.in_order = layout.order
        self.body.resize(width, layout.height - em(0.3))
        for field in self.in_order:
            field.show()

    def stops(self) -> list[QWidget]:
        return [stop for field in self.in_order for stop in field.stops()]

    def problem(self) -> str:
        return next((field.problem for field in self.fields.values() if field.problem), "")

    @property
    def focused(self) -> Field[Any] | None:
        widget = self.window().focusWidget()
        return next((field for field in self.fields.values() if widget and field.isAncestorOf(widget)), None)

    def focus_on(self, question: str) -> None:
        if (field := self.fields.get(question)) and field.stops():
            self.focus_stop(field.stops()[0])

    def focus_stop(self, stop: QWidget, *, reveal: bool = True) -> None:
        stop.setFocus()
        if isinstance(stop, QLineEdit):
            stop.setSelection(len(stop.text()), -len(stop.text()))
        if reveal:
            self.reveal(stop)

    def reveal(self, widget: QWidget) -> None:
        if self.body.isAncestorOf(widget):
            top = widget.mapTo(self.body, QPoint()).y()
            self.ensureVisible(0, top + widget.height() // 2, 0, widget.height() // 2 + em(1.5))

    def _field_for(self, question: Question) -> Field[Any]:
        kind = _field_type(question)
        if (question.id, kind) not in self._kept:
            self._kept[question.id, kind] = kind(self.host, self.body)
        return self._kept[question.id, kind]

    def _align_rolls(self, questions: Sequence[Question]) -> None:
        """Stands the dice of one section in a column."""
        rolls = [question for question in questions if isinstance(question, Roll)]
        widest: dict[str, int] = {}
        for roll in rolls:
            widest[words(roll.section)] = max(widest.get(words(roll.section), 0), text_width(roll_name(roll)))
        for roll in rolls:
            if isinstance(field := self.fields[roll.id], RollField):
                field.name_width = widest[words(roll.section)]
