"""The dice box: any roll, made here or with real dice, written to the log."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from tracker.play.typed_dice import read_throw
from tracker.rules import limits
from tracker.rules.commands.dice import MOST_BONUS, MOST_DICE, MOST_SIDES, Dice, WantedRoll, read_wanted_roll, roll_note
from tracker.rules.questions import Roll, Throw
from tracker.rules.words import Sum, Term, say
from tracker.store.errors import TaktError
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import label, restyle, small_button
from tracker.ui.widgets.controls import Stepper, tick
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
        self._difficulty_is_set = False
        self._last = f"last_dice_{controller.fight.preset}"
        usual = words(Dice((self.own.sides,) * self.own.count).label), self.own.difficulty
        dice, difficulty = controller.property(self._last) or usual
        self._pool_difficulty = (difficulty or self.own.difficulty) if self.own.difficulty else 0
        self.difficulty = Stepper(tr("Difficulty"), difficulty, (0, MOST_SIDES), self._set_difficulty)
        self.faces = QLineEdit()
        self.secret = tick(tr("In secret: the players do not see it"), True)
        self.result_line, self.faces_line = prose(role="title"), prose()
        self._lay_out()
        self.dice.setMaxLength(limits.NAME_LETTERS)
        self.dice.setPlaceholderText(tr("such as 3d6+2"))
        self.dice.setText(dice)
        self.dice.selectAll()
        self.faces.setPlaceholderText(tr("leave empty to have Takt roll"))
        self.purpose.setMaxLength(limits.NAME_LETTERS)
        self._fresh = True
        for changed in (self.dice.textChanged, self.faces.textChanged):
            changed.connect(self._check)
        self.dice.textChanged.connect(self._touched)
        self.dice.textEdited.connect(self._follow_the_dice)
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

    def _wanted(self) -> WantedRoll | None:
        return read_wanted_roll(self.dice.text(), self.own.sides if self.own.difficulty else 0)

    def _read(self) -> Dice | None:
        wanted = self._wanted()
        return wanted.dice if wanted else None

    def _set_difficulty(self, _: float) -> None:
        self._difficulty_is_set = True
        self._check()

    def _follow_the_dice(self) -> None:
        """The game's difficulty is for a plain pool of its own dice. Others are added up, unless the GM gives one."""
        wanted = self._wanted()
        if wanted and wanted.difficulty:
            self._show_difficulty(wanted.difficulty)
            self._difficulty_is_set = False
        elif wanted and not self._difficulty_is_set:
            is_pool = set(wanted.dice.sides) == {self.own.sides} and not wanted.dice.bonus
            self._show_difficulty(self._pool_difficulty if is_pool else 0)
        self._check()

    def _show_difficulty(self, difficulty: int) -> None:
        self.difficulty.value = difficulty
        self.difficulty.show_value(difficulty)

    def _touched(self) -> None:
        self._fresh = False

    def _add_die(self, sides: int) -> None:
        """The first click starts a new handful, and later ones add to it."""
        held = None if self._fresh else self._read()
        self.dice.setText(words((held or Dice()).with_die(sides).label))
        self._touched()
        self._follow_the_dice()

    def _add_bonus(self, by: int) -> None:
        if dice := self._read():
            self.dice.setText(words(Dice(dice.sides, dice.bonus + by).label))
            self._follow_the_dice()

    def _typed(self, dice: Dice) -> Throw | None:
        """Raises TaktError if these dice cannot show what is typed."""
        takes: Literal["sum", "successes"] = "successes" if self.difficulty.value else "sum"
        count, sides, bonus = len(dice.sides), max(dice.sides), Sum((Term("", dice.bonus),))
        roll = Roll(id="", label=say("box.roll"), count=count, sides=sides, takes=takes, throw=None, terms=bonus)
        throw = read_throw(self.faces.text(), roll)
        if throw and (throw.faces or takes == "sum") and not dice.allows(throw):
            raise TaktError(say("box.wrong_faces", dice=Dice(dice.sides).label))
        return throw

    def _check(self) -> None:
        dice, problem = self._read(), ""
        try:
            if dice is None:
                raise TaktError(say("box.unreadable", dice=MOST_DICE, sides=MOST_SIDES, bonus=MOST_BONUS))
            self._typed(dice)
        except TaktError as error:
            problem = words(error.reason)
        self.tell(problem, wrong=True)
        restyle(self.dice, wrong=dice is None)
        restyle(self.faces, wrong=bool(dice and problem))
        self.confirm_button.setEnabled(not problem)
        self.confirm_button.setText(tr("Log it · Enter") if self.faces.text().strip() else tr("Roll · Enter"))

    def confirm(self) -> None:
        if (wanted := self._wanted()) and self.confirm_button.isEnabled():
            dice = wanted.dice
            throw = self._typed(dice) or Throw(
                tuple(self.controller.table.dice.randint(1, sides) for sides in dice.sides)
            )
            note = roll_note(
                dice,
                throw,
                int(self.difficulty.value),
                self.purpose.text() or wanted.purpose,
                secret=self.secret.isChecked(),
                ones_cancel=self.own.ones_cancel and set(dice.sides) == {self.own.sides},
            )
            if self.controller.run(note):
                self.controller.setProperty(self._last, [self.dice.text(), int(self.difficulty.value)])
                self.result_line.setText(words(note.text))
                self.faces_line.setText("\n".join(map(sentence, note.details)))
                self.faces.clear()
                self._fresh = True
