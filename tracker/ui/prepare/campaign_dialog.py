"""The campaign between fights: its pages, its name, and the undo of the party and the library."""

from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from tracker.ui.controller import Controller
from tracker.ui.prepare.pages import FightsPage, GearPage, LibraryPage, Page, PartyPage
from tracker.ui.widgets.builders import button, keyed, no_mnemonic, plain_tip, shortened, small_button
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.naming import ask_campaign_name
from tracker.wording import words
from tracker.wording.i18n import tr, trn


class CampaignDialog(Framed):
    page: Page

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, "", "")
        self.controller, self.stack = controller, QStackedWidget()
        self.pages = [kind(self, controller) for kind in (FightsPage, PartyPage, LibraryPage, GearPage)]
        self.head_row.addWidget(button(tr("Name the campaign…"), partial(ask_campaign_name, self, controller)))
        self.head_row.addSpacing(self.head_row.spacing() * 3)
        self.tabs = {}
        for key, page in zip(("F2", "F3", "F4", "F5"), self.pages, strict=True):
            page.lay_out()
            self.stack.addWidget(page)
            self.tabs[page] = tab = button(keyed(page.title, key), partial(self.turn_to, page))
            tab.setCheckable(True)
            self.head_row.addWidget(tab)
            QShortcut(QKeySequence(key), self, tab.click)
        self.body.addWidget(self.stack)
        self.undo = small_button("", partial(self._travel, redo=False))
        self.redo = small_button("", partial(self._travel, redo=True))
        self.foot_row.insertWidget(0, self.undo)
        self.foot_row.insertWidget(1, self.redo)
        self._bind_keys()
        controller.changed.connect(self._refresh)
        self.turn_to(self.pages[0])
        self.page.listing.choose(controller.campaign.fight_number)

    def _bind_keys(self) -> None:
        for keys, press in (
            ("Ctrl+Z", self.undo.click),
            ("Ctrl+Y", self.redo.click),
            ("Ctrl+Shift+Z", self.redo.click),
            ("Ctrl+F", lambda: self.page.search.begin()),
            ("Ins", lambda: self.page.add()),
            ("Del", lambda: self.page.delete.click()),
        ):
            QShortcut(QKeySequence(keys), self, press)

    def turn_to(self, page: Page) -> None:
        self.page = page
        self.stack.setCurrentWidget(page)
        for other, tab in self.tabs.items():
            tab.setChecked(other is page)
        self.confirm_button.setText(page.opens)
        self.tell()
        self._refresh()
        page.listing.setFocus()

    def _refresh(self) -> None:
        campaign = self.controller.campaign
        present = trn("{n} in the fight", "{n} in the fight", len(campaign.fight.characters))
        self.entitle(campaign.shelf.name or tr("Campaign"), "" if campaign.fight.status == "ended" else present)
        for control, title, key in ((self.undo, tr("Undo"), "Ctrl+Z"), (self.redo, tr("Redo"), "Ctrl+Y")):
            step = campaign.step_name(redo=control is self.redo, shelf=True)
            text = title if step is None else f"{title}: {words(step)}"
            control.setEnabled(step is not None)
            control.setText(no_mnemonic(shortened(text, 22 if control is self.undo else 14)))
            control.setToolTip(plain_tip(keyed(text, key)))
        self.page.refresh()

    def _travel(self, *, redo: bool) -> None:
        campaign = self.controller.campaign
        self.attempt(partial(campaign.redo if redo else campaign.undo, shelf=True), self.controller)

    def confirm(self) -> None:
        chosen = self.page.listing.chosen
        self.attempt(self.page.add if chosen is None else partial(self.page.open, chosen), self.controller)


def open_campaign(controller: Controller) -> None:
    dialog = CampaignDialog(controller)
    dialog.present(90, 46, dialog.page.listing)
