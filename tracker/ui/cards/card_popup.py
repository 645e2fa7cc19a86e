"""One character's card, called up while the map stands in place of the cards."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame

from tracker.ui.cards.card import Card
from tracker.ui.controller import Controller
from tracker.ui.widgets.layouts import column
from tracker.ui.widgets.theme import em

_WIDTH = 17


class CardPopup(QFrame):
    """It follows the fight, and goes at a click elsewhere or when its controls open a form."""

    def __init__(self, controller: Controller, character: int) -> None:
        super().__init__(controller.window, Qt.WindowType.Popup)
        self.controller, self._character, self.card = controller, character, Card(controller, self)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self.setProperty("role", "popup")
        self.setLayout(column(self.card))
        self._pending = controller.pending and controller.pending.command
        controller.changed.connect(self._refresh)
        controller.pending_changed.connect(self._give_way)
        self._refresh()

    def present(self, at: QPoint) -> None:
        lowest = self.screen().availableGeometry().bottom() - self.height()
        self.move(at.x(), min(at.y(), lowest))
        self.show()

    def _give_way(self) -> None:
        if (self.controller.pending and self.controller.pending.command) != self._pending:
            self.close()

    def _refresh(self) -> None:
        if character := self.controller.fight.characters.get(self._character):
            self.card.show_character(character, selected=True)
            self.setFixedSize(em(_WIDTH), self.card.height_for(em(_WIDTH)) + em(0.5))
        else:
            self.close()
