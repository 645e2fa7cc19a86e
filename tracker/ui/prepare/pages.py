"""The pages of the campaign dialog: fights, the party, the library of opponents, and gear."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, ClassVar

from PySide6.QtWidgets import QPushButton, QWidget

from tracker.campaign import between_fights
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands.edits import Add
from tracker.rules.items import Item
from tracker.rules.naming import unique_names
from tracker.rules.party.fighters import absent
from tracker.rules.party.shelf import Rack
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare import details
from tracker.ui.prepare.deleted_fights import show_deleted_fights
from tracker.ui.prepare.fights import new_fight
from tracker.ui.prepare.item import ItemDialog
from tracker.ui.prepare.resting import offer_rest
from tracker.ui.prepare.sheet import edit_shelved
from tracker.ui.prepare.stock import character_entry, condition, gear_on_offer, item_entry, library_entries
from tracker.ui.prepare.unfinished import offer_to_end_unfinished
from tracker.ui.rosters.exporting import export_roster
from tracker.ui.rosters.importing import import_clipboard, import_file
from tracker.ui.widgets.builders import button, pop_up
from tracker.ui.widgets.chips import Chip
from tracker.ui.widgets.facts import Fact, Facts
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, row, scrolling
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.naming import ask_name
from tracker.ui.widgets.search import Search
from tracker.wording import words
from tracker.wording.i18n import tr


class Page(QWidget):
    """A searchable list with its tools, and beside it the chosen entry with what can be done to it."""

    def __init__(self, host: Framed, controller: Controller, title: str, opens: str, empty: str = "") -> None:
        super().__init__()
        self.host, self.controller, self.campaign, self.title, self.opens = (
            host,
            controller,
            controller.campaign,
            title,
            opens,
        )
        self.empty, self.listing = empty, Listing(title)
        self.search = Search(self.listing, tr("Search · Ctrl+F"))
        self.details = Facts()
        self.tools, self.uses = row(button(tr("New · Ins"), self.add)), row()
        self._needs: dict[QPushButton, Callable[[Any], object]] = {}
        self.search.textChanged.connect(self.refresh)
        self.listing.currentRowChanged.connect(self._describe)
        self.listing.doubleClicked.connect(host.confirm)

    def lay_out(self) -> None:
        self.delete = self.use(tr("Delete · Del"), self.discard, self.is_own)
        self.tools.addStretch(1)
        whole = row(spacing=1.2)
        whole.addLayout(column(self.search, self.listing, self.tools), 5)
        whole.addLayout(column(scrolling(column(self.details, None)), self.uses), 4)
        self.setLayout(whole)

    def use(self, text: str, work: Callable[[Any], object], needs: Callable[[Any], object] = bool) -> QPushButton:
        """A button that does something to the chosen entry, and is enabled for those that pass `needs`."""
        control = button(text, lambda: self.host.attempt(lambda: work(self.listing.chosen), self.controller))
        self._needs[control] = needs
        self.uses.addWidget(control)
        return control

    def refresh(self) -> None:
        self.listing.empty = tr("Nothing matches.") if self.search.text() else self.empty
        self.listing.show_entries(self.entries(), self.search.text())
        self._describe()

    def _describe(self) -> None:
        chosen = self.listing.chosen
        self.details.setVisible(chosen is not None)
        self.details.show_facts([] if chosen is None else list(self.describe(chosen)))
        for control, needs in self._needs.items():
            control.setEnabled(chosen is not None and bool(needs(chosen)))

    def is_own(self, chosen: Any) -> bool:
        return True

    def entries(self) -> Iterable[Entry]:
        raise NotImplementedError

    def describe(self, chosen: Any) -> Iterator[Fact]:
        raise NotImplementedError

    def add(self) -> None:
        raise NotImplementedError

    def open(self, chosen: Any) -> None:
        raise NotImplementedError

    def discard(self, chosen: Any) -> None:
        raise NotImplementedError


class FightsPage(Page):
    def __init__(self, host: Framed, controller: Controller) -> None:
        super().__init__(host, controller, tr("Fights"), tr("Open the fight · Enter"))
        self.use(tr("Rename…"), self._rename)
        self.deleted = button(tr("Deleted fights…"), partial(show_deleted_fights, host, controller))
        self.tools.addWidget(self.deleted)

    def refresh(self) -> None:
        super().refresh()
        self.deleted.setVisible(bool(self.campaign.fights(deleted=True)))

    def entries(self) -> Iterator[Entry]:
        """Running fights, then prepared ones in the order they were made, then the ended, newest first."""
        fights, order = self.campaign.fights(), ("running", "prepared", "ended")
        for number in sorted(fights, key=lambda n: (order.index(fights[n].status), -n * (fights[n].status == "ended"))):
            head = fights[number]
            tint = {"running": "accent", "prepared": "calm"}.get(head.status, "")
            marks = [Chip(tr("on the table"))] * (number == self.campaign.fight_number)
            marks.append(Chip(words(say(f"fights.status.{head.status}")), tint))
            yield Entry(number, head.name, details.progress(head), marks, dimmed=head.status == "ended")

    def describe(self, chosen: int) -> Iterator[Fact]:
        return details.of_fight(self.campaign.file.fight(chosen))

    def add(self) -> None:
        new_fight(self.controller, self.host.accept)

    def open(self, chosen: int) -> None:
        self.campaign.switch_to(chosen)
        self.host.accept()
        offer_to_end_unfinished(self.controller)

    def _rename(self, chosen: int) -> None:
        rename = partial(between_fights.rename_fight, self.campaign, chosen)
        ask_name(self.host, self.controller, tr("The fight's name"), self.campaign.fights()[chosen].name, rename)

    def discard(self, chosen: int) -> None:
        between_fights.delete_fight(self.campaign, chosen)


class RackPage(Page):
    """A page of the shelf. An entry with the id 0 ships with Takt, and editing it saves a copy."""

    rack: ClassVar[Rack]

    def is_own(self, chosen: Character | Item) -> bool:
        return bool(chosen.id)

    def discard(self, chosen: Character | Item) -> None:
        between_fights.discard(self.campaign, self.rack, chosen)

    def show_saved(self, entry: int) -> None:
        self.search.clear()
        self.listing.choose(getattr(self.campaign.shelf, self.rack)[entry])


class CharactersPage(RackPage):
    side: ClassVar[str]

    def __init__(self, host: Framed, controller: Controller, title: str, empty: str = "") -> None:
        super().__init__(host, controller, title, tr("Open the sheet · Enter"), empty)
        self.importing = button(tr("Import…"), self._offer_imports)
        self.tools.addWidget(self.importing)
        self.tools.addWidget(button(tr("Export…"), partial(export_roster, controller, self.rack)))
        self.use(tr("Make a copy…"), self._copy)

    def _offer_imports(self) -> None:
        ways = {import_file: tr("From a file…"), import_clipboard: tr("Paste from a spreadsheet…")}.items()
        entries = [(text, partial(way, self.controller, self.rack)) for way, text in ways]
        pop_up(self.host, entries, self.importing)

    def describe(self, chosen: Character) -> Iterator[Fact]:
        return details.of_character(self.controller.rules, chosen)

    def add(self) -> None:
        self.open(Character("", self.side))

    def open(self, chosen: Character) -> None:
        edit_shelved(self.host, self.controller, self.rack, chosen, self.show_saved)

    def _copy(self, chosen: Character) -> None:
        [name] = unique_names(chosen.name, 1, (entry.name for entry in self.listing.entries))
        self.open(replace(chosen, id=0, name=name))


class PartyPage(CharactersPage):
    rack, side = "party", PLAYERS

    def __init__(self, host: Framed, controller: Controller) -> None:
        super().__init__(host, controller, tr("Party"), tr("The party is empty. Make a character, or import a roster."))
        self.use(tr("The party rests…"), lambda _: offer_rest(controller, host))

    def entries(self) -> Iterator[Entry]:
        away = {member.id for member in absent(self.campaign.shelf, self.controller.fight)}
        running = self.controller.fight.status == "running"
        for member in self.campaign.shelf.party.values():
            fighting = running and member.id not in away
            entry = character_entry(self.controller, member, *[Chip(tr("in the fight"), "good")] * fighting)
            yield entry._replace(about=condition(self.controller.rules, member))

    def describe(self, chosen: Character) -> Iterator[Fact]:
        yield from super().describe(chosen)
        if self.controller.fight.status == "running" and chosen not in absent(
            self.campaign.shelf, self.controller.fight
        ):
            yield Fact(tr("What happens in the running fight is written here when it ends."), tint="accent")


class LibraryPage(CharactersPage):
    rack, side = "library", OPPONENTS

    def __init__(self, host: Framed, controller: Controller) -> None:
        super().__init__(host, controller, tr("Opponents"))
        self.use(tr("Into the fight"), self._send_in, lambda _: controller.fight.status != "ended")

    def _send_in(self, chosen: Character) -> None:
        self.controller.run_rolling(Add(((chosen, 1),)))

    def entries(self) -> Iterable[Entry]:
        return library_entries(self.controller)


class GearPage(RackPage):
    rack = "gear"

    def __init__(self, host: Framed, controller: Controller) -> None:
        super().__init__(host, controller, tr("Gear"), tr("Change · Enter"))
        self.use(tr("Make a copy…"), lambda chosen: self.open(replace(chosen, id=0)))

    def entries(self) -> Iterable[Entry]:
        games = self.controller.games
        own_first = sorted(gear_on_offer(self.controller, games), key=lambda one: not one.id)
        return (item_entry(item, games) for item in own_first)

    def describe(self, chosen: Item) -> Iterator[Fact]:
        return details.of_item(self.controller.games, chosen)

    def add(self) -> None:
        self.open(Item(""))

    def open(self, chosen: Item) -> None:
        def save(item: Item) -> None:
            self.show_saved(between_fights.store(self.campaign, "gear", item))

        ItemDialog(self.host, self.controller, self.controller.games, chosen, save).start(may_keep=False)
