"""The party's rest: who rests, what it clears, and how they will be afterwards."""

from PySide6.QtWidgets import QWidget

from tracker.campaign.between_fights import rest
from tracker.rules.character import Character
from tracker.rules.party.rest import counts_nights, reliefs, rested, usual_reliefs, what_changed
from tracker.rules.words import say, series
from tracker.ui.controller import Controller
from tracker.ui.prepare.stock import condition
from tracker.ui.widgets.builders import shortened
from tracker.ui.widgets.controls import Stepper, captioned, tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, headed, panel, prose, scrolling
from tracker.ui.widgets.messages import show_notice
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class RestDialog(Framed):
    def __init__(self, parent: QWidget, controller: Controller) -> None:
        super().__init__(parent, tr("The party rests"), tr("Rest · Enter"))
        self.controller, party = controller, controller.campaign.shelf.party
        offered, usual = reliefs(controller.rules, party.values()), usual_reliefs()
        self.reliefs = {key: tick(sentence(name), key in usual, self._preview) for key, name in offered.items()}
        self.members = {key: tick(shortened(one.name, 24), True, self._preview) for key, one in party.items()}
        self.after = {key: prose() for key in party}
        what = column(*self.reliefs.values() or [prose(tr("Nobody needs a rest."))], spacing=0.7)
        self.nights = Stepper(tr("Nights"), 1, (0, 365), self._preview)
        if counts_nights(party.values()):
            what.insertLayout(0, captioned([self.nights], 1))
        else:
            self.nights.setParent(self)  # Without a parent it would keep the dialog alive.
            self.nights.hide()
        who = column(*(panel(column(self.members[key], self.after[key], spacing=0.2)) for key in party), None)
        columns = self.columns()
        columns.addLayout(headed(tr("What the rest does"), scrolling(column(panel(what), None))), 2)
        columns.addLayout(headed(tr("Who rests, and how they will be"), scrolling(who)), 3)
        self._preview()

    @property
    def _ticked(self) -> list[str]:
        return [key for key, box in self.reliefs.items() if box.isChecked()]

    def _resting(self) -> list[Character]:
        return [one for key, one in self.controller.campaign.shelf.party.items() if self.members[key].isChecked()]

    def _preview(self, _: object = None) -> None:
        for key, member in self.controller.campaign.shelf.party.items():
            rests = self.members[key].isChecked()
            after = rested(self.controller.rules, member, self._ticked, int(self.nights.value)) if rests else member
            changes = words(series(what_changed(self.controller.rules, member, after)))
            self.after[key].setText("\n".join(filter(None, (condition(self.controller.rules, after), changes))))

    def confirm(self) -> None:
        campaign, resting = self.controller.campaign, self._resting()
        if self.accept_after(lambda: rest(campaign, resting, self._ticked, int(self.nights.value)), self.controller):
            self._tell_what_changed(resting)

    def _tell_what_changed(self, before: list[Character]) -> None:
        """The cards of a fight that has begun show that fight, and not the party."""
        rules, party = self.controller.rules, self.controller.campaign.shelf.party
        changed = ((one.name, what_changed(rules, one, party[one.id])) for one in before)
        if lines := [words(say("named", name=name, value=series(what))) for name, what in changed if what]:
            heading = tr("The party has rested.")
            if self.controller.fight.status != "prepared":
                heading = tr("The party has rested for its next fight. The cards still show this one.")
            strip = show_notice(self.controller.window, f"{heading} {shortened('; '.join(lines), 300)}")
            # Whatever is done next, such as a new fight, outdates it.
            self.controller.changed.connect(strip.deleteLater)


def offer_rest(controller: Controller, parent: QWidget | None = None) -> None:
    dialog = RestDialog(parent or controller.window, controller)
    dialog.present(66, 20 + 6 * len(dialog.members), next(iter(dialog.reliefs.values()), None))
