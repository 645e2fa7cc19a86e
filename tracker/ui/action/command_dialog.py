"""A dialog for any command: its questions, its preview, its objections, and the keys that roll and confirm."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from tracker.rules.commands import Command
from tracker.rules.engine.outcome import Outcome
from tracker.rules.questions import Answer, Answers, Basket, Choice, Number, Question, Roll, Throw, Words
from tracker.ui.action.fields import ExtrasField, Hooks
from tracker.ui.action.form import Form
from tracker.ui.action.keys import Keys
from tracker.ui.action.preview import Preview
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import bar, button, label, open_dialog, plain_tip, set_state
from tracker.ui.widgets.painted_panel import PaintedPanel
from tracker.ui.widgets.spans import GAP, Span
from tracker.ui.widgets.theme import em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_LINGER_MS = 100


class CommandDialog(QDialog):
    outcome: Outcome

    def __init__(self, controller: Controller, command: Command, title: str) -> None:
        super().__init__(controller.window)
        self.controller, self.command = controller, command
        self.answers: Answers = {}
        self.waived = False
        self.setWindowTitle(title)
        self.keys = Keys(self)
        self.form, self.preview = Form(Hooks(self.answer, controller.throw, self.keys, self.move_on)), Preview()
        self.title = PaintedPanel()
        self.title.show_rows([[Span(title, "title"), GAP]])
        self.objection = label(role="harm")
        self.objection.setWordWrap(True)
        self.propose_button = button(tr("Spend for me · P"), self.propose)
        self.roll_button = button(tr("Roll · R"), self.roll_all)
        self.waive_button = button(tr("GM's ruling · Ctrl+Enter"), self.waive)
        self.confirm_button = button(tr("Do it · Enter"), self.confirm, "primary")
        self._lay_out()
        for keys, press in (
            ("Return", self.confirm),
            ("Enter", self.confirm),
            ("Ctrl+Return", self.waive),
            ("Ctrl+Enter", self.waive),
        ):
            QShortcut(QKeySequence(keys), self, press)

    def _lay_out(self) -> None:
        (head, self.head_row), (foot, self.foot_row) = bar(), bar()
        self.head_row.addWidget(self.title, 1, Qt.AlignmentFlag.AlignVCenter)
        # The ruling stands apart, so that it never comes up under a pointer that was on another button.
        self.foot_row.addWidget(self.waive_button)
        self.waive_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.foot_row.addWidget(self.objection, 1)
        cancel = button(tr("Cancel · Esc"), self.reject)
        for widget in (self.propose_button, self.roll_button, cancel, self.confirm_button):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.foot_row.addWidget(widget)
        self.columns = QHBoxLayout()
        self.columns.setContentsMargins(em(1), em(0.6), em(0.8), em(0.2))
        self.columns.setSpacing(em(0.7))
        self.columns.addWidget(self.form, 1)
        self.result_column = self.column(tr("What will happen"), self.preview)
        self.columns.addWidget(self.result_column)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(head)
        whole.addLayout(self.columns, 1)
        whole.addWidget(foot)

    @staticmethod
    def column(title: str, content: QWidget) -> QWidget:
        widget = QWidget()
        layout = QVBoxLayout(widget)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(label(title, "heading"))
        layout.addWidget(content, 1)
        return widget

    def present(self) -> None:
        self.refresh()
        self.result_column.setVisible(bool(self.preview.board.rows))
        rolls = sum(isinstance(question, Roll) for question in self.outcome.questions)
        open_dialog(self, 66 if self.preview.board.rows else 52, 22 + 3 * rolls)
        self._grow()
        self.setFocus()
        self.move_on()

    def _grow(self) -> None:
        """Makes room for the whole form, as far as the screen goes."""
        room = self.screen().availableGeometry().bottom() - self.frameGeometry().bottom()
        if self.isVisible() and (lack := min(self.form.body.height() - self.form.height(), room)) > 0:
            self.resize(self.width(), self.height() + lack)

    def answer(self, question: str, answer: Answer | None) -> None:
        self.answers.pop(question, None)
        if answer is not None:
            self.answers[question] = answer
        if question == "roll":
            self.answers = {key: value for key, value in self.answers.items() if key not in ("nice", "damnit")}
        self.waived = self.waived and isinstance(answer, Throw)
        shown = set(self.form.fields)
        self.refresh(forget_stale=True)
        if isinstance(self.form.fields.get(question), ExtrasField):
            self.form.ensureWidgetVisible(self.form.fields[question], 0, em(1))
        if isinstance(answer, bool):
            # A tick that brings up a number is followed by that number, not by more figures in the last field.
            numbers = (one for one in self.outcome.questions if isinstance(one, Number) and one.id not in shown)
            if fresh := next((one for one in numbers if one.id.startswith(question)), None):
                self.form.focus_on(fresh.id)
        elif isinstance(answer, tuple) and isinstance(roll := self.outcome.question, Roll) and roll.id not in shown:
            # The die that a purchase calls for is typed next. Scrolling to it would move the list under the pointer.
            self.form.fields[roll.id].setFocus()

    def _resolve(self, *, forget_stale: bool = True) -> None:
        self.outcome = self.controller.campaign.preview(self.command, self.answers, waive=self.waived)
        if forget_stale and any(key in self.answers for key in self.outcome.stale):
            self.answers = {key: value for key, value in self.answers.items() if key not in self.outcome.stale}
            self._resolve()

    def refresh(self, *, forget_stale: bool = False) -> None:
        self._resolve(forget_stale=forget_stale)
        outcome = self.outcome
        self.form.show_questions(outcome.questions)
        self._grow()
        self.preview.show_outcome(outcome)
        self.keys.bind("R", self.roll_all)
        self.keys.bind("Shift+R", self._type_dice)
        self.keys.bind("P", self.propose)
        reasons = [
            *filter(None, [self.form.problem()]),
            *(sentence(objection.reason) for objection in outcome.refusals),
        ]
        if not reasons and outcome.question and not isinstance(outcome.question, Roll):
            reasons = [self.prompt(self._next_question() or outcome.question)]
        self.objection.setText(". ".join(reasons[:2])[:240])
        self.objection.setToolTip(plain_tip("\n".join(reasons)))
        self.waive_button.setVisible(bool(outcome.refusals) and not any(one.final for one in outcome.refusals))
        self.propose_button.setVisible(any(one.proposal != one.value for one in self._baskets()))
        rolls_first = (isinstance(outcome.question, Roll) and not reasons) or self._lacks_a_roll()
        self.roll_button.setVisible(bool(self._unrolled(optional=True)) and not rolls_first)
        self.confirm_button.setText(tr("Roll · Enter") if rolls_first else self.confirm_text())
        set_state(self.confirm_button, "dimmed", bool(reasons) and not rolls_first)

    def _lacks_a_roll(self) -> bool:
        """Whether the action is refused for want of a roll, which Enter then makes."""
        wanted = any(roll.wanted for roll in self._unrolled(optional=True))
        return wanted and bool(self.outcome.refusals) and not self.form.problem()

    def _next_question(self) -> Question | None:
        """The topmost one that has no answer."""
        return next((field.question for field in self.form.in_order if field.question.unanswered), None)

    def prompt(self, question: Question) -> str:
        return tr("Still to answer: {question}").format(question=words(question.label))

    def done(self, result: int) -> None:
        # Taking the dialog apart takes as long as painting the result, so it waits until that is on the screen.
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        super().done(result)
        QTimer.singleShot(_LINGER_MS, self, self.deleteLater)

    def confirm_text(self) -> str:
        return tr("Do it · Enter")

    def move_on(self) -> None:
        """Puts the cursor where the GM will type next."""
        questions = self.outcome.questions
        opening = [one for one in questions[:1] if isinstance(one, Number | Words)]
        worded = [one for one in questions if isinstance(one, Words) and one.id in ("words", "what")]
        unanswered = self._next_question()
        for question in ([unanswered] if unanswered else opening or worded)[:1]:
            self.form.focus_on(question.id)

    def _type_dice(self) -> None:
        """Puts the cursor in the first roll that has no dice yet."""
        rolls = [one for one in self.outcome.questions if isinstance(one, Roll)]
        for roll in sorted(rolls, key=lambda one: one.throw is not None)[:1]:
            self.form.focus_on(roll.id)

    def _baskets(self) -> list[Basket]:
        return [question for question in self.outcome.questions if isinstance(question, Basket)]

    def propose(self) -> None:
        self.answers |= {basket.id: basket.proposal for basket in self._baskets()}
        self.refresh(forget_stale=True)

    def _unrolled(self, *, optional: bool) -> list[Roll]:
        """The rolls that can be made now: none that stands after a question the GM has yet to answer."""
        rolls = []
        for question in self.outcome.questions:
            if isinstance(question, Roll):
                if question.throw is None and not question.spare and (optional or not question.optional):
                    rolls.append(question)
            elif question.unanswered and isinstance(question, Choice | Number):
                break
        return rolls

    def roll_all(self) -> None:
        """Rolls what must be rolled; and what may be, if nothing must or something is refused for want of it."""
        self._roll(optional=bool(self.outcome.refusals) or not self._unrolled(optional=False))

    def _roll(self, *, optional: bool) -> None:
        while rolls := self._unrolled(optional=optional):
            self.answers |= {roll.id: self.controller.throw(roll) for roll in rolls}
            self._resolve()
        self.refresh()
        last = next((one for one in reversed(self.outcome.questions) if isinstance(one, Roll) and one.throw), None)
        if last:
            self.form.reveal_section(last.id)
        if self.outcome.question:
            self.move_on()

    def waive(self) -> None:
        self.waived = True
        self.refresh()
        self.confirm()

    def confirm(self) -> None:
        """Does the command; or, while dice are missing, rolls them for the GM to see first."""
        if self._lacks_a_roll():
            self.roll_all()
        elif self.form.problem() or self.outcome.refusals:
            return
        elif isinstance(self.outcome.question, Roll):
            self._roll(optional=False)
        elif self.outcome.question:
            self.move_on()
        elif self.controller.run(self.command, self.answers, waive=self.waived):
            self.accept()
