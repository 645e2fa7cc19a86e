"""What lies on the ground, and the doors, windows and horses of the scene."""

from functools import partial

from tracker.rules.commands.edits import MoveItem
from tracker.rules.items import Item
from tracker.rules.labels import fixture_label, item_label
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import pop_up
from tracker.ui.widgets.painted_panel import PaintedPanel
from tracker.ui.widgets.spans import Span
from tracker.ui.window import dialogs
from tracker.wording import words
from tracker.wording.i18n import tr

_MOST_CHIPS = 10


class SceneStrip(PaintedPanel):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self._shown: object = None
        self.setAccessibleName(tr("Scene"))

    def refresh(self) -> None:
        fight, edit = self.controller.fight, partial(dialogs.edit_scene, self.controller)
        if self._shown == (fight.ground, fight.fixtures):
            return
        self._shown = fight.ground, fight.fixtures
        chips = [Span(words(item_label(item)), "chip", press=partial(self._offer, item)) for item in fight.ground]
        chips += [Span(words(fixture_label(thing)), "chip", "calm", edit) for thing in fight.fixtures]
        more = f"+{len(chips) - _MOST_CHIPS}" if len(chips) > _MOST_CHIPS else "+"
        add = Span(more, "chip", press=edit, tip=tr("Items on the ground, doors and horses"))
        self.show_rows([[Span(tr("Scene").upper(), "small"), *chips[:_MOST_CHIPS], add]])

    def _offer(self, item: Item) -> None:
        everyone = self.controller.fight.characters.values()
        give = tr("Give to: {name}")
        pop_up(
            self,
            [(give.format(name=one.name), partial(self.controller.run, MoveItem(item.id, one.id))) for one in everyone],
        )
