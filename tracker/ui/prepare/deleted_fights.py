"""The deleted fights, which can be brought back until the GM purges them."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.campaign.between_fights import bring_back_fight
from tracker.ui.controller import Controller
from tracker.ui.prepare import details
from tracker.ui.widgets.builders import button
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import prose
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.messages import ask
from tracker.wording.i18n import tr, trn


class DeletedFights(Framed):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("Deleted fights"), tr("Bring back · Enter"))
        self.controller, self.listing = controller, Listing(tr("Deleted fights"))
        heads = reversed(controller.campaign.fights(deleted=True).items())
        self.listing.show_entries(Entry(number, head.name, details.progress(head)) for number, head in heads)
        self.listing.doubleClicked.connect(self.confirm)
        self.body.addWidget(prose(tr("A deleted fight stays in the campaign's file until you purge it.")))
        self.body.addWidget(self.listing, 1)
        self.foot_row.addWidget(button(tr("Purge them all…"), self._offer_purge))

    def confirm(self) -> None:
        self.accept_after(partial(bring_back_fight, self.controller.campaign, self.listing.chosen), self.controller)

    def _offer_purge(self) -> None:
        question = trn(
            "Purge {n} deleted fight and free its space? This cannot be undone.",
            "Purge {n} deleted fights and free their space? This cannot be undone.",
            len(self.listing.entries),
        )
        purge = partial(self.accept_after, self.controller.campaign.purge, self.controller)
        ask(self, question, tr("Purge for good"), purge)


def show_deleted_fights(parent: QWidget, controller: Controller) -> None:
    dialog = DeletedFights(parent, controller)
    dialog.present(48, 30, dialog.listing)
