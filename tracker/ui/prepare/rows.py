"""An editable list of small records, a row of controls for each: wounds, markers, powers, items, doors."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QLineEdit, QScrollArea, QWidget

from tracker.rules.record import Record, replace
from tracker.ui.widgets.builders import button, label
from tracker.ui.widgets.controls import Changed
from tracker.ui.widgets.layouts import column, row
from tracker.wording.i18n import tr

R = TypeVar("R", bound=Record)


class Draft(Generic[R]):
    """A record while it is being edited."""

    def __init__(self, value: R) -> None:
        self.value = value

    def change(self, **changes: object) -> None:
        self.value = replace(self.value, **changes)

    def setter(self, field: str) -> Changed:
        return lambda value: self.change(**{field: value})


def _scroll_to(line: QWidget) -> None:
    for area in line.window().findChildren(QScrollArea):
        if area.isAncestorOf(line) and (content := area.widget()):
            content.resize(content.width(), max(content.height(), content.minimumSizeHint().height()))
            area.ensureWidgetVisible(line)


class Rows(QWidget, Generic[R]):
    """A heading with buttons that add, and under it the rows. A subclass gives the `controls` of one."""

    def __init__(self, heading: str, values: Iterable[R], adders: Mapping[str, Callable[[], object]]) -> None:
        super().__init__()
        self.lines: dict[Draft[R], QWidget] = {}
        self.adders = [button(f"+ {text}", press, "small") for text, press in adders.items()]
        self._column = column(row(label(heading, "heading"), None, *self.adders), spacing=0.3)
        self.setLayout(self._column)
        for value in values:
            self._show(Draft(value))

    def controls(self, draft: Draft[R]) -> Iterable[QWidget | QLayout | None]:
        raise NotImplementedError

    @property
    def values(self) -> tuple[R, ...]:
        return tuple(draft.value for draft in self.lines)

    def add(self, value: R) -> None:
        """Adds a row and puts the cursor in it."""
        line = self._show(Draft(value))
        QTimer.singleShot(0, line, partial(_scroll_to, line))
        first = self._tab_stops(line)[0]
        first.setFocus()
        if isinstance(first, QLineEdit):
            first.selectAll()

    def redraw(self, draft: Draft[R]) -> None:
        """Builds a row anew after its record has changed from outside."""
        self._tab_stops(self._show(draft))[0].setFocus()

    def _show(self, draft: Draft[R]) -> QWidget:
        line, remove = QWidget(), button("×", partial(self.remove, draft), "small")
        remove.setAccessibleName(tr("Remove"))
        remove.setToolTip(tr("Remove"))
        line.setLayout(row(*self.controls(draft), remove, spacing=0.3))
        if old := self.lines.get(draft):
            self._column.replaceWidget(old, line)
            self._drop(old)
        else:
            self._column.addWidget(line)
        self.lines[draft] = line
        if self.isVisible():
            line.show()
            stops = [self.adders[-1], *(stop for each in self.lines.values() for stop in self._tab_stops(each))]
            for earlier, later in pairwise(stops):
                self.setTabOrder(earlier, later)
        return line

    def remove(self, draft: Draft[R]) -> None:
        self.adders[0].setFocus()
        self._drop(self.lines.pop(draft))

    @staticmethod
    def _drop(line: QWidget) -> None:
        line.hide()
        line.deleteLater()

    @staticmethod
    def _tab_stops(line: QWidget) -> list[QWidget]:
        children = line.findChildren(QWidget)
        return [
            one for one in children if one.focusPolicy() & Qt.FocusPolicy.TabFocus and one.window() is line.window()
        ]
