"""Where the focus goes in the action dialog, so that what the GM types next lands in the right field."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from tracker.play.draft import Draft
from tracker.rules.commands import Act
from tracker.rules.questions import Number, Question, Roll, Words
from tracker.ui.action.fields.choice_fields import ChoiceField
from tracker.ui.action.form import Form


class Cursor:
    """`rest` takes the focus when no field should."""

    def __init__(self, form: Form, rest: QWidget) -> None:
        self.form, self.rest = form, rest

    def start(self, draft: Draft) -> None:
        """To what the GM is likeliest to type first."""
        shown = [field.question for key, field in self.form.fields.items() if key not in self.form.folded]
        open_ones = [one for one in shown if one.id not in draft.answers]
        was_declared = draft.under_way and isinstance(draft.command, Act)
        leading = [one for one in open_ones if _leads(one, shown) and not was_declared]
        words = [one for one in open_ones if isinstance(one, Words)]
        wanted = [one for one in self.wanted(draft, optional_dice=True) if one in shown]
        rolls = [one for one in shown if isinstance(one, Roll)]
        # What is corrected is most often the last of the real dice.
        corrected = [one for one in reversed(rolls) if draft.request.then and one.throw and draft.is_typed(one)]
        self._to_first([*leading, *words, *wanted, *corrected, *rolls])

    def move_on(self, draft: Draft, *, reveal: bool = True) -> None:
        """To the next thing wanted, if there is one. Otherwise a figure typed now replaces the one in the field."""
        focused, field = self.rest.window().focusWidget(), self.form.focused
        if wanted := self.wanted(draft):
            self._go(wanted[0].id, reveal=reveal)
        elif field and isinstance(focused, QLineEdit) and focused.isVisible() and not isinstance(field.question, Words):
            focused.selectAll()
        elif not (focused and self.rest.isAncestorOf(focused) and focused.isVisible()):
            self.rest.setFocus()

    def leave_figures(self) -> None:
        """Once dice have fallen, a digit meant for a roll that is not needed after all must not change the metres."""
        if (field := self.form.focused) and isinstance(field.question, Number):
            self.rest.setFocus()

    def to_wanted(self, draft: Draft) -> bool:
        """For Tab: to the next thing wanted after the focused field, or before it; or else from roll to roll."""
        field, order = self.form.focused, [one.question.id for one in self.form.in_order]
        here = order.index(field.question.id) if field else -1
        later = [one for one in self.wanted(draft, optional_dice=True) if order.index(one.id) > here]
        ahead = later + [one for one in self.wanted(draft) if order.index(one.id) < here]
        if not ahead and field and isinstance(field.question, Roll):
            ahead = [one.question for one in self.form.in_order[here + 1 :] if isinstance(one.question, Roll)]
        if ahead:
            self.form.focus_on(ahead[0].id)
        return bool(ahead)

    def to_figure(self, draft: Draft) -> QWidget | None:
        """For a digit typed outside any field: to the first figure wanted."""
        figures = [one for one in self.wanted(draft, optional_dice=True) if isinstance(one, Number | Roll)]
        return self._to_first(figures) if figures else None

    def to_dice(self) -> None:
        """To the first roll that has no dice, or else to the first."""
        rolls = [field.question for field in self.form.in_order if isinstance(field.question, Roll)]
        self._to_first(sorted(rolls, key=lambda one: one.throw is not None))

    def step(self, by: int, before: Sequence[QWidget]) -> None:
        """To the next control, or the one before, whatever it is. `before` are those above the form."""
        stops, focused = [*before, *self.form.stops()], self.rest.window().focusWidget()
        here = stops.index(focused) if focused in stops else -1 if by > 0 else 0
        if stops:
            self.form.focus_stop(stops[(here + by) % len(stops)])

    def turn(self, by: int) -> None:
        """Left and Right go through the focused options; from any other field, through the form's first row of them."""
        field = self.form.focused
        if not (field and field.turn(by)):
            rows = [one for one in self.form.in_order if isinstance(one, ChoiceField) and one.question.keyed]
            for row in sorted(rows, key=lambda one: not one.question.unanswered)[:1]:
                row.turn(by)

    def wanted(self, draft: Draft, *, optional_dice: bool = False) -> list[Question]:
        """In the order in which the form is read."""
        wanted = {one.id for one in draft.wanted(optional_dice=optional_dice)}
        return [field.question for field in self.form.in_order if field.question.id in wanted]

    def _to_first(self, questions: Sequence[Question]) -> QWidget | None:
        first = next((one.id for one in questions if one.id in self.form.fields), None)
        if first is None:
            self.rest.setFocus()
            return None
        self._go(first)
        return self.form.fields[first].stops()[0]

    def _go(self, question: str, *, reveal: bool = True) -> None:
        """No option of a row takes the focus unasked: it would look chosen, and Space would press it."""
        field = self.form.fields[question]
        self.form.focus_stop(field.stops()[0], reveal=reveal)
        if isinstance(field, ChoiceField) and field.buttons:
            self.rest.setFocus()


def _leads(question: Question, shown: Sequence[Question]) -> bool:
    """Whether it is the figure at the top of the form, and neither the map nor memory has answered it."""
    return (question.part == "lead" or question is shown[0]) and isinstance(question, Number) and not question.source
