"""A pad of figures, for giving real dice or a distance with the mouse."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu, QWidget, QWidgetAction

from tracker.ui.widgets.builders import label, small_button
from tracker.ui.widgets.theme import em
from tracker.ui.widgets.tile import Face, Tile
from tracker.wording import number
from tracker.wording.i18n import tr

_COLUMNS = 10


class PadButton(Tile):
    """Opens the pad. Its owner keeps `title` and `figures` up to date."""

    def __init__(self, parent: QWidget, give: Callable[[float], object]) -> None:
        about = tr("Pick the figure with the mouse")
        super().__init__(parent, self._open, Face("▾", tip=about, name=about))
        self.title = ""
        self.figures: Sequence[float] = ()
        self._give = give
        self.hide()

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
