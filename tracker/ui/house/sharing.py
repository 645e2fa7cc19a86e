"""Exporting the house rules to a file, and importing them from one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QMessageBox

from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.store.exports import write_export
from tracker.store.house_file import encode_house_rules, read_house_rules
from tracker.ui.house.house_dialog import HouseDialog
from tracker.ui.i18n import tr
from tracker.ui.widgets import message, open_dialog
from tracker.ui.wording import sentence


def export_rules(dialog: HouseDialog) -> None:
    def write(path: Path) -> None:
        write_export(path, encode_house_rules(dialog.house_rules))
        dialog.tell(tr("✓ The house rules are saved to “{file}”").format(file=path.name))

    _choose_file(dialog, tr("Export house rules"), QFileDialog.AcceptMode.AcceptSave, write)


def import_rules(dialog: HouseDialog) -> None:
    def read(path: Path) -> None:
        rules = read_house_rules(path)

        def take() -> None:
            dialog.attempt(lambda: dialog.store(rules, say("house.step.import", file=path.name)))

        if not dialog.house_rules:
            take()
            return
        text = tr("The rules in “{file}” will replace this campaign's house rules. Undo brings those back.")
        question = message(dialog, text.format(file=path.name), QMessageBox.Icon.Question)
        question.addButton(tr("Replace the house rules"), QMessageBox.ButtonRole.AcceptRole).clicked.connect(take)
        question.addButton(tr("Cancel · Esc"), QMessageBox.ButtonRole.RejectRole)
        open_dialog(question)

    _choose_file(dialog, tr("Import house rules"), QFileDialog.AcceptMode.AcceptOpen, read)


def _choose_file(dialog: HouseDialog, title: str, mode: QFileDialog.AcceptMode, use: Callable[[Path], None]) -> None:
    def chosen() -> None:
        try:
            use(Path(chooser.selectedFiles()[0]))
        except TaktError as error:
            open_dialog(message(dialog, sentence(error.reason)))

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    chooser = QFileDialog(dialog, title, documents, tr("House rules") + " (*.json)")
    chooser.setAcceptMode(mode)
    if mode == QFileDialog.AcceptMode.AcceptSave:
        chooser.setDefaultSuffix("json")
        chooser.selectFile(tr("House rules") + ".json")
    else:
        chooser.setFileMode(QFileDialog.FileMode.ExistingFile)
    chooser.accepted.connect(chosen)
    open_dialog(chooser)
