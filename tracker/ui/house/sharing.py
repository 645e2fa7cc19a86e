"""Exporting the house rules to a file, and importing them from one."""

from pathlib import Path

from tracker.rules.words import say
from tracker.store.exports import write_export
from tracker.store.rule_data.house_file import encode_house_rules, read_house_rules
from tracker.store.rule_data.house_rules import told_apart
from tracker.ui.house.house_dialog import HouseDialog
from tracker.ui.widgets.choosers import FileChooser
from tracker.ui.widgets.messages import ask
from tracker.wording.i18n import tr


def export_rules(dialog: HouseDialog) -> None:
    def write(path: Path) -> None:
        write_export(path, encode_house_rules(dialog.house_rules))
        dialog.tell(tr("✓ Saved as “{file}”").format(file=path.name))

    FileChooser(dialog, tr("Export house rules"), _kinds(), write).to_save(tr("House rules"), "json")


def import_rules(dialog: HouseDialog) -> None:
    def read(path: Path) -> None:
        rules = told_apart(read_house_rules(path), dialog.house_rules)

        def take() -> None:
            dialog.change(lambda: dialog.store(rules, say("house.step.import", file=path.name), imported=True))

        if not dialog.house_rules:
            take()
            return
        text = tr("The rules in “{file}” will replace this campaign's house rules. Undo brings those back.")
        ask(dialog, text.format(file=path.name), tr("Replace the house rules"), take)

    FileChooser(dialog, tr("Import house rules"), _kinds(), read).to_open()


def _kinds() -> str:
    return tr("House rules") + " (*.json)"
