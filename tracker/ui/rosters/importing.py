"""Importing characters from a file or the clipboard: a preview first, then one undo step."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tracker.rules import limits
from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS, Character
from tracker.rules.commands.edits import Add
from tracker.rules.labels import side_label
from tracker.rules.presets import PRESETS
from tracker.rules.record import replace
from tracker.rules.words import say, series
from tracker.store.errors import TaktError
from tracker.store.rosters.characters import Wishes
from tracker.store.rosters.reading import load, read_with_faults
from tracker.store.rosters.roster import Fault, Roster
from tracker.store.rosters.shelving import cautions, shelved, strangers
from tracker.store.rosters.vocabulary import Vocabulary
from tracker.store.rosters.writing import TableWriter
from tracker.ui.controller import Controller
from tracker.ui.prepare.details import of_character
from tracker.ui.rosters.preview import Preview, places, top_window
from tracker.ui.widgets.builders import button, label
from tracker.ui.widgets.choosers import FileChooser
from tracker.ui.widgets.controls import Picker, Stepper, phrased
from tracker.ui.widgets.facts import Facts
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, labelled, prose, row, scrolling, wide
from tracker.ui.widgets.theme import em
from tracker.wording import sentence
from tracker.wording.i18n import language, tr, trn


def import_file(controller: Controller, destination: str = "", on_shelved: Callable[[], object] = lambda: None) -> None:
    parent = top_window(controller)
    rosters = tr("Spreadsheets, stat blocks and Foundry actors")
    kinds = f"{rosters} (*.xlsx *.csv *.tsv *.txt *.md *.json);;{tr('All files')} (*)"
    FileChooser(
        parent,
        tr("Import characters"),
        kinds,
        lambda path: preview_file(controller, parent, path, destination, on_shelved),
    ).to_open()


def import_clipboard(
    controller: Controller, destination: str = "", on_shelved: Callable[[], object] = lambda: None
) -> None:
    """A file that was copied in the file manager is imported as that file."""
    copied = QGuiApplication.clipboard().mimeData()
    files = [url.toLocalFile() for url in copied.urls() if url.isLocalFile()] if copied else []
    if len(files) == 1:
        preview_file(controller, top_window(controller), Path(files[0]), destination, on_shelved)
    else:
        ImportDialog(controller, top_window(controller), tr("Clipboard"), _pasted, destination, on_shelved).present(
            88, 42
        )


def preview_file(
    controller: Controller, parent: QWidget, path: Path, destination: str, on_shelved: Callable[[], object]
) -> None:
    ImportDialog(controller, parent, path.name, lambda: load(path), destination, on_shelved).present(88, 42)


def _pasted() -> str:
    text = QGuiApplication.clipboard().text()
    if not text.strip():
        raise TaktError(say("roster.clipboard_empty"))
    return text


class ImportDialog(Framed):
    """`fetch` is called anew for each reading, so that the GM can mend the table and carry on.

    `on_shelved` follows an import into the party or the library, which the main window does not show.
    """

    def __init__(
        self,
        controller: Controller,
        parent: QWidget,
        origin: str,
        fetch: Callable[[], bytes | str],
        destination: str,
        on_shelved: Callable[[], object],
    ) -> None:
        super().__init__(parent, tr("Import characters"), tr("Import · Enter"))
        self.entitle(tr("Import characters"), origin)
        self.controller, self.fetch, self.words = controller, fetch, Vocabulary(controller.rules)
        self.destination, self.preset, self.roster = destination or "fight", "", Roster()
        self.preview, self.problem = Preview(), prose(role="harm")
        self.facts = Facts()
        self._alone = scrolling(column(self.facts, None))
        self.remarks, self.remarks_heading = QPlainTextEdit(), label(tr("Not taken, or assumed"), "heading")
        self._on_shelved = on_shelved
        self._sides: dict[str, str] = {}
        self._counts: dict[str, int] = {}
        self._mended: dict[str, str] = {}
        self.preview.cells.mended.connect(self._mend, Qt.ConnectionType.QueuedConnection)
        self._read()
        if not destination and (controller.fight.status == "ended" or strangers(self.roster, controller.fight)):
            self.destination = "library"
        games = {"": tr("By the traits")} | phrased("preset", PRESETS)
        self.where = Picker(tr("Import into"), places(), self.destination, self._choose_destination)
        self.game = Picker(tr("Game"), games, "", self._choose_preset)
        sides = {"": tr("As in the file")} | {
            side: sentence(side_label(side)) for side in (PLAYERS, OPPONENTS, NEUTRAL)
        }
        self.side = Picker(tr("Side"), sides, "", lambda _: None)
        self.side.setToolTip(tr("For the selected rows, or for everyone"))
        # Choosing the same side again must work too, for other rows.
        self.side.activated.connect(lambda index: self._choose_side(list(sides)[index]))
        self.count = Stepper(tr("How many"), 1, (1, limits.COMBATANTS), self._choose_count)
        self._counting = QWidget()
        self._counting.setLayout(row(label(tr("How many")), self.count))
        self.preview.selectionModel().currentRowChanged.connect(lambda: self._offer_count())
        self._lay_out()
        self._show()

    def _lay_out(self) -> None:
        self.problem.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.problem.setMargin(em(4))
        self.remarks.setReadOnly(True)
        self.remarks.setTabChangesFocus(True)
        self.remarks.setAccessibleName(tr("Not taken, or assumed"))
        self.summary = label(role="strong")
        pickers = (labelled(wide(box, 12)) for box in (self.where, self.game, self.side))
        again = button(tr("Read again"), self._read_again)
        self.body.addLayout(row(*pickers, again, None, self.summary, spacing=0.7))
        self.foot_row.insertWidget(0, self._counting)
        for part in (self.preview, self._alone, self.problem):
            self.body.addWidget(part, 1)
        self.body.addLayout(column(self.remarks_heading, self.remarks))

    def _choose_destination(self, destination: str) -> None:
        self.destination = destination
        self._refresh()

    def _choose_preset(self, preset: str) -> None:
        self.preset = preset
        self._refresh()

    def _choose_side(self, side: str) -> None:
        names = [character.name for character, _ in self.roster.arrivals]
        chosen = [names[index.row()] for index in self.preview.selectedIndexes()]
        self._sides |= dict.fromkeys(chosen or names, side)
        self._refresh()

    def _counted(self) -> tuple[Character, int] | None:
        """The only character, or the one whose row is chosen."""
        arrivals = self.roster.arrivals
        chosen = 0 if len(arrivals) == 1 else self.preview.currentIndex().row()
        return arrivals[chosen] if 0 <= chosen < len(arrivals) and self.destination == "fight" else None

    def _offer_count(self) -> None:
        counted = self._counted()
        self._counting.setVisible(counted is not None and not self.roster.faults)
        if counted:
            self.count.value = counted[1]
            self.count.show_value(counted[1])

    def _choose_count(self, count: float) -> None:
        if counted := self._counted():
            self._counts[counted[0].name] = int(count)
            self._refresh()

    def _mend(self, fault: Fault, text: str) -> None:
        self._mended[fault.key] = text.strip()
        self._read_again()

    def _read_again(self) -> None:
        self._refresh()
        self.confirm_button.setFocus()

    def _refresh(self) -> None:
        self._read()
        self._show()

    def _read(self) -> None:
        side, gear = PLAYERS if self.destination == "party" else OPPONENTS, self.controller.campaign.shelf.gear
        wishes = Wishes(self.preset, self.controller.fight.preset, side, tuple(gear.values()), self._mended)
        try:
            read = read_with_faults(self.fetch(), self.words, wishes)
            arrivals = (
                (replace(one, side=self._sides.get(one.name) or one.side), self._counts.get(one.name, n))
                for one, n in read.arrivals
            )
            self.roster = replace(read, arrivals=tuple(arrivals))
            self.problem.setText("" if self.roster.arrivals else tr("There are no characters under the header."))
        except TaktError as error:
            self.roster = Roster()
            self.problem.setText(sentence(error.reason) + "\n\n" + tr("Nothing has been imported."))

    def _show(self) -> None:
        roster = self.roster
        table = TableWriter(roster.arrivals, self.words, self.controller.fight.preset, language())
        chosen = self.preview.currentIndex()
        self.preview.show_rows(*table.outline(roster.faults))
        if not roster.faults:
            self.preview.setCurrentIndex(self.preview.cells.index(chosen.row(), chosen.column()))
        self._offer_count()
        warnings = cautions(roster, self.destination, self.controller.fight, self.controller.campaign.shelf)
        remarks = [sentence(remark) for remark in (*warnings, *roster.remarks)]
        self.remarks.setPlainText("\n".join(remarks))
        self.remarks.setFixedHeight(em(2.5 + 1.4 * min(len(remarks), 7)))
        games = (rules.name for key, rules in self.words.games.items() if key in roster.games)
        count = trn("{n} character", "{n} characters", roster.combatants)
        self.summary.setText(f"{sentence(series(games))} · {count}" if roster.arrivals else "")
        fault = tr("{cause}. Double-click the marked cell to mend it.")
        self.tell(fault.format(cause=sentence(roster.faults[0].reason)) if roster.faults else "", wrong=True)
        # One character reads better as a description than as a row of forty columns.
        alone = len(roster.arrivals) == 1 and not roster.faults
        self.facts.show_facts(of_character(self.controller.rules, roster.arrivals[0][0]) if alone else ())
        self._alone.setVisible(alone)
        self.preview.setVisible(bool(roster.arrivals) and not alone)
        self.problem.setVisible(not roster.arrivals)
        self.remarks_heading.setVisible(bool(remarks))
        self.remarks.setVisible(bool(remarks))
        self.confirm_button.setEnabled(bool(roster.arrivals) and not roster.faults)

    def confirm(self) -> None:
        if self.destination == "fight":
            done = self.controller.run_rolling(Add(self.roster.arrivals))
        else:
            done = self.attempt(self._shelve, self.controller)
        if done:
            self.accept()
            if self.destination != "fight":
                self._on_shelved()

    def _shelve(self) -> None:
        campaign = self.controller.campaign
        shelf = shelved(campaign.shelf, "party" if self.destination == "party" else "library", self.roster)
        campaign.edit_shelf(shelf, say("roster.step", who=series(one.name for one, _ in self.roster.arrivals[:3])))
