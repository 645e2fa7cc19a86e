"""Brings characters into the fight: someone new, members of the party, or opponents from the library."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout

from tracker.campaign.between_fights import party_arrives
from tracker.rules import limits
from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS, Character
from tracker.rules.commands.edits import Add
from tracker.rules.naming import split_count
from tracker.rules.party.fighters import absent, as_fighter
from tracker.rules.record import replace
from tracker.rules.sheets import with_sheets
from tracker.rules.validation import wielded
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.rows import Draft
from tracker.ui.prepare.stock import character_entry, games_of, gear_on_offer, key_traits, library_entries
from tracker.ui.prepare.traits import trait_control
from tracker.ui.widgets.builders import button, label, no_mnemonic, shortened
from tracker.ui.widgets.controls import Picker, Stepper, captioned, side_picker, text_field, tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, headed, panel, prose, row, scrolling
from tracker.ui.widgets.listing import Listing
from tracker.ui.widgets.search import Search
from tracker.ui.widgets.spans import Span
from tracker.ui.widgets.theme import em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr, trn

Arrivals = tuple[tuple[Character, int], ...]
Source = Callable[[], Arrivals]


class AddDialog(Framed):
    """Enter adds from the column last touched, and closes. Shift+Enter and each column's own button stay open."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller.window, tr("Add characters"), "")
        self.controller = controller
        self.draft = Draft(with_sheets(controller.rules, controller.campaign.preset.games, Character("")))
        self._blank, self._inherited = self.draft.value, False
        self.source: Source = self._someone_new
        self.pending = True
        self.hidden = tick(sentence(say("hidden")), False)
        self.added = label(role="muted")
        columns = self.columns()
        for part, share in ((self._new_column(), 15), (self._party_column(), 9), (self._library_column(), 11)):
            columns.addLayout(part, share)
        self.foot_row.insertWidget(0, self.hidden)
        self.foot_row.insertSpacing(1, em(2))
        self.foot_row.insertWidget(2, self.added)
        for keys in ("Shift+Return", "Shift+Enter"):
            QShortcut(QKeySequence(keys), self, lambda: self._add(self.source))
        QShortcut(QKeySequence("Ctrl+F"), self, self.search.begin)
        self._refresh()

    def _new_column(self) -> QLayout:
        games, draft = games_of(self.controller.rules, self.controller.fight.preset), self.draft
        self.name = text_field(tr("Name"), "", self._changing("name"), tr("A name, “Bandit ×3”, or nothing"))
        weapons = [wielded(item) for item in gear_on_offer(self.controller, games) if item.weapon]
        draft.change(items=tuple(item for item in weapons if item.weapon and item.weapon.use == "firearm")[:1])
        options = {(): tr("Empty hands")} | {(item,): words(item.name) for item in weapons}
        weapon = Picker(tr("In hand"), options, draft.value.items, self._changing("items"))
        side = side_picker(OPPONENTS, self._set_side, (one.side for one in self.controller.fight.characters.values()))
        self._traits = [
            (game, key, trait_control(game, key, draft.value, self._set_trait)) for game, key in key_traits(games)
        ]
        traits = (control for _, _, control in self._traits)
        hint = prose(tr("For the rest of the sheet, click the name on the card or press E."))
        more = button(tr("Add and go on · Shift+Enter"), partial(self._add, self._someone_new))
        figures = column(captioned([side, weapon], 1, 15), captioned(traits, 2), spacing=0.8)
        return headed(tr("Someone new"), self.name, scrolling(column(panel(figures), hint, None)), more)

    def _party_column(self) -> QLayout:
        self.party = Listing(tr("Party"), tr("Nobody is in the party yet. A character's sheet can be saved to it."))
        self._follow(self.party, self._member)
        self.one_member = button(tr("Add"), partial(self._add, self._member))
        self.whole_party = button(tr("The whole party"), partial(self._add, self._everyone))
        return headed(tr("Party"), self.party, row(self.one_member, self.whole_party))

    def _library_column(self) -> QLayout:
        self.library, self._stock = Listing(tr("Library"), tr("Nothing matches.")), library_entries(self.controller)
        self._follow(self.library, self._opponents)
        self.search = Search(self.library, tr("Search; “×4” adds four · Ctrl+F"))
        self.search.textChanged.connect(self._search)
        self.count = Stepper(tr("How many"), 1, (1, limits.COMBATANTS), lambda _: self._touch(self._opponents))
        self.library.show_entries(self._stock)
        foot = row(label(tr("How many")), self.count, button(tr("Add"), partial(self._add, self._opponents)))
        self.allied = tick(tr("On the players' side"), False)
        return headed(tr("Library"), self.search, self.library, self.allied, foot)

    def _follow(self, listing: Listing, source: Source) -> None:
        for signal in (listing.currentRowChanged, listing.clicked, listing.activated):
            signal.connect(lambda _: self._touch(source))
        listing.doubleClicked.connect(lambda: self._add(source))

    def _changing(self, field: str) -> Callable[[object], None]:
        def change(value: object) -> None:
            self.draft.change(**{field: value})
            self._touch(self._someone_new)

        return change

    def _set_side(self, side: str) -> None:
        """Figures left over from the last one added serve for their own side: a bandit does not take a hero's."""
        for game, key, control in self._traits if self._inherited else ():
            if isinstance(control, Stepper):
                control.show_value(usual := game.value(self._blank, key))
                control.take(usual)
        self._changing("side")(side)

    def _set_trait(self, game: str, key: str, value: int) -> None:
        self._inherited = False
        self._changing("sheets")(self.draft.value.with_traits(game, **{key: value}).sheets)

    def _search(self, typed: str) -> None:
        self.library.show_entries(self._stock, _counted(typed.strip().rstrip("×*"))[0])
        self._touch(self._opponents)

    def _touch(self, source: Source) -> None:
        self.source, self.pending = source, True
        self._word_the_button()

    def _someone_new(self) -> Arrivals:
        name, count = _counted(self.draft.value.name)
        nameless = {PLAYERS: tr("Ally"), NEUTRAL: tr("Bystander")}.get(self.draft.value.side, tr("Opponent"))
        return ((replace(self.draft.value, name=name or nameless), count),)

    def _member(self) -> Arrivals:
        member = self.party.chosen
        return (
            ((as_fighter(member), 1),)
            if member in absent(self.controller.campaign.shelf, self.controller.fight)
            else ()
        )

    def _everyone(self) -> Arrivals:
        return party_arrives(self.controller.campaign).arrivals

    def _opponents(self) -> Arrivals:
        chosen, typed = self.library.chosen, _counted(self.search.text())[1]
        if not chosen:
            return ()
        chosen = replace(chosen, side=PLAYERS) if self.allied.isChecked() else chosen
        return ((chosen, int(self.count.value) if typed == 1 else typed),)

    def _add(self, source: Source) -> bool:
        hidden, before = self.hidden.isChecked(), set(self.controller.fight.characters)
        command = Add(tuple((replace(one, hidden=hidden or one.hidden), count) for one, count in source()))
        if not command.arrivals or not self.sound():
            return False
        refusals = self.controller.campaign.preview(command).refusals
        if refusals:
            self.tell(sentence(refusals[0].reason), wrong=True)
        if refusals or not self.controller.run_rolling(command):
            return False
        names = ", ".join(one.name for key, one in self.controller.fight.characters.items() if key not in before)
        self.added.setText(tr("Added: {names}").format(names=shortened(names, 26)))
        if source == self._someone_new:
            self._inherited = True
            self.name.clear()
            self.name.setFocus()
        self.search.selectAll()
        # A name that is typed and not added yet must not be lost to the next Enter.
        self.source, self.pending = (self._someone_new, True) if self.name.text().strip() else (self.source, False)
        self._refresh()
        return True

    def _refresh(self) -> None:
        shelf, fight = self.controller.campaign.shelf, self.controller.fight
        waiting, here = absent(shelf, fight), Span(tr("in the fight"), "chip", "good")
        present = (character_entry(self.controller, one, here) for one in shelf.party.values() if one not in waiting)
        entries = [character_entry(self.controller, one) for one in waiting]
        self.party.show_entries([*entries, *(entry._replace(dimmed=True) for entry in present)])
        for control in (self.one_member, self.whole_party):
            control.setEnabled(bool(waiting))
        count = trn("{n} in the fight", "{n} in the fight", len(fight.characters))
        self.entitle(tr("Add characters"), Span(count, "chip"))
        self._word_the_button()

    def _word_the_button(self) -> None:
        text = tr("Done · Enter")
        for one, count in self.source()[:1] if self.pending else ():
            text = tr("Add: {who} · Enter").format(who=shortened(one.name, 14) + f" ×{count}" * (count != 1))
        self.confirm_button.setText(no_mnemonic(text))

    def confirm(self) -> None:
        if self.pending and not self.source() and self.name.text().strip():
            self._touch(self._someone_new)
        elif not self.pending or not self.source() or (self._add(self.source) and not self.pending):
            self.accept()


def _counted(typed: str) -> tuple[str, int]:
    """As `split_count`, but a count may stand without a name."""
    name, count = split_count(f"_ {typed}")
    return name[1:].strip(), count


def add_characters(controller: Controller) -> None:
    dialog = AddDialog(controller)
    dialog.present(94, 42, dialog.name)
