"""A control for each kind of value in the rule data. Each hands on what the GM gave it; the store judges that."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QLineEdit, QMenu, QPlainTextEdit, QPushButton

from tracker.store.rule_data.tree import Node
from tracker.ui.house import describe
from tracker.ui.widgets.builders import no_mnemonic, plain_tip
from tracker.ui.widgets.controls import DropDown
from tracker.ui.widgets.theme import em, metrics
from tracker.wording import number, sentence, words
from tracker.wording.i18n import language, tr

Give: TypeAlias = Callable[[object], None]


class NumberBox(QAbstractSpinBox):
    """Unlike a QSpinBox it lets a wrong number through, to be refused with a reason, and it may be empty."""

    def __init__(self, give: Give) -> None:
        super().__init__()
        self.give = give
        self.setFixedWidth(em(5.4))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.editingFinished.connect(self._finish)

    def show_node(self, node: Node) -> None:
        self.node = node
        self.shown = number(node.value) if isinstance(node.value, int | float) else node.value or ""
        self.lineEdit().setText(self.shown)
        self.lineEdit().setPlaceholderText("—" if node.optional else "")
        self.setToolTip(plain_tip(tr("Leave it empty for none") if node.optional else ""))

    def _finish(self) -> None:
        if self.text() != self.shown:
            self.shown = self.text()
            self.give(self._typed())

    def _typed(self) -> object:
        text = self.text().strip().replace(",", ".").replace("−", "-")
        with suppress(ValueError):
            return int(value) if (value := float(text)).is_integer() else value
        return text or (None if self.node.optional else "")

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        return self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        (low, high), typed = self.node.bounds, self._typed()
        value = (typed if isinstance(typed, int | float) else 0) + steps
        self.give(None if value < low and self.node.optional else min(max(value, low), high))

    def sizeHint(self) -> QSize:
        return QSize(self.width(), em(2.1))

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page must not change a rule."""
        event.ignore()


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
