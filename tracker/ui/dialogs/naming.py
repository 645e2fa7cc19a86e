"""Asking for a new name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.planning import rename_campaign
from tracker.ui.desk import Desk
from tracker.ui.dialogs.controls import text_field
from tracker.ui.dialogs.frame import Framed
from tracker.ui.i18n import tr


class _NameDialog(Framed):
    def __init__(self, parent: QWidget, desk: Desk, title: str, name: str, save: Callable[[str], object]) -> None:
        super().__init__(parent, title, tr("Save · Enter"))
        self.desk, self.save, self.name = desk, save, text_field(title, name)
        self.body.addWidget(self.name)

    def confirm(self) -> None:
        self.accept_after(lambda: self.save(self.name.text()), self.desk)


def ask_name(parent: QWidget, desk: Desk, title: str, name: str, save: Callable[[str], object], hint: str = "") -> None:
    """`save` takes the new name, and may raise TaktError."""
    dialog = _NameDialog(parent, desk, title, name, save)
    dialog.tell(hint)
    dialog.present(44, 10, dialog.name)
    dialog.name.selectAll()


def ask_campaign_name(parent: QWidget, desk: Desk) -> None:
    campaign, hint = desk.campaign, tr("The file keeps its own name.")
    ask_name(parent, desk, tr("The campaign's name"), campaign.shelf.name, partial(rename_campaign, campaign), hint)
