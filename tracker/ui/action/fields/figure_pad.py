"""A pad of figures, for giving real dice or a distance with the mouse."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QMenu, QWidget, QWidgetAction

from tracker.ui.action.fields.field import FormButton
from tracker.ui.widgets.builders import label, open_menu, small_button
from tracker.ui.widgets.theme import em
from tracker.wording import number
from tracker.wording.i18n import tr

_COLUMNS = 10


class PadButton(FormButton):
    """Opens the pad. Its owner keeps `title` and `figures` up to date."""

    def __init__(self, parent: QWidget, give: Callable[[float], object]) -> None:
        super().__init__(parent, self._open, "▾", "sign")
        self.named(tr("Pick the figure with the mouse"))
        self.title = ""
        self.figures: Sequence[float] = ()
        self._give = give

    def _open(self) -> None:
        with open_menu(self) as menu:
            pad = QWidget()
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

    def _pick(self, menu: QMenu, figure: float) -> None:
        menu.close()
        self._give(figure)
