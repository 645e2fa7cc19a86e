"""One character's card."""

from collections.abc import Callable

from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.character import Character
from tracker.ui.cards.card_face import CardFace, Density
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import pop_up
from tracker.ui.widgets.painted_panel import PaintedPanel
from tracker.ui.widgets.spans import Layout


class Card(PaintedPanel):
    def __init__(self, controller: Controller, parent: QWidget, select: Callable[[int], None]) -> None:
        super().__init__(parent, fill="panel", edge="raised")
        self.controller, self._select = controller, select
        self.character = Character("")
        self.face: CardFace | None = None
        self._density = Density.FULL

    def show_face(self, face: CardFace, density: Density, width: int) -> None:
        """Does nothing unless something on the card has changed."""
        rows = face.rows(density, width)
        if rows is self.rows:
            return
        self.face, self.character, self._density = face, face.character, density
        self.set_fill("window" if face.character.out else "panel")
        self.setAccessibleName(face.character.name)
        self.show_rows(rows, width)

    def layout_for(self, width: int) -> Layout:
        return self.face.layout(self._density, width) if self.face else ([], 0)

    def mark(self, *, selected: bool) -> None:
        """Outlines the active character, and in dashes, as the list does, another whom the keys act on."""
        active = self.controller.fight.active == self.character.id
        self.set_outline("accent" if active else "text" if selected else "raised", dashed=selected and not active)

    def press(self, work: Callable[[], object]) -> None:
        """While a target is asked for, the whole card is one button."""
        pending = self.controller.pending
        if pending and any(question.id.rpartition(".")[2] == "target" for question in pending.outcome.questions):
            self._select(self.character.id)
        else:
            work()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._select(self.character.id)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.face:
            pop_up(self, self.face.menus.everything())
