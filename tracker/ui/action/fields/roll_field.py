"""A roll: type the real dice, or press Roll, or say pass or fail."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from tracker.play.typed_dice import read_throw, write_throw
from tracker.rules.commands.dice import DIE_LETTERS
from tracker.rules.questions import Roll, Throw
from tracker.rules.record import replace
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.ui.action.fields.field import Field, FormButton, Host, caption, with_key
from tracker.ui.action.fields.figure_pad import PadButton
from tracker.ui.action.rows import paragraph
from tracker.ui.keys import ROLL, TYPE_DICE
from tracker.ui.widgets.builders import plain_tip, restyle, shortened
from tracker.ui.widgets.digits import DigitsEdit
from tracker.ui.widgets.layouts import row
from tracker.ui.widgets.theme import em, metrics
from tracker.wording import addends, number, sentence, signed_addends, words
from tracker.wording.i18n import tr

_REAL_DICE = 4, 6, 8, 10, 12, 20, 100
_SHORT_NOTE = 40
"""A longer note has a line of its own."""
_FEW = 4
"""So many successes take one click; more are under the ▾."""


def roll_name(roll: Roll) -> str:
    dice: Label = say("die", sides=roll.sides) if roll.count == 1 else say("dice", count=roll.count, sides=roll.sides)
    if roll.count == 1 and roll.sides not in _REAL_DICE:
        dice = f"1–{roll.sides}"
    added = roll.terms.total if roll.takes != "successes" else 0
    return f"{shortened(sentence(roll.label), 16)} {words(dice)}" + f" {number(added, signed=True)}" * bool(added)


def roll_terms(roll: Roll) -> str:
    return (addends if roll.takes == "successes" else signed_addends)(roll.terms) if roll.terms.terms else ""


class _DiceEdit(DigitsEdit):
    """Takes anything pasted. A typed letter is a key of the dialog's, unless it is the d of "2d10"."""

    count = 0

    def keeps(self, event: QKeyEvent) -> bool:
        if event.matches(QKeySequence.StandardKey.Paste):
            return True
        names_the_die = event.text().isalpha() and event.text().lower() in DIE_LETTERS
        return (names_the_die and self.in_mid_typing and self.text() == str(self.count)) or super().keeps(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalpha() and not self.keeps(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class RollField(Field[Roll]):
    """Once it is thrown, its buttons give way to the result."""

    inline = False

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.name, self._result, self._note = caption(parent, ""), caption(parent, "strong"), caption(parent)
        self._advice = paragraph(parent)
        self._frame, self.faces = QFrame(parent), _DiceEdit(".*", 4)
        self.faces.textEdited.connect(self._typed)
        self.pad = PadButton(self._frame, self._picked)
        self._inside = row(self.faces, self.pad, spacing=0.15)
        self._frame.setLayout(self._inside)
        self.roll = FormButton(parent, self._roll, tr("Roll"), key=ROLL)
        self.passes = FormButton(parent, partial(self._set, Throw(passed=True)), "✓", "small").named(tr("Pass"))
        self.fails = FormButton(parent, partial(self._set, Throw(passed=False)), "✗", "small").named(tr("Fail"))
        self.clear = FormButton(parent, partial(self._set, None), "×", "sign").named(tr("No roll"))
        self.few: list[FormButton] = []
        self._problem, self._typing = "", False

    @property
    def problem(self) -> str:
        return self._problem

    def stops(self) -> Sequence[QWidget]:
        return [self.faces, *(one for one in (self.passes, self.fails) if one in self.rows[0])]

    def reset(self) -> None:
        self._complain("")

    def show_question(self, question: Roll) -> None:
        self.question, throw, self.faces.count = question, question.throw, question.count
        if not self._typing and (throw or not self.problem):
            # A pool that has grown keeps the faces that were typed, for the GM to add the rest.
            self._show_throw(write_throw(throw or Throw(self.host.draft.too_few(question)), question))
        elif self.problem:
            self._read(self.faces.text())
        self._describe()
        self._offer_counts()
        self._result.say(words(question.result))
        note = words(question.note)
        is_long = len(note) > _SHORT_NOTE
        self._note.say("" if is_long else f"· {note}" if note and self._result.whole else note)
        self._advice.setText(note)
        self.passes.setChecked(bool(throw and throw.passed))
        self.fails.setChecked(bool(throw and throw.passed is False))
        is_real = throw is not None and bool(throw.faces) and self.host.draft.is_typed(question)
        verdicts = [self.passes, self.fails] if question.takes == "test" and not is_real else []
        said = [label for label in (self._result, self._note) if label.whole]
        after = [*verdicts, *said, self.clear] if throw else [self.roll, *verdicts, *said]
        self.rows = [[self.name, self._frame, *after]]
        if is_long and not (throw and question.takes == "sum"):
            self.rows.append([self._advice])

    def _offer_counts(self) -> None:
        roll = self.question
        offered = roll.takes == "successes" and roll.throw is None and self.host.draft.is_typed(roll)
        while offered and len(self.few) <= _FEW:
            count = len(self.few)
            self.few.append(FormButton(self._frame, partial(self._picked, count), str(count), "digit"))
            self._inside.insertWidget(count + 1, self.few[-1])
        for count, button in enumerate(self.few):
            button.setVisible(offered and count <= roll.count)

    def _roll(self) -> None:
        """Only the dice that are missing."""
        draft, roll = self.host.draft, self.question
        kept = draft.too_few(roll)
        self._set(Throw(kept + draft.table.throw(replace(roll, count=roll.count - len(kept))).faces))

    def _describe(self) -> None:
        roll, name, pool = self.question, roll_name(self.question), self.question.takes == "successes"
        is_typed = self.host.draft.is_typed(roll) or roll.spare
        hint = (tr("successes") if pool else "") if is_typed else tr("auto")
        self.name.say(name)
        self.name.setToolTip(plain_tip(roll_terms(roll)))
        self.faces.setAccessibleName(name)
        self.faces.setPlaceholderText(hint)
        width = metrics().horizontalAdvance(self.faces.text() or hint) + em(1.2)
        self.faces.setFixedWidth(min(max(width, em(3.4)), em(15)))
        tips = {
            "sum": tr("Type the faces, or their sum"),
            "successes": tr("Type the successes (−1 for a botch), or every face"),
        }
        tip = tips.get(roll.takes, tr("Type the die, or = and the total with its modifiers"))
        self.faces.setToolTip(plain_tip(with_key(tip, TYPE_DICE)))
        self.pad.title = f"{name}, {tr('successes')}" if pool else name
        self.pad.figures = range(roll.count + 1) if pool else range(roll.count, roll.count * roll.sides + 1)

    def _show_throw(self, text: str) -> None:
        self._complain("")
        if text != self.faces.text():
            self.faces.setText(text)
            self.faces.setCursorPosition(0)
            if self.faces.hasFocus():
                self.faces.setSelection(len(text), -len(text))  # Real dice replace the rolled.

    def _picked(self, figure: float) -> None:
        one_die = self.question.count == 1 and self.question.takes != "successes"
        self._set(Throw((int(figure),)) if one_die else Throw(total=int(figure)))

    def _set(self, throw: Throw | None) -> None:
        self._complain("")
        self.pick(throw)

    def _complain(self, problem: str) -> None:
        self._problem = problem
        restyle(self.faces, wrong=bool(problem))

    def _read(self, text: str) -> Throw | None:
        try:
            throw = read_throw(text, self.question)
        except TaktError as error:
            self._complain(sentence(error.reason))
            return None
        self._complain("")
        return throw

    def _typed(self, text: str) -> None:
        self._typing = True
        self.give(self._read(text))
        self._typing = False
