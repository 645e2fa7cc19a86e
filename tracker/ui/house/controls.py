"""A control for each kind of value in the rule data. Each hands on what the GM gave it; the store judges that."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QPlainTextEdit, QPushButton

from tracker.rules.questions import Number
from tracker.store.rule_data.tree import Node
from tracker.ui.house import describe
from tracker.ui.widgets.builders import no_mnemonic, plain_tip
from tracker.ui.widgets.controls import DropDown, Stepper
from tracker.ui.widgets.digits import read_number
from tracker.ui.widgets.theme import em, metrics
from tracker.wording import number, sentence, words
from tracker.wording.i18n import language, tr

Give: TypeAlias = Callable[[object], None]


class NumberBox(Stepper):
    """It may be empty, and hands on what was typed once it is left, to be refused with a reason if it is wrong."""

    def __init__(self, give: Give) -> None:
        super().__init__("", None, (0, 0), give, fractional=True)
        self.edit.editingFinished.connect(self._finish)

    def show_node(self, node: Node) -> None:
        self.node, (low, high) = node, node.bounds
        value = node.value if isinstance(node.value, int | float) else None
        self.offer(Number(id="", label=self.accessibleName(), value=value, low=low, high=high, fractional=True))
        self.show_value(value)
        self.shown = self.edit.text()
        self.edit.setPlaceholderText("—" if node.optional else "")
        self.setToolTip(plain_tip(tr("Leave it empty for none") if node.optional else ""))

    def needs_room(self) -> bool:
        """Several stand in one line of a table, so each is only as wide as its figure."""
        return len(number(self.value)) > 3

    def take(self, value: float | None) -> None:
        """Does nothing: a figure is handed on only when its typing is finished."""

    def step(self, by: int) -> None:
        value = (read_number(self.edit.text()) or 0) + by
        too_low = value < self.limits.low and self.node.optional
        self.changed(None if too_low else min(max(value, self.limits.low), self.limits.high))

    def _finish(self) -> None:
        if self.edit.text() != self.shown:
            self.shown, value = self.edit.text(), read_number(self.edit.text())
            self.changed(self.shown if value is None and not self.node.optional else value)


def _retyped(node: Node, typed: str) -> object:
    """A shipped text keeps its other language; the GM's own is the same in both."""
    if not typed.strip() and node.optional:
        return None
    old = node.value or {"en": "", "ru": ""}
    return {key: typed if key == language() or old["en"] == old["ru"] else old[key] for key in ("en", "ru")}


def _text_of(node: Node) -> str:
    return str(node.value[language()]) if node.value else ""


class NameBox(QLineEdit):
    def __init__(self, give: Give) -> None:
        super().__init__()
        self.give = give
        self.editingFinished.connect(self._finish)

    def show_node(self, node: Node) -> None:
        self.node = node
        self.setText(_text_of(node))
        self.setPlaceholderText(tr("May be left empty") if node.optional else "")

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.give(_retyped(self.node, self.text()))


class ProseBox(QPlainTextEdit):
    def __init__(self, give: Give) -> None:
        super().__init__()
        self.give = give
        self.setTabChangesFocus(True)
        self.setFixedHeight(em(4.6))
        self.setPlaceholderText(tr("May be left empty"))

    def show_node(self, node: Node) -> None:
        self.node = node
        self.setPlainText(_text_of(node))
        self.document().setModified(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.document().isModified():
            self.document().setModified(False)
            self.give(_retyped(self.node, self.toPlainText()))


class TickBox(QCheckBox):
    """For a flag, or for whether an optional group of figures is there at all."""

    def __init__(self, give: Give) -> None:
        super().__init__()
        self.clicked.connect(lambda on: give(on if self.is_flag else {} if on else None))

    def show_node(self, node: Node) -> None:
        self.is_flag = node.kind == "flag"
        self.setChecked(node.value if self.is_flag else node.value is not None)
        self.setText(describe.value_words(node) if self.is_flag else "")


class ChoiceBox(DropDown):
    def __init__(self, give: Give) -> None:
        super().__init__()
        self.activated.connect(lambda row: give(self.itemData(row)))

    def show_node(self, node: Node) -> None:
        self.clear()
        if node.optional:
            self.addItem("—")
        for key, name in node.options.items():
            self.addItem(sentence(name), key)
        self.setCurrentIndex(max(self.findData(node.value), 0))


class ChoicesBox(QPushButton):
    def __init__(self, give: Give) -> None:
        super().__init__()
        self.give = give
        self.setAutoDefault(False)
        self.setStyleSheet("QPushButton { text-align: left; }")
        self.setMenu(QMenu(self))
        self.menu().aboutToShow.connect(self._fill)

    def show_node(self, node: Node) -> None:
        self.node, text = node, describe.value_words(node)
        self.setText(no_mnemonic(metrics().elidedText(text, Qt.TextElideMode.ElideRight, em(18))))
        self.setToolTip(plain_tip(text))

    def _fill(self) -> None:
        self.menu().clear()
        for key, name in self.node.options.items():
            action = self.menu().addAction(no_mnemonic(words(name)))
            action.setCheckable(True)
            action.setChecked(key in self.node.value)
            action.triggered.connect(partial(self._toggle, key))

    def _toggle(self, key: str, *_: object) -> None:
        self.give([one for one in self.node.options if (one in self.node.value) != (one == key)])


Control: TypeAlias = NumberBox | NameBox | ProseBox | TickBox | ChoiceBox | ChoicesBox


def control_for(node: Node, give: Give) -> Control:
    match node.kind:
        case "number":
            return NumberBox(give)
        case "text":
            return ProseBox(give) if node.key == "about" else NameBox(give)
        case "choice":
            return ChoiceBox(give)
        case "choices":
            return ChoicesBox(give)
    return TickBox(give)
