"""The acting player's Nice! and Damnit! lists: the dialog's own, with nothing to press."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Basket
from tracker.ui.action.purchase_list import TIGHT, PurchaseList
from tracker.ui.widgets.layouts import column
from tracker.ui.widgets.theme import em

_HEADING = 2.2
"""In ems."""


class Purchases(QWidget):
    """One list stands under the other, in the largest text at which all of both is in view."""

    def __init__(self) -> None:
        super().__init__()
        self.lists: list[PurchaseList] = []
        self._scale, self._column = 0.0, column()
        self.setLayout(self._column)

    def show_baskets(self, baskets: Sequence[Basket], scale: float, room: int) -> None:
        wanted = sum(_HEADING + (TIGHT + 0.2) * len(basket.offers) for basket in baskets)
        scale = max(min(scale, room * 10 // em(wanted) / 10), 0.9) if baskets else self._scale
        if scale != self._scale:
            # A list's scale is fixed when it is made.
            for one in self.lists:
                one.hide()
                one.deleteLater()
            self.lists, self._scale = [], scale
        while len(self.lists) < len(baskets):
            self.lists.append(PurchaseList(self, None, scale))
            self.lists[-1].set_row_height(TIGHT)
            self._column.addWidget(self.lists[-1])
        for index, one in enumerate(self.lists):
            one.setVisible(index < len(baskets))
        for one, basket in zip(self.lists, baskets, strict=False):
            one.show_basket(basket, affordable=not basket.left and not basket.value)
        self.setVisible(bool(baskets))

    def text(self) -> str:
        lines: list[str] = []
        for one in (one for one in self.lists if not one.isHidden()):
            lines += one.heading.text(), *(f"{row.accessibleName()} {row.count.text()}" for row in one.rows.values())
        return "\n".join(lines)
