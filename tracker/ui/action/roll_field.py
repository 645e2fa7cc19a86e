"""A roll: type the real dice, or press Roll, or say pass or fail."""

import re
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tracker.rules.engine.asking import fits
from tracker.rules.questions import Roll, Throw
from tracker.rules.words import say
from tracker.ui.action.fields import Field, Hooks
from tracker.ui.action.figure_pad import PadButton
from tracker.ui.widgets.builders import label, set_state, shortened, small_button
from tracker.ui.widgets.digits import DigitsEdit
from tracker.ui.widgets.theme import em, metrics
from tracker.wording import addends, number, sentence, signed_addends, words
from tracker.wording.i18n import tr


def read_faces(text: str, roll: Roll) -> Throw | None:
    """Faces with anything between them. A d10's 0 is 10; one figure for several dice is their sum or successes."""
    figures = [int(figure) for figure in re.findall(r"\d+", text)]
    if len(figures) == 1 and roll.count > 1:
        return Throw(total=figures[0])
    return Throw(tuple(figure or (10 if roll.sides == 10 else 0) for figure in figures)) if figures else None


class RollField(Field[Roll]):
    share = 1

    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.name, self.result, self.terms = label(), label(role="strong"), label(role="muted")
        self.terms.setWordWrap(True)
        self.faces, self.total = (
            DigitsEdit(r"([0-9]{0,3}[ ,;+]){0,130}[0-9]{0,3}", 4),
            DigitsEdit(r"[-−]?[0-9]{0,3}", 5.2),
        )
        self.roll = small_button(tr("Roll"), lambda: self._set(hooks.throw(self.question)))
        self.pad = PadButton(self._picked)
        self.hint = label(tr("Shift+R to type"), "muted")
        self.passes = small_button(tr("Pass"), partial(self._set, Throw(passed=True)))
        self.fails = small_button(tr("Fail"), partial(self._set, Throw(passed=False)))
        self.clear = small_button("×", partial(self._set, None))
        self.clear.setAccessibleName(tr("No roll"))
        self.clear.setToolTip(tr("No roll"))
        self._line = QHBoxLayout()
        self._line.setSpacing(em(0.3))
        controls = self.faces, self.total, self.pad, self.roll, self.passes, self.fails, self.clear
        for widget in (self.name, *controls, self.result, self.hint):
            self._line.addWidget(widget)
        self._line.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(1)
        column.addLayout(self._line)
        column.addWidget(self.terms)
        self.setFocusProxy(self.faces)
        self.faces.textEdited.connect(self._faces_typed)
        self.total.textEdited.connect(self._total_typed)
        self._typing = False

    def height_for(self, width: int) -> int:
        return self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()

    def show_question(self, question: Roll) -> None:
        self.question, throw, name = question, question.throw, sentence(question.label)
        pool = question.takes == "successes"
        dice = (
            say("die", sides=question.sides)
            if question.count == 1
            else say("dice", count=question.count, sides=question.sides)
        )
        modifier = "" if pool or not question.terms.total else " " + number(question.terms.total, signed=True)
        self.name.setText(f"{shortened(name, 15)}: {words(dice)}{modifier}")
        self.faces.setAccessibleName(f"{name}: {words(dice)}")
        self.faces.setToolTip(tr("Type the real dice here (Shift+R)"))
        self.faces.setPlaceholderText(tr("faces") if pool else words(dice))
        self.faces.setFixedWidth(em(min(max(question.count * 1.25 + 1.5, 4.4), 15)))
        self.total.setPlaceholderText(tr("successes") if pool else tr("or total"))
        self.total.setAccessibleName(f"{name}: {self.total.placeholderText()}")
        self.total.setFixedWidth(metrics().horizontalAdvance(self.total.placeholderText()) + em(1.8))
        self.total.setVisible(question.takes != "sum")
        # Tab after the last face goes on to the next roll, where a figure here would wipe the faces out.
        self.total.setFocusPolicy(Qt.FocusPolicy.ClickFocus if throw else Qt.FocusPolicy.StrongFocus)
        self.pad.title = f"{name}: {tr('successes') if pool else words(dice)}"
        self.pad.figures = (
            range(question.count + 1) if pool else range(question.count, question.count * question.sides + 1)
        )
        for verdict in (self.passes, self.fails):
            verdict.setVisible(question.takes == "test")
        self.clear.setVisible(throw is not None)
        self.result.setText(words(question.result))
        terms = addends(question.terms) if question.terms.terms else ""
        if terms and not pool:
            terms = tr("Modifier: {terms}").format(terms=signed_addends(question.terms))
        self.terms.setText("; ".join(filter(None, (terms, words(question.note)))))
        self.terms.setVisible(bool(self.terms.text()))
        if not self._typing and (throw or not self.problem):
            self._complain("")
            total = "" if throw is None or throw.total is None else str(throw.total)
            faces = ", " if question.count == 2 else " "  # "5 1" would read as 51.
            self.faces.setText(
                faces.join(map(str, throw.faces if throw else ())) or (total if question.takes == "sum" else "")
            )
            self.total.setText(total)
            self.faces.setCursorPosition(0)
            if self.faces.hasFocus():
                self.faces.setSelection(length := len(self.faces.text()), -length)  # Real dice replace the rolled.

    def _picked(self, figure: float) -> None:
        one_die = self.question.count == 1 and self.question.takes != "successes"
        self._set(Throw((int(figure),)) if one_die else Throw(total=int(figure)))

    def _set(self, throw: Throw | None) -> None:
        self._complain("")
        self.give(throw)

    def _complain(self, problem: str) -> None:
        self.problem = problem
        for edit in (self.faces, self.total):
            set_state(edit, "wrong", bool(problem and edit.text()))

    def _faces_typed(self, text: str) -> None:
        self.total.clear()
        self._typed(read_faces(text, self.question))

    def _total_typed(self, text: str) -> None:
        self.faces.clear()
        self._typed(Throw(total=int(text.replace("−", "-"))) if text.strip("-−") else None)

    def _typed(self, throw: Throw | None) -> None:
        roll = self.question
        wrong = throw is not None and not fits(throw, roll.count, roll.sides, roll.takes)
        problem = sentence(say("dice_do_not_fit", what=roll.label, dice=roll.count, sides=roll.sides))
        if roll.takes == "successes" and roll.count > 1:
            wanted = tr("{what}: type the faces of all {dice} dice with spaces between, or the number of successes")
            problem = wanted.format(what=sentence(roll.label), dice=roll.count)
        self._complain(problem * wrong)
        self._typing = True
        self.give(None if wrong else throw)
        self._typing = False
