"""Copying or saving the log of a turn or of the whole fight."""

from functools import cached_property
from itertools import groupby
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QTextCharFormat
from PySide6.QtWidgets import QComboBox, QTextEdit

from tracker.rules.fight import Event
from tracker.rules.secrecy.lines import public_log
from tracker.rules.secrecy.perception import has_started
from tracker.store.exports import write_export
from tracker.ui.controller import Controller
from tracker.ui.tools.log_formats import BBCODE, HTML, TEXT, Format, write_log
from tracker.ui.widgets.builders import button
from tracker.ui.widgets.choosers import FileChooser
from tracker.ui.widgets.controls import tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import labelled, row
from tracker.wording.i18n import tr

_FORMATS = TEXT, BBCODE, HTML
_PREVIEW_LINES = 300


def export_log(controller: Controller) -> None:
    def present() -> None:
        dialog = LogExport(controller)
        dialog.present(76, 44, dialog.span)

    controller.attempt(present)


class LogExport(Framed):
    def __init__(self, controller: Controller) -> None:
        self._log = controller.campaign.log()
        super().__init__(controller.window, tr("Copy or export the log"), tr("Copy · Enter"))
        self.controller = controller
        self.cancel_button.setText(tr("Close · Esc"))
        # After a reset the turns are numbered anew, and the later run of each number is the one meant.
        turns = {turn: list(events) for turn, events in groupby(self._log, lambda event: event.turn)}
        self._turns = {turn: turns[turn] for turn in sorted(turns, reverse=True) if turn <= controller.fight.turn}
        self._choices = row(spacing=1.4)
        numbered = (tr("Turn {turn}").format(turn=turn) for turn in self._turns)
        self.span = self._choice(tr("How much"), tr("The whole fight"), *numbered)
        self.version = self._choice(tr("Version"), tr("For the GM"), tr("For the players"))
        self.form = self._choice(tr("Format"), tr("Plain text"), tr("BBCode, for a forum"), "HTML")
        self.with_map = tick(tr("With the players' map"), False, lambda _: self._refresh())
        self._choices.addWidget(self.with_map)
        self._choices.addStretch()
        self.preview = QTextEdit()
        self.preview.setReadOnly(True)
        self.preview.setTabChangesFocus(True)
        self.preview.setAccessibleName(tr("Log"))
        self.body.addLayout(self._choices)
        self.body.addWidget(self.preview, 1)
        self.foot_row.addWidget(button(tr("Save to a file…"), self._choose_file))
        for box, index in zip((self.version, self.form), controller.property("log_export") or (0, 0), strict=True):
            box.setCurrentIndex(index)
        for box in (self.span, self.version, self.form):
            box.currentIndexChanged.connect(self._refresh)
        self._refresh()

    def _choice(self, name: str, *options: str) -> QComboBox:
        box = QComboBox()
        box.addItems(options)
        box.setAccessibleName(name)
        self._choices.addLayout(labelled(box))
        return box

    @property
    def _format(self) -> Format:
        return _FORMATS[self.form.currentIndex()]

    @property
    def _title(self) -> str:
        """The GM's name for a fight may give it away, so the players do not get it."""
        return tr("Log") if self.version.currentIndex() else self.controller.fight.name

    def _events(self) -> list[Event]:
        events = [self._log, *self._turns.values()][self.span.currentIndex()]
        return list(public_log(self.controller.fight, events)) if self.version.currentIndex() else events

    def _written(self, events: list[Event]) -> str:
        wanted = self.with_map.isChecked() and not self.with_map.isHidden()
        return write_log(self._title, events, self._format, self._map if wanted else b"")

    @cached_property
    def _map(self) -> bytes:
        from tracker.ui.map.players import players_picture

        return players_picture(self.controller)

    def _refresh(self) -> None:
        self.controller.setProperty("log_export", [self.version.currentIndex(), self.form.currentIndex()])
        events = self._events()
        self.preview.setCurrentCharFormat(QTextCharFormat())
        show = self.preview.setHtml if self._format is HTML else self.preview.setPlainText
        fight = self.controller.fight
        self.with_map.setVisible(self._format is HTML and fight.map is not None and has_started(fight))
        show(self._written(events[:_PREVIEW_LINES]))
        cut = tr("Only the beginning is shown; all of it is copied or saved.")
        self.tell(cut if len(events) > _PREVIEW_LINES else "")

    def confirm(self) -> None:
        QGuiApplication.clipboard().setText(self._written(self._events()))
        self.accept()

    def _choose_file(self) -> None:
        suffix = self._format.suffix
        FileChooser(self, tr("Save to a file…").rstrip("…"), f"*.{suffix}", self._save).to_save(self._title, suffix)

    def _save(self, path: Path) -> None:
        write_export(path, self._written(self._events()).encode())
        self.tell(tr("✓ Saved as “{file}”").format(file=path.name))
