"""The acting player's Nice! and Damnit! lists."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Basket
from tracker.ui.widgets.layouts import column, prose
from tracker.ui.widgets.theme import font
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class Purchases(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._lines = prose(role="")
        self.setLayout(column(self._lines))

    def show_baskets(self, baskets: Sequence[Basket], scale: float) -> None:
        lines = []
        for basket in baskets:
            left = tr("{token} · {left} left") if basket.left else tr("{token} · spent")
            lines.append(left.format(token=words(basket.label), left=basket.left))
            lines += (f"{offer.price}  {sentence(offer.label)} {'✓' * offer.bought}" for offer in basket.offers)
        self._lines.setFont(font(scale))
        self._lines.setText("\n".join(lines))
        self.setVisible(bool(baskets))

    def text(self) -> str:
        return self._lines.text()
