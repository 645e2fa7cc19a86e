"""What lies on the ground, and the doors, windows and horses of the scene."""

from functools import partial

from tracker.rules.edits import MoveItem
from tracker.rules.items import Item
from tracker.rules.labels import fixture_label, item_label
from tracker.ui.board import Board
from tracker.ui.desk import Desk
from tracker.ui.i18n import tr
from tracker.ui.parts import open_part
from tracker.ui.pieces import Piece
from tracker.ui.widgets import pop_up
from tracker.ui.wording import words

_MOST_CHIPS = 10


class SceneStrip(Board):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._shown: object = None
        self.setAccessibleName(tr("Scene"))

    def refresh(self) -> None:
        fight, edit = self.desk.fight, partial(open_part, "prepare.scene:edit_scene", self.desk)
        if self._shown == (fight.ground, fight.fixtures):
            return
        self._shown = fight.ground, fight.fixtures
        chips = [Piece(words(item_label(item)), "chip", press=partial(self._offer, item)) for item in fight.ground]
        chips += [Piece(words(fixture_label(thing)), "chip", "calm", edit) for thing in fight.fixtures]
        more = f"+{len(chips) - _MOST_CHIPS}" if len(chips) > _MOST_CHIPS else "+"
        add = Piece(more, "chip", press=edit, tip=tr("Items on the ground, doors and horses"))
        self.show_rows([[Piece(tr("Scene").upper(), "small"), *chips[:_MOST_CHIPS], add]])

    def _offer(self, item: Item) -> None:
        everyone = self.desk.fight.characters.values()
        give = tr("Give to: {name}")
        pop_up(
            self, [(give.format(name=one.name), partial(self.desk.run, MoveItem(item.id, one.id))) for one in everyone]
        )
