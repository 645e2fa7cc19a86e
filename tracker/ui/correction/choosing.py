"""Picking the step to correct from a list, for a GM at the keyboard."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from tracker.rules.words import series
from tracker.ui.controller import Controller
from tracker.ui.correction.steps import correct
from tracker.ui.widgets.builders import button
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.search import Search
from tracker.wording import sentence
from tracker.wording.i18n import tr

_MOST_STEPS = 500


class StepChooser(Framed):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Correct a past action"), tr("Correct · Enter"))
        self.controller = controller
        self.entries = [
            Entry(number, sentence(entry.name), sentence(series(event.text for event in entry.events[:3])))
            for number, entry in reversed(controller.campaign.standing(_MOST_STEPS))
            if entry.mark != "struck_out"
        ]
        self.listing = Listing(tr("Log"), tr("Nothing matches."))
        self.search = Search(self.listing, tr("Search by a name or an action"))
        self.search.textChanged.connect(self._refresh)
        self.listing.doubleClicked.connect(self.confirm)
        self.body.addWidget(self.search)
        self.body.addWidget(self.listing)
        strike_out = partial(self._choose, strike_out=True)
        self.foot_row.addWidget(button(tr("Strike out · Ctrl+D"), strike_out))
        QShortcut(QKeySequence("Ctrl+D"), self, strike_out)
        self._refresh()
        self.present(56, 42, self.search)

    def _refresh(self) -> None:
        self.listing.show_entries(self.entries, self.search.text())

    def confirm(self) -> None:
        self._choose(strike_out=False)

    def _choose(self, *, strike_out: bool) -> None:
        if number := self.listing.chosen:
            self.accept()
            correct(self.controller, number, strike_out=strike_out)
