"""The questions, preview and buttons of one command, and the keys that fill it in and confirm it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from tracker.play.draft import Draft
from tracker.rules.presets import preset
from tracker.rules.questions import Answer, Answers, Number, Roll, Throw
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.turn.order import DECLARE
from tracker.rules.words import Sum
from tracker.ui import keys
from tracker.ui.action.cursor import Cursor
from tracker.ui.action.foot import Foot
from tracker.ui.action.form import Form
from tracker.ui.action.preview import Preview
from tracker.ui.action.shown_questions import ShownQuestions
from tracker.ui.controller import Controller, Pending
from tracker.ui.widgets.builders import shortcut
from tracker.ui.widgets.tile import Face, Tile
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_ARROWS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class CommandPanel(QWidget):
    """Its keys belong to the form, so they are off whenever it has no command."""

    committing = Signal()
    rejected = Signal()

    draft: Draft
    shown: ShownQuestions

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self.controller, self.engaged = controller, False
        self.keymap = keys.Keymap(controller.campaign.preset)
        self.form, self.preview, self.foot = Form(self, self), Preview(self), Foot(self)
        self.pointer, self.objection = Cursor(self.form, self), self.foot.objection
        self.propose_button = Tile(self.foot, self.propose, Face(tr("Spend for me"), keys.PROPOSE))
        self.roll_button = Tile(self.foot, self.roll_all, Face(tr("Roll"), keys.ROLL))
        self.unfold_button = Tile(self.foot, self.unfold)
        self.waive_button = Tile(self.foot, self.waive, Face(tr("GM's ruling"), "Ctrl+Enter"))
        self.cancel_button = Tile(self.foot, self.rejected.emit, Face(tr("Cancel"), "Esc"))
        self.confirm_button = Tile(self.foot, self.confirm)
        self._bound: set[str] = set()
        presses: dict[str, Callable[[], object]] = {
            "Return": self.confirm, "Enter": self.confirm, "Ctrl+Return": self.waive, "Ctrl+Enter": self.waive,
            keys.ROLL: self.roll_all, keys.TYPE_DICE: self.pointer.to_dice, keys.PROPOSE: self.propose,
            keys.UNFOLD: self.unfold,
        }  # fmt: skip
        for key, press in presses.items():
            shortcut(self.form, key, press)

    @property
    def outcome(self) -> Outcome:
        return self.draft.outcome

    @property
    def answers(self) -> Answers:
        return self.draft.answers

    def arrange(self) -> None:
        raise NotImplementedError

    def stops_above(self) -> Sequence[QWidget]:
        return ()

    def ways_out(self) -> Sequence[Tile]:
        """Buttons for what would lift a refusal."""
        return ()

    def engage(self, draft: Draft, followers: frozenset[int] = frozenset()) -> None:
        self.draft, self.shown, self.engaged = draft, ShownQuestions(draft, followers), True
        self.keymap = keys.Keymap(preset(draft.fight.preset))
        for key, meaning in self.keymap.meanings.items():
            if meaning.question and key not in self._bound:
                self._bound.add(key)
                shortcut(self.form, key, partial(self._press, key))
        self.form.start_afresh()

    def refresh(self) -> None:
        draft = self.draft
        self.form.show_questions(self.shown.on_show())
        self.preview.show_outcome(draft.outcome)
        self._show_foot()
        self.arrange()
        pending = Pending(draft.command, draft.actor.id if draft.actor else 0, draft.answers, draft.outcome)
        self.controller.show_pending(None if draft.request.then else pending)

    def _show_foot(self) -> None:
        self._tell_what_is_in_the_way()
        self._show_buttons()

    def _tell_what_is_in_the_way(self) -> None:
        draft, problem = self.draft, self.form.problem()
        refusals = sorted(self.outcome.refusals, key=lambda objection: not objection.bars)
        wanted = sorted(draft.wanted(), key=lambda question: question.section != "")
        reasons = [*filter(None, [problem]), *(sentence(objection.reason) for objection in refusals)]
        awaits_a_roll = any(roll.wanted and draft.is_due(roll) for roll in draft.unrolled())
        missing = [tr("Still to answer: {question}").format(question=words(one.label)) for one in wanted[:1]]
        if missing and not reasons:
            self.foot.tell(missing)
        elif missing and len(reasons) == 1 and not problem and awaits_a_roll and not isinstance(wanted[0], Roll):
            self.foot.tell([*missing, *reasons])
        else:
            self.foot.tell(reasons, wrong=bool(problem) or not awaits_a_roll)

    def _show_buttons(self) -> None:
        draft, refusals, rolls = self.draft, self.outcome.refusals, self._rolls_first()
        done = tr("Declare") if draft.fight.phase == DECLARE and self.stops_above() else tr("Do it")
        blocked = bool(refusals or draft.wanted() or self.form.problem()) and not rolls
        self.confirm_button.wear(Face(tr("Roll") if rolls else done, "Enter", dimmed=blocked, shape="primary"))
        rare = "\n".join(sentence(question.label) for question in self.shown.rare())
        self.unfold_button.wear(Face(tr("More"), keys.short(keys.UNFOLD), chosen=self.shown.unfolded, tip=rare))
        left = [*self.ways_out(), *([self.unfold_button] if rare else [])]
        left += [self.roll_button] if draft.unrolled() and not (rolls or draft.barred) else []
        left += [self.propose_button] if any(one.proposal != one.value for one in draft.baskets) else []
        ruling = self.waive_button if refusals and not any(one.final for one in refusals) else None
        self.foot.show_buttons(left, [self.cancel_button, self.confirm_button], ruling)

    def answer(self, question: str, answer: Answer | None) -> None:
        before = set(self.form.fields)
        if not self.shown.answer(question, answer is True):
            self.draft.give(question, answer)
        self.refresh()
        fresh = [field for key, field in self.form.fields.items() if key not in before]
        for field in fresh[-1:]:
            self.form.reveal(field)
        numbers = [one.question.id for one in fresh if isinstance(one.question, Number)]
        if answer is True and numbers and numbers[0].startswith(question):
            # A tick that brings up a number is followed by that number, not by more figures in the last field.
            self.form.focus_on(numbers[0])

    def move_on(self) -> None:
        """Scrolling would move a list of purchases under a pointer that is about to click again."""
        self.pointer.move_on(self.draft, reveal=not self.form.underMouse())

    def key_for(self, question: str, option: str = "") -> str:
        if keys.is_target(question) and option.isdecimal():
            return self.controller.target_keys.get(int(option), "")
        return self.keymap.of(question, option)

    def is_takts(self, question: str) -> bool:
        return self.draft.is_takts(question)

    def is_typed(self, roll: Roll) -> bool:
        return self.draft.is_typed(roll)

    def explains(self, terms: Sum) -> bool:
        return any(figure.label and figure.terms == terms for figure in self.outcome.figures.values())

    def throw(self, roll: Roll) -> Throw:
        return self.controller.table.throw(roll)

    def aim_at(self, character: int) -> bool:
        """Makes a character the target, of the last step that has one. Says whether anything asks for a target."""
        asking = [field for key, field in self.form.fields.items() if keys.is_target(key)] if self.engaged else []
        for field in asking[-1:]:
            field.press(str(character))
        return bool(asking)

    def _press(self, key: str) -> None:
        meaning = self.keymap.meanings.get(key)
        if meaning is None:
            return
        if any(one.id == meaning.question and one.folded for one in self.outcome.questions):
            self.draft.touched.add(meaning.question)
            self.refresh()
        if field := self.form.fields.get(meaning.question):
            field.press(meaning.option)

    def unfold(self) -> None:
        self.shown.unfolded = not self.shown.unfolded
        self.refresh()
        self.move_on()

    def propose(self) -> None:
        self.draft.propose()
        self.show_result()

    def roll_all(self) -> None:
        self.form.start_afresh()
        self.draft.roll_all()
        self.show_result()

    def show_result(self) -> None:
        self.refresh()
        asked = [self.form.fields[one.id] for one in self.outcome.questions if one.id in self.form.fields]
        for field in asked[-1:]:
            self.form.reveal(field)
        self.pointer.leave_figures()
        self.pointer.move_on(self.draft)

    def waive(self) -> None:
        self.draft.waived = True
        self.draft.update()
        self.refresh()
        self.confirm()

    def _rolls_first(self) -> bool:
        draft = self.draft
        return bool(draft.own_dice()) and not (draft.wanted() or draft.barred or self.form.problem())

    def confirm(self) -> None:
        """Goes to what is still wanted; or rolls Takt's dice, for the GM to see first; or does the command."""
        if self.form.problem():
            return
        if self._rolls_first():
            self.draft.roll_own()
            self.show_result()
        elif self.draft.ready:
            self.committing.emit()
        else:
            self.pointer.move_on(self.draft)

    def turn(self, by: int) -> None:
        self.pointer.turn(by)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if not self.engaged:
            return super().focusNextPrevChild(forward)
        if not (forward and self.pointer.to_wanted(self.draft)):
            self.pointer.step(1 if forward else -1, self.stops_above())
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if not self.engaged:
            event.ignore()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.pointer.step(_ARROWS[key], self.stops_above())
        elif key in _ARROWS:
            self.turn(_ARROWS[key])
        elif event.text().isdecimal() and not event.isAutoRepeat() and (edit := self.pointer.to_figure(self.draft)):
            typed = QKeyEvent(event.type(), event.key(), Qt.KeyboardModifier.NoModifier, event.text())
            QApplication.sendEvent(edit, typed)
