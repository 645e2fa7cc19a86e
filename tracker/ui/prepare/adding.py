"""Brings characters into the fight: someone new, members of the party, or opponents from the library."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QStackedLayout, QWidget

from tracker.campaign.between_fights import party_arrives
from tracker.rules import limits
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands.edits import Add
from tracker.rules.naming import split_count
from tracker.rules.party.fighters import absent, as_fighter
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare import details
from tracker.ui.prepare.newcomer import NewcomerForm
from tracker.ui.prepare.stock import character_entry, library_entries
from tracker.ui.prepare.unfinished import offer_to_end_unfinished
from tracker.ui.widgets.builders import label, no_mnemonic, plain_tip, shortened
from tracker.ui.widgets.chips import Chip
from tracker.ui.widgets.controls import Stepper, tick
from tracker.ui.widgets.facts import Facts
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, row, scrolling
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.search import Search
from tracker.ui.widgets.switch import Switch
from tracker.ui.widgets.theme import em
from tracker.wording import sentence
from tracker.wording.i18n import tr, trn

Arrivals = tuple[tuple[Character, int], ...]
_EVERYONE = "everyone"


class AddDialog(Framed):
    """One button adds from the page in view. The dialog then closes, unless the GM is to add more."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Add characters"), "")
        self.controller, self.pending, self._party_came = controller, True, False
        self.form, self.switch, self._stack = (
            NewcomerForm(controller, self._touch),
            Switch(self._turn),
            QStackedLayout(),
        )
        self.name = self.form.name
        self._described: dict[Listing, Facts] = {}
        self._pages = {"new": self.form, "party": self._party_page(), "library": self._library_page()}
        self._focus: dict[str, QWidget] = {"new": self.name, "party": self.party, "library": self.search}
        titles = tr("Someone new"), tr("Party"), tr("Library")
        for (name, page), title, key in zip(self._pages.items(), titles, ("F2", "F3", "F4"), strict=True):
            self.switch.add(name, title, key)
            self._stack.addWidget(page)
            QShortcut(QKeySequence(key), self, lambda name=name: self._turn(name))
        self.hidden, self.more = tick(sentence(say("hidden")), False), tick(tr("Then add more"), False)
        self.more.setToolTip(plain_tip(tr("Shift+Enter also adds and keeps this open")))
        for box in (self.hidden, self.more, self.form.put_away):
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, the GM types on in the name.
        self.added = label(tr("Ctrl+V pastes a stat block or a table"), role="muted")
        self.body.addLayout(row(self.switch, None, self.added))
        self.body.addLayout(self._stack, 1)
        self.foot_row.insertLayout(0, row(self.hidden, self.more, spacing=1.2))
        self.foot_row.insertSpacing(1, em(1))
        for keys in ("Shift+Return", "Shift+Enter"):
            QShortcut(QKeySequence(keys), self, self._add)
        QShortcut(QKeySequence("Ctrl+F"), self, self._begin_search)
        QShortcut(QKeySequence.StandardKey.Paste, self, self._import_pasted)
        for field in (self.name, self.search):
            field.textEdited.connect(lambda text: self._import_pasted() if "\n" in text.strip() else None)
        self.finished.connect(self._ask_about_the_party)
        self.switch.show_chosen("new")
        self._refresh()

    def _page(self, listing: Listing, left: QLayout) -> QWidget:
        """A list, and beside it all the figures of the chosen one."""
        page, self._described[listing] = QWidget(), Facts()
        halves = row(left, scrolling(column(self._described[listing], None)), spacing=0.8)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        page.setLayout(halves)
        for signal in (listing.currentRowChanged, listing.clicked):
            signal.connect(lambda _: self._touch())
        listing.doubleClicked.connect(lambda: self._add())
        return page

    def _party_page(self) -> QWidget:
        self.party = Listing(tr("Party"), tr("Nobody is in the party yet. A character's sheet can be saved to it."))
        return self._page(self.party, column(self.party))

    def _library_page(self) -> QWidget:
        self.library, self._stock = Listing(tr("Library"), tr("Nothing matches.")), library_entries(self.controller)
        self.library.show_entries(self._stock)
        self.search = Search(self.library, tr("Search; “×4” adds four · Ctrl+F"))
        self.search.textChanged.connect(self._search)
        self.count = Stepper(tr("How many"), 1, (1, limits.COMBATANTS), lambda _: self._touch())
        self.allied = tick(tr("On the players' side"), False)
        foot = row(label(tr("How many")), self.count, None, self.allied)
        return self._page(self.library, column(self.search, self.library, foot))

    def _turn(self, page: str) -> None:
        self.switch.show_chosen(page)
        self._stack.setCurrentWidget(self._pages[page])
        self._focus[page].setFocus()
        self._touch()

    def _import_pasted(self) -> None:
        """Several lines are no name, so the import takes this dialog's place."""
        from tracker.ui.rosters.importing import import_clipboard

        self.accept()
        import_clipboard(self.controller, "fight")

    def _begin_search(self) -> None:
        self._turn("library")
        self.search.begin()

    def _search(self, typed: str) -> None:
        self.library.show_entries(self._stock, _counted(typed.strip().rstrip("×*"))[0])
        self._touch()

    def _touch(self) -> None:
        self.pending = True
        self._show_choice()

    def _arrivals(self) -> Arrivals:
        campaign = self.controller.campaign
        if self.switch.chosen == "new":
            name, count = _counted(self.name.text().strip())
            return ((replace(self.form.character, name=name or self.form.nameless), count),)
        if self.switch.chosen == "party":
            member = self.party.chosen
            if member == _EVERYONE:
                return party_arrives(campaign).arrivals
            return ((as_fighter(member), 1),) if member in absent(campaign.shelf, campaign.fight) else ()
        chosen, typed = self.library.chosen, _counted(self.search.text())[1]
        if not chosen:
            return ()
        chosen = replace(chosen, side=PLAYERS) if self.allied.isChecked() else chosen
        return ((chosen, int(self.count.value) if typed == 1 else typed),)

    def _add(self) -> bool:
        hidden, before = self.hidden.isChecked(), set(self.controller.fight.characters)
        command = Add(tuple((replace(one, hidden=hidden or one.hidden), count) for one, count in self._arrivals()))
        if not command.arrivals or not self.sound():
            return False
        refusals = self.controller.campaign.preview(command).refusals
        if refusals:
            self.tell(sentence(refusals[0].reason), wrong=True)
        if refusals or not self.controller.run_rolling(command):
            return False
        names = ", ".join(one.name for key, one in self.controller.fight.characters.items() if key not in before)
        self.added.setText(tr("Added: {names}").format(names=shortened(names, 22)))
        self._party_came |= self.switch.chosen == "party"
        if self.switch.chosen == "new":
            self.form.inherited = True
            self.name.clear()
            self.name.setFocus()
        self.search.selectAll()
        self.pending = False
        self._refresh()
        return True

    def _refresh(self) -> None:
        controller, shelf, fight = self.controller, self.controller.campaign.shelf, self.controller.fight
        waiting, here = absent(shelf, fight), Chip(tr("in the fight"), "good")
        coming = [one.name for one, _ in party_arrives(controller.campaign).arrivals] if waiting else []
        entries = [Entry(_EVERYONE, tr("The whole party"), ", ".join(coming))] if coming[1:] else []
        entries += (character_entry(controller, one) for one in waiting)
        present = (character_entry(controller, one, here) for one in shelf.party.values() if one not in waiting)
        self.party.show_entries([*entries, *(entry._replace(dimmed=True) for entry in present)])
        self.entitle(tr("Add characters"), trn("{n} in the fight", "{n} in the fight", len(fight.characters)))
        self._show_choice()

    def _show_choice(self) -> None:
        arrivals, text = self._arrivals() if self.pending else (), tr("Done · Enter")
        for one, count in arrivals[:1]:
            who = tr("The whole party") if arrivals[1:] else shortened(one.name, 14) + f" ×{count}" * (count != 1)
            text = tr("Add: {who} · Enter").format(who=who)
        self.confirm_button.setText(no_mnemonic(text))
        for listing, facts in self._described.items():
            chosen = listing.chosen
            facts.setVisible(isinstance(chosen, Character))
            if isinstance(chosen, Character):
                facts.show_facts(details.of_character(self.controller.rules, chosen))

    def confirm(self) -> None:
        if self.pending and self._arrivals() and (not self._add() or self.more.isChecked()):
            return
        if self.name.text().strip():
            self._turn("new")  # A name that is typed and not added yet must not be lost.
        else:
            self.accept()

    def _ask_about_the_party(self) -> None:
        if self._party_came:
            offer_to_end_unfinished(self.controller)


def _counted(typed: str) -> tuple[str, int]:
    """As `split_count`, but a count may stand without a name."""
    name, count = split_count(f"_ {typed}")
    return name[1:].strip(), count


def add_characters(controller: Controller) -> None:
    dialog = AddDialog(controller)
    dialog.present(68, 37, dialog.name)
