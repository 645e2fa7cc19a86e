"""The right of the main window: the actor's buttons above the log, the takts or the scene; or else the open action."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout, QStackedLayout, QWidget

from tracker.ui.widgets.layouts import column, row
from tracker.ui.widgets.switch import Switch
from tracker.ui.widgets.theme import em


class Side(QFrame):
    """Its size is the window's to give: nothing in it can make it, or the window, larger."""

    turned = Signal()
    """Another page has come into view."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.switch, self.pages = Switch(self.turn_to), QWidget()
        self._stack = QStackedLayout()
        self._named: dict[str, QWidget] = {}
        self.pages.setLayout(column(row(self.switch, None), self._stack, spacing=0.5))
        self._column = column(self.pages, spacing=0.9)
        self._column.setStretch(0, 1)
        self._column.setContentsMargins(em(0.75), em(0.7), em(0.75), em(0.7))
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)
        self.setMinimumSize(1, 1)

    def hold(self, widget: QWidget) -> None:
        """Puts a widget above the pages, at the height that it asks for."""
        self._column.insertWidget(self._column.count() - 1, widget)

    @contextmanager
    def rearranging(self) -> Iterator[None]:
        """Lays the column out once, at the end. Otherwise Qt does so for each widget that is shown."""
        self._column.setEnabled(False)
        try:
            yield
        finally:
            self._column.setEnabled(True)
            self._column.invalidate()
            self._column.activate()

    def give_whole(self, widget: QWidget | None) -> None:
        """Gives the whole height to one of the widgets that it holds. None brings the pages back."""
        self.pages.setVisible(widget is None)
        for index in range(self._column.count() - 1):
            self._column.setStretch(index, int(widget is not None and index == self._column.indexOf(widget)))
        self.turned.emit()

    def add_page(self, name: str, title: str, page: QWidget) -> None:
        self._named[name] = page
        self._stack.addWidget(page)
        self.switch.add(name, title)
        self.switch.show_chosen(self.switch.chosen or name)

    def offer_page(self, name: str, offered: bool) -> None:
        self.switch.buttons[name].setVisible(offered)
        if not offered and self.switch.chosen == name:
            self.turn_to(next(iter(self._named)))

    def turn_to(self, name: str) -> None:
        self._stack.setCurrentWidget(self._named[name])
        self.switch.show_chosen(name)
        self.turned.emit()
