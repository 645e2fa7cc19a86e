"""A roll: type the real dice, or press Roll, or say pass or fail."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Roll, Throw
from tracker.rules.resolving.asking import fits
from tracker.rules.words import say
from tracker.ui.action.fields.field import Caption, Field, Host, aside
from tracker.ui.action.fields.figure_pad import PadButton
from tracker.ui.widgets.builders import plain_tip, set_state, shortened
from tracker.ui.widgets.digits import DigitsEdit, read_number
from tracker.ui.widgets.ink import text_width
from tracker.ui.widgets.theme import em
from tracker.ui.widgets.tile import Face, Tile
from tracker.wording import addends, number, sentence, signed_addends, words
from tracker.wording.i18n import tr

_TOTAL = "="
_FEW = 4
"""So many successes take one click; more are under the ▾."""
_DICE = r"=?[-−]?[0-9]{0,3}|([0-9]{0,3}[ ,;+]){0,130}[0-9]{0,3}"


def read_faces(text: str, roll: Roll) -> Throw | None:
    """Faces with anything between them; a d10's 0 is 10. One figure for several dice is their sum or successes.

    After "=" stands a total with its modifiers. For a pool of one die, 0 and 1 are successes and the rest faces.
    """
    alone = read_number(text.removeprefix(_TOTAL).strip()) if not re.search("[,+]", text) else None
    if alone is not None:
        counted = roll.takes == "successes" and alone <= 1
        if text.startswith(_TOTAL) or roll.count > 1 or counted or alone < 0:
            return Throw(total=int(alone))
    figures = [int(figure) for figure in re.findall("[0-9]+", text)]
    return Throw(tuple(figure or (10 if roll.sides == 10 else 0) for figure in figures)) if figures else None


def _as_typed(throw: Throw | None, roll: Roll) -> str:
    if throw is None or throw.total is None:
        between = ", " if roll.count == 2 else " "  # "5 1" would read as 51.
        return between.join(map(str, throw.faces if throw else ()))
    return number(throw.total) if read_faces(str(throw.total), roll) == throw else _TOTAL + number(throw.total)


def _what_to_type(roll: Roll) -> str:
    if roll.takes == "successes" and roll.count > 1:
        wanted = tr("{what}: type the faces of all {dice} dice with spaces between, or the number of successes")
        return wanted.format(what=sentence(roll.label), dice=roll.count)
    return sentence(say("dice_do_not_fit", what=roll.label, dice=roll.count, sides=roll.sides))


def roll_name(roll: Roll) -> str:
    dice = say("die", sides=roll.sides) if roll.count == 1 else say("dice", count=roll.count, sides=roll.sides)
    added = roll.terms.total if roll.takes != "successes" else 0
    return f"{shortened(sentence(roll.label), 14)}: {words(dice)}" + f" {number(added, signed=True)}" * bool(added)


class RollField(Field[Roll]):
    starts_a_line = True

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.faces = DigitsEdit(_DICE, 4)
        self.faces.setParent(self)
        self.faces.textEdited.connect(self._typed)
        self.pad = PadButton(self, self._picked)
        self.roll = Tile(self, lambda: self._set(host.throw(self.question)), Face(tr("Roll")))
        self.passes = Tile(self, partial(self._set, Throw(passed=True)), Face("✓", tip=tr("Pass"), name=tr("Pass")))
        self.fails = Tile(self, partial(self._set, Throw(passed=False)), Face("✗", tip=tr("Fail"), name=tr("Fail")))
        self.clear = Tile(self, partial(self._set, None), Face("×", tip=tr("No roll"), name=tr("No roll")))
        self.few = [Tile(self, partial(self._picked, figure), Face(str(figure))) for figure in range(_FEW + 1)]
        for tile in (self.roll, self.passes, self.fails, self.clear, *self.few):
            tile.hide()
        self.name_width = 0
        self._problem, self._typing = "", False

    @property
    def problem(self) -> str:
        return self._problem

    def stops(self) -> Sequence[QWidget]:
        return [self.faces, *(tile for tile in (self.passes, self.fails) if tile in self.parts)]

    def reset(self) -> None:
        self._complain("")

    def show_question(self, question: Roll) -> None:
        self.question, throw, name = question, question.throw, roll_name(question)
        pool = question.takes == "successes"
        if not self._typing and (throw or not self.problem):
            self._show_throw(_as_typed(throw, question))
        elif self.problem:
            self._complain(_what_to_type(question))
        hint = (tr("successes") if pool else "") if self.host.is_typed(question) or question.spare else "Takt"
        self._describe(name, hint)
        self.pad.title = f"{name}, {tr('successes')}" if pool else name
        low, high = (0, question.count) if pool else (question.count, question.count * question.sides)
        self.pad.figures = range(low, high + 1)
        verdicts = (self.passes, self.fails) if question.takes == "test" else ()
        controls = (*verdicts, self.clear) if throw else (self.roll, *verdicts)
        result = Caption(words(question.result), bold=True)
        few = self.few[: high + 1] if pool and not throw and self.host.is_typed(question) else []
        caption = Caption(name, least=self.name_width)
        self.show_parts(caption, self.faces, *few, self.pad, *controls, result, self._terms())

    def _describe(self, name: str, hint: str) -> None:
        self.faces.setAccessibleName(name)
        self.faces.setPlaceholderText(hint)
        self.faces.setFixedWidth(min(max(text_width(self.faces.text() or hint) + em(1.8), em(3.8)), em(15)))
        tips = {
            "sum": tr("Type the faces, or their sum"),
            "successes": tr("Type the successes (−1 for a botch), or every face"),
        }
        tip = tips.get(self.question.takes, tr("Type the die, or = and the total with its modifiers"))
        self.faces.setToolTip(plain_tip(tip))

    def _terms(self) -> Caption:
        roll = self.question
        terms = (addends if roll.takes == "successes" else signed_addends)(roll.terms) if roll.terms.terms else ""
        if len(roll.terms.terms) > 1 and self.host.explains(roll.terms):
            terms = ""
        if terms and roll.takes != "successes" and isinstance(roll.result, int):
            # After the total, bare terms would read as still to be added.
            sign = "−" if terms.startswith("−") else "+"
            terms = f"= {number(roll.result - roll.terms.whole)} {sign} {terms.removeprefix(sign)}"
        return aside("; ".join(filter(None, (words(roll.note), terms))))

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
        set_state(self.faces, "wrong", bool(problem))

    def _typed(self, text: str) -> None:
        roll, throw = self.question, read_faces(text, self.question)
        wrong = throw is not None and not fits(throw, roll.count, roll.sides, roll.takes)
        self._complain(_what_to_type(roll) if wrong else "")
        self._typing = True
        self.give(None if wrong else throw)
        self._typing = False
