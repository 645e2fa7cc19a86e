"""The dice box: any roll, made here or with real dice, written to the log."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from tracker.rules import limits
from tracker.rules.commands.dice import MOST_BONUS, MOST_DICE, MOST_SIDES, Dice, read_dice, roll_note
from tracker.rules.questions import Roll, Throw
from tracker.rules.words import say
from tracker.ui.action.fields.roll_field import read_faces
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import label, set_state, small_button
from tracker.ui.widgets.controls import Stepper, tick
from tracker.ui.widgets.digits import DigitsEdit
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, prose, row
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_QUICK = 4, 6, 8, 10, 12, 20, 100


def open_dice_box(controller: Controller) -> None:
    box = DiceBox(controller)
    box.present(46, 30, box.dice)


class DiceBox(Framed):
    """It stays open after a roll, to show the result and to roll again."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Dice box"), "")
        self.controller = controller
        self.dice, self.purpose = QLineEdit(), QLineEdit()
        self.own = controller.rules[controller.campaign.preset.games[0]].own_dice
        self._last = f"last_dice_{controller.fight.preset}"
        usual = words(Dice((self.own.sides,) * self.own.count).label), self.own.difficulty
        dice, difficulty = controller.property(self._last) or usual
        self.difficulty = Stepper(tr("Difficulty"), difficulty, (0, MOST_SIDES), lambda _: self._check())
        self.faces = DigitsEdit(r"([0-9]{0,6}[ ,;+]){0,200}[0-9]{0,6}", 22)
        self.secret = tick(tr("In secret: the players do not see it"), False)
        self.result_line, self.faces_line = prose(role="title"), prose()
        self._lay_out()
        self.dice.setMaxLength(limits.NAME_LETTERS)
        self.dice.setPlaceholderText(tr("such as 3d6+2"))
        self.dice.setText(dice)
        self.dice.selectAll()
        self.faces.setMaximumWidth(self.dice.maximumWidth())
        self.faces.setAlignment(self.dice.alignment())
        self.faces.setPlaceholderText(tr("leave empty to have Takt roll"))
        self.purpose.setMaxLength(limits.NAME_LETTERS)
        self._fresh = True
        for changed in (self.dice.textChanged, self.faces.textChanged):
            changed.connect(self._check)
        self.dice.textChanged.connect(self._touched)
        self.dice.textEdited.connect(self._add_up_other_dice)
        self._check()

    def _lay_out(self) -> None:
        quick = row(spacing=0.3)
        for sides in _QUICK:
            quick.addWidget(small_button(words(say("die", sides=sides)), partial(self._add_die, sides)))
        for by in (-1, 1):
            quick.addWidget(small_button(words(say("signed", amount=by)), partial(self._add_bonus, by)))
        form = QFormLayout()
        fields: dict[str, QWidget] = {
            tr("Dice"): self.dice,
            tr("Real dice show"): self.faces,
            tr("What for"): self.purpose,
        }
        for name, field in fields.items():
            field.setAccessibleName(name)
            form.addRow(label(name), field)
        form.insertRow(1, "", quick)
        form.insertRow(
            2, label(self.difficulty.name), row(self.difficulty, label(tr("0: add the dice up"), "muted"), None)
        )
        form.addRow("", self.secret)
        self.body.addLayout(form)
        self.setTabOrder(self.dice, self.difficulty.edit)
        self.body.addLayout(column(self.result_line, self.faces_line, None))

    def _read(self) -> Dice | None:
        """In a game of pools, a bare number is so many of its dice."""
        typed = self.dice.text().strip()
        return read_dice(f"{typed}d{self.own.sides}" if self.own.difficulty and typed.isdecimal() else typed)

    def _add_up_other_dice(self) -> None:
        """The game's difficulty is for its own dice."""
        dice = self._read()
        if dice and set(dice.sides) != {self.own.sides} and self.difficulty.value == self.own.difficulty:
            self.difficulty.show_value(0)
            self.difficulty.take(0)

    def _touched(self) -> None:
        self._fresh = False

    def _add_die(self, sides: int) -> None:
        """The first click starts a new handful, and later ones add to it."""
        held = None if self._fresh else self._read()
        self.dice.setText(words((held or Dice()).with_die(sides).label))
        self._touched()
        self._add_up_other_dice()

    def _add_bonus(self, by: int) -> None:
        if dice := self._read():
            self.dice.setText(words(Dice(dice.sides, dice.bonus + by).label))

    def _typed(self, dice: Dice) -> Throw | None:
        takes: Literal["sum", "successes"] = "successes" if self.difficulty.value else "sum"
        roll = Roll(id="", label="", count=len(dice.sides), sides=max(dice.sides), takes=takes, throw=None)
        return read_faces(self.faces.text(), roll)

    def _check(self) -> None:
        dice, problem = self._read(), ""
        if dice is None:
            problem = words(say("box.unreadable", dice=MOST_DICE, sides=MOST_SIDES, bonus=MOST_BONUS))
        elif (typed := self._typed(dice)) and not dice.allows(typed):
            problem = words(say("box.wrong_faces", dice=Dice(dice.sides).label))
        self.tell(problem, wrong=True)
        set_state(self.dice, "wrong", dice is None)
        set_state(self.faces, "wrong", bool(dice and problem))
        self.confirm_button.setEnabled(not problem)
        self.confirm_button.setText(tr("Log it · Enter") if dice and self._typed(dice) else tr("Roll · Enter"))

    def confirm(self) -> None:
        if dice := self._read():
            throw = self._typed(dice) or Throw(
                tuple(self.controller.table.dice.randint(1, sides) for sides in dice.sides)
            )
            note = roll_note(
                dice,
                throw,
                int(self.difficulty.value),
                self.purpose.text(),
                secret=self.secret.isChecked(),
                ones_cancel=self.own.ones_cancel and set(dice.sides) == {self.own.sides},
            )
            if self.controller.run(note):
                self.controller.setProperty(self._last, [self.dice.text(), int(self.difficulty.value)])
                self.result_line.setText(words(note.text))
                self.faces_line.setText("\n".join(map(sentence, note.details)))
                self.faces.clear()
                self._fresh = True
