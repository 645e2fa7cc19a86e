"""Keeping a map in the library, and using one again."""

from collections.abc import Callable

from tracker.campaign.between_fights import refuse
from tracker.rules.map.editing.edits import NewMap
from tracker.rules.map.editing.library import saved_map, with_map, without_map
from tracker.rules.map.records import SavedMap
from tracker.rules.naming import name_refusal
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.map.board import Board, Scenery
from tracker.ui.map.canvas import MapCanvas
from tracker.ui.widgets.builders import button
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.naming import ask_name
from tracker.ui.widgets.pictures import stored_pixmap
from tracker.ui.widgets.theme import em
from tracker.wording.i18n import tr


def keep_map(controller: Controller) -> None:
    campaign = controller.campaign

    def save(name: str) -> None:
        refuse(name_refusal(name))
        kept = saved_map(campaign.fight, name.strip())
        campaign.edit_shelf(with_map(campaign.shelf, kept), say("map_library.kept", name=kept.name))

    hint = tr("A map of the same name is replaced.")
    ask_name(controller.window, controller, tr("Keep the map in the library"), campaign.fight.name, save, hint)


def use_kept_map(controller: Controller, then: Callable[[], object]) -> None:
    dialog = MapLibrary(controller)
    dialog.accepted.connect(then)
    dialog.present(70, 36, dialog.maps)


class MapLibrary(Framed):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Maps in the library"), tr("Use it · Enter"))
        self.controller = controller
        self.maps = Listing(tr("Maps"), tr("None yet. Draw or open a map, then keep it from the Map menu."))
        self.maps.setFixedWidth(em(22))
        self.preview = MapCanvas(lambda key: stored_pixmap(controller, key))
        self.delete = button(tr("Delete"), self._delete)
        columns = self.columns()
        columns.addWidget(self.maps)
        columns.addWidget(self.preview, 1)
        self.foot_row.addWidget(self.delete)
        self.maps.currentRowChanged.connect(self._show_chosen)
        self.maps.doubleClicked.connect(self.confirm)
        self._list()

    def _list(self) -> None:
        kept = sorted(self.controller.campaign.shelf.maps.values(), key=lambda one: one.name.casefold())
        self.maps.show_entries(
            Entry(one, one.name, tr("With a picture") if one.map.picture else tr("Drawn")) for one in kept
        )
        self.confirm_button.setEnabled(bool(kept))
        self.delete.setEnabled(bool(kept))
        self._show_chosen()

    def _show_chosen(self) -> None:
        saved: SavedMap = self.maps.chosen or SavedMap()
        drawn = {one.id: one for one in saved.obstacles}
        openings = tuple(thing for thing in saved.fixtures if thing.id in drawn)
        self.preview.show_board(self.controller.rules, Board(Scenery(saved.map.picture, drawn, openings)))
        self.preview.fit()

    def _delete(self) -> None:
        campaign, saved = self.controller.campaign, self.maps.chosen
        step = say("map_library.deleted", name=saved.name)
        if self.attempt(lambda: campaign.edit_shelf(without_map(campaign.shelf, saved.id), step), self.controller):
            self.tell(tr("Deleted. Undo in the Campaign window brings it back."))
            self._list()

    def confirm(self) -> None:
        self.accept_after(lambda: self.controller.campaign.apply(NewMap(self.maps.chosen)), self.controller)
