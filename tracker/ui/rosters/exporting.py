"""Exporting the party, the library or a fight as a spreadsheet, or an empty one to fill in."""

from functools import partial
from pathlib import Path

from tracker.rules.character import Character
from tracker.rules.presets import PRESETS
from tracker.store.rosters.vocabulary import Vocabulary
from tracker.store.rosters.writing import TableWriter
from tracker.ui.controller import Controller
from tracker.ui.rosters.preview import Preview, places, top_window
from tracker.ui.widgets.builders import button, label
from tracker.ui.widgets.choosers import FileChooser
from tracker.ui.widgets.controls import Picker, phrased
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import labelled, row, wide
from tracker.wording.i18n import language, tr, trn


def export_roster(controller: Controller, source: str = "") -> None:
    ExportDialog(controller, source).present(88, 34)


class ExportDialog(Framed):
    """A source is a place that holds characters or, for a template, a preset."""

    def __init__(self, controller: Controller, source: str) -> None:
        super().__init__(top_window(controller), tr("Export a roster"), tr("Save for Excel… · Enter"))
        self.controller, self.words = controller, Vocabulary(controller.rules)
        templates = phrased("preset", PRESETS).items()
        self.sources = places() | {key: tr("Empty template ({game})").format(game=game) for key, game in templates}
        source = source or next(filter(self._characters, places()), controller.fight.preset)
        self.what = Picker(tr("What to export"), self.sources, source, self._choose)
        self.preview, self.summary = Preview(), label(role="strong")
        hint = label(tr("Add rows in any spreadsheet and import the file again. Only the name is required."), "muted")
        self.body.addLayout(row(labelled(wide(self.what, 24)), None, self.summary, spacing=0.7))
        self.body.addWidget(self.preview, 1)
        self.body.addWidget(hint)
        self.foot_row.addWidget(button(tr("Save as CSV…"), partial(self._choose_file, "CSV", "csv")))
        self._choose(source)

    def _characters(self, source: str) -> list[Character]:
        shelf = self.controller.campaign.shelf
        held = {"fight": self.controller.fight.characters, "party": shelf.party, "library": shelf.library}
        return list(held.get(source, {}).values())

    def _choose(self, source: str) -> None:
        arrivals = [(character, 1) for character in self._characters(source)]
        self.file_name = self.controller.fight.name if source == "fight" else self.sources[source]
        preset = source if source in PRESETS else self.controller.fight.preset
        self.table = TableWriter(arrivals, self.words, preset, language())
        self.preview.show_rows(self.table.rows(figures=False))
        self.summary.setText(trn("{n} character", "{n} characters", len(arrivals)) if arrivals else "")

    def confirm(self) -> None:
        self._choose_file("Excel", "xlsx")

    def _choose_file(self, kind: str, suffix: str) -> None:
        FileChooser(self, tr("Export a roster"), f"{kind} (*.{suffix})", self._save).to_save(self.file_name, suffix)

    def _save(self, path: Path) -> None:
        self.accept_after(lambda: self.table.save(path))
