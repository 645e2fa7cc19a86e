"""A pad of figures, for giving real dice or a distance with the mouse."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QPushButton, QWidget, QWidgetAction

from tracker.ui.widgets.builders import label, small_button
from tracker.ui.widgets.theme import em
from tracker.wording import number
from tracker.wording.i18n import tr

_COLUMNS = 10


class PadButton(QPushButton):
    """Opens the pad. Its owner keeps `title` and `figures` up to date."""

    def __init__(self, give: Callable[[float], object]) -> None:
        super().__init__("123")
        self.title = ""
        self.figures: Sequence[float] = ()
        self._give = give
        self.setProperty("role", "small")
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setToolTip(tr("Pick the figure with the mouse"))
        self.setAccessibleName(self.toolTip())
        self.clicked.connect(self._open)

    def _open(self) -> None:
        menu, pad = QMenu(self.window()), QWidget()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        grid = QGridLayout(pad)
        grid.setSpacing(em(0.3))
        grid.addWidget(label(self.title, "heading"), 0, 0, 1, _COLUMNS)
        for index, figure in enumerate(self.figures):
            key = small_button(number(figure), partial(self._pick, menu, figure))
            key.setMinimumWidth(em(2.6))
            grid.addWidget(key, 1 + index // _COLUMNS, index % _COLUMNS)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(pad)
        menu.addAction(holder)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _pick(self, menu: QMenu, figure: float) -> None:
        menu.close()
        self._give(figure)
