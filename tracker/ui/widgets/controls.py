"""Controls for one value each. A control reports every change to a callback."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QWidget,
)

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS
from tracker.rules.labels import side_label
from tracker.rules.questions import Number
from tracker.rules.words import Name, say
from tracker.ui.widgets.builders import label, no_mnemonic, restyle, small_button
from tracker.ui.widgets.digits import NUMBER, DigitsEdit, read_number
from tracker.ui.widgets.layouts import row
from tracker.ui.widgets.theme import em, font, metrics
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

Changed: TypeAlias = Callable[[Any], object]
_STEP_WIDTH, _HEIGHT = 1.6, 1.85


class Stepper(QWidget):
    """A figure between − and +. One that does not fit stays as typed, with a `problem`, and is not reported."""

    def __init__(
        self,
        name: str,
        value: float | None,
        span: tuple[float, float],
        changed: Changed,
        *,
        fractional: bool = False,
    ) -> None:
        super().__init__()
        self.changed, self.problem = changed, ""
        self.edit = DigitsEdit(NUMBER, 0)
        self.edit.setParent(self)
        self.less, self.more = small_button("−", partial(self.step, -1)), small_button("+", partial(self.step, 1))
        for step in (self.less, self.more):
            step.setProperty("role", "step")
            step.setFont(font(1.15))
            step.setParent(self)
            step.setAutoRepeat(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.edit)
        self.offer(Number(id="", label=name, value=value, low=span[0], high=span[1], fractional=fractional))
        self.show_value(value)
        self.edit.textEdited.connect(lambda text: self.take(read_number(text)))

    def offer(self, limits: Number) -> None:
        self.limits, self.name, self.value = limits, sentence(limits.label), limits.value or 0
        self.edit.setFixedWidth(em(3.9 if self.needs_room() else 2.8))
        self.setFixedSize(self.sizeHint())
        self.edit.setAccessibleName(self.name)
        self.less.setAccessibleName(tr("{counter}: one less").format(counter=self.name))
        self.more.setAccessibleName(tr("{counter}: one more").format(counter=self.name))

    def needs_room(self) -> bool:
        return self.limits.fractional or self.limits.high > 999

    def show_value(self, value: float | None) -> None:
        self.complain("")
        if (shown := "" if value is None else number(value)) != self.edit.text():
            self.edit.setText(shown)
            if self.edit.hasFocus():
                self.edit.selectAll()

    def complain(self, problem: str) -> None:
        self.problem = problem
        restyle(self.edit, wrong=bool(problem))

    def step(self, by: int) -> None:
        value = self.limits.stepped(by, self.value)
        self.show_value(value)
        self.take(value)

    def take(self, value: float | None) -> None:
        """Deals with a figure that was typed or stepped to."""
        self.complain(self.stuck(value))
        if value is not None and not self.problem:
            self.value = value
            self.changed(value)

    def stuck(self, value: float | None) -> str:
        low, high = self.limits.low, self.limits.high
        if value is None or not low <= value <= high:
            return sentence(say("out_of_range", what=self.name, low=low, high=high))
        whole = self.limits.fractional or value == int(value)
        return "" if whole else tr("{what}: a whole number, please").format(what=self.name)

    def sizeHint(self) -> QSize:
        return QSize(self.edit.width() + 2 * (em(_STEP_WIDTH) + 1), em(_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        step, height = em(_STEP_WIDTH), self.height()
        self.less.setGeometry(0, 0, step, height)
        self.edit.setGeometry(step + 1, 0, self.edit.width(), height)
        self.more.setGeometry(self.width() - step, 0, step, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.step(1 if event.key() == Qt.Key.Key_Up else -1)
        else:
            super().keyPressEvent(event)


class DropDown(QComboBox):
    """It may be narrower than its longest choice, and ignores the wheel: scrolling a page must change nothing on it."""

    def __init__(self) -> None:
        super().__init__()
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Picker(DropDown):
    """One of some values, each with its words. A present value that is not among them is kept as a choice."""

    def __init__(self, name: str, options: Mapping[Any, str], value: object, changed: Changed) -> None:
        super().__init__()
        options = options if value in options else {**options, value: str(value)}
        values = list(options)
        self.setAccessibleName(name)
        self.addItems(list(options.values()))
        self.setCurrentIndex(values.index(value))
        self.currentIndexChanged.connect(lambda index: changed(values[index]))

    def showPopup(self) -> None:
        """Qt makes the list when it is first asked for, and most are never opened."""
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + em(2), em(30)))
        super().showPopup()


def phrased(prefix: str, keys: Iterable[str]) -> dict[str, str]:
    return {key: sentence(say(f"{prefix}.{key}")) for key in keys}


def side_picker(side: str, changed: Changed, others: Iterable[str] = ()) -> Picker:
    sides = {key: sentence(side_label(key)) for key in (PLAYERS, OPPONENTS, NEUTRAL, *others)}
    return Picker(tr("Side"), sides, side, changed)


def tick(text: str, on: bool, changed: Changed | None = None) -> QCheckBox:
    box = QCheckBox(no_mnemonic(text))
    box.setAccessibleName(text)
    box.setChecked(on)
    if changed:
        box.toggled.connect(lambda on: changed(on))
    return box


def text_field(name: str, value: Name, changed: Changed | None = None, hint: str = "") -> QLineEdit:
    """A name from the rule data keeps both its languages unless it is retyped."""
    edit = QLineEdit(words(value))
    edit.setAccessibleName(name)
    edit.setPlaceholderText(hint)
    edit.setCursorPosition(0)
    if changed:
        edit.textChanged.connect(lambda text: changed(value if text == words(value) else text.strip()))
    return edit


def captioned(controls: Iterable[QWidget], across: int, least_picker: float = 7) -> QGridLayout:
    """Controls in so many columns, each after its name. A check box is its own caption."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(em(1.8))
    grid.setVerticalSpacing(em(0.25))
    for index, control in enumerate(controls):
        caption = label(control.name if isinstance(control, Stepper) else control.accessibleName())
        caption.setWordWrap(True)
        cell = row(control) if isinstance(control, QCheckBox) else row(caption, control, spacing=0.3)
        cell.setStretch(0, 1)
        if isinstance(control, Picker):
            longest = max(metrics().horizontalAdvance(control.itemText(item)) for item in range(control.count()))
            control.setFixedWidth(min(max(longest + em(3), em(least_picker)), em(15)))
        grid.addLayout(cell, *divmod(index, across))
    for index in range(across):
        grid.setColumnStretch(index, 1)
    return grid
