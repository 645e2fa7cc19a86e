"""Picking the step to correct from a list, for a GM at the keyboard."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut

from tracker.rules.fight import Event
from tracker.rules.words import Label, people_in
from tracker.ui.controller import Controller
from tracker.ui.correction.steps import correct
from tracker.ui.widgets.builders import button
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.search import Search
from tracker.wording import sentence
from tracker.wording.i18n import tr

_MOST_STEPS, _MOST_LINES = 500, 4


def step_lines(name: Label, events: Sequence[Event]) -> tuple[str, str]:
    """A log line that says all that the step's name does stands in the name's place, and the actor is named once."""
    title, lines = sentence(name), [sentence(event.text) for event in events[:_MOST_LINES]]
    named = _words_in(title)
    title = next((line for line in lines if named <= _words_in(line)), title)
    rest = [line for line in lines if not _words_in(line) <= _words_in(title)]
    for actor in list(people_in(name))[:1]:
        rest[:1] = [re.sub(rf"^{re.escape(actor.name)}:? (?!\d)", "", line) for line in rest[:1]]
    return title, "; ".join(rest)


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


class StepChooser(Framed):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Correct a past action"), tr("Correct · Enter"))
        self.controller = controller
        self.entries = [
            Entry(number, *step_lines(entry.name, entry.events))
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
