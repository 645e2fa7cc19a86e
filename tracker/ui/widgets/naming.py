"""Asking for a new name."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.campaign.between_fights import rename_campaign
from tracker.ui.controller import Controller
from tracker.ui.widgets.controls import text_field
from tracker.ui.widgets.frame import Framed
from tracker.wording.i18n import tr


class _NameDialog(Framed):
    def __init__(
        self, parent: QWidget, controller: Controller, title: str, name: str, save: Callable[[str], object]
    ) -> None:
        super().__init__(parent, title, tr("Save · Enter"))
        self.controller, self.save, self.name = controller, save, text_field(title, name)
        self.body.addWidget(self.name)

    def confirm(self) -> None:
        self.accept_after(lambda: self.save(self.name.text()), self.controller)


def ask_name(
    parent: QWidget, controller: Controller, title: str, name: str, save: Callable[[str], object], hint: str = ""
) -> None:
    """`save` takes the new name, and may raise TaktError."""
    dialog = _NameDialog(parent, controller, title, name, save)
    dialog.tell(hint)
    dialog.present(44, 10, dialog.name)
    dialog.name.selectAll()


def ask_campaign_name(parent: QWidget, controller: Controller) -> None:
    campaign, hint = controller.campaign, tr("The file keeps its own name.")
    ask_name(
        parent, controller, tr("The campaign's name"), campaign.shelf.name, partial(rename_campaign, campaign), hint
    )
