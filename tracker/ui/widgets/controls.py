"""Controls for one value each. A control reports every change to a callback."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QWidget,
)

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS
from tracker.rules.engine.labels import side_label
from tracker.rules.words import Name, say
from tracker.ui.widgets.builders import label, no_mnemonic, set_state, small_button
from tracker.ui.widgets.digits import DigitsEdit
from tracker.ui.widgets.layouts import row
from tracker.ui.widgets.theme import em, metrics
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

Changed: TypeAlias = Callable[[Any], object]


class Stepper(QWidget):
    """A figure between − and +. One out of range stays as typed, with a `problem`, and is not reported."""

    def __init__(
        self, name: str, value: float, span: tuple[int, int], changed: Changed, *, fractional: bool = False
    ) -> None:
        super().__init__()
        self.name, self.value, self.span, self.changed, self.problem = name, value, span, changed, ""
        self.edit = DigitsEdit(r"[-−]?[0-9]{0,4}" + r"([.,][0-9]{0,2})?" * fractional, 3.8 if fractional else 3)
        self.edit.setAccessibleName(name)
        self.edit.setText(number(value))
        self.edit.textChanged.connect(self._typed)
        less, more = small_button("−", partial(self._step, -1)), small_button("+", partial(self._step, 1))
        less.setAccessibleName(tr("{counter}: one less").format(counter=name))
        more.setAccessibleName(tr("{counter}: one more").format(counter=name))
        self.setLayout(row(less, self.edit, more, spacing=0.15))
        self.setFixedWidth(self.sizeHint().width())
        self.setFocusProxy(self.edit)

    def _typed(self, text: str) -> None:
        low, high = self.span
        value = float(text.replace(",", ".").replace("−", "-")) if any(map(str.isdigit, text)) else low - 1.0
        fits = low <= value <= high
        self.problem = "" if fits else sentence(say("out_of_range", what=self.name, low=low, high=high))
        set_state(self.edit, "wrong", not fits)
        if fits:
            self.value = int(value) if value.is_integer() else value
            self.changed(self.value)

    def _step(self, by: int) -> None:
        self.edit.setText(number(min(max(self.value + by, self.span[0]), self.span[1])))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._step(1 if event.key() == Qt.Key.Key_Up else -1)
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
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + em(2), em(30)))
        self.setCurrentIndex(values.index(value))
        self.currentIndexChanged.connect(lambda index: changed(values[index]))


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
