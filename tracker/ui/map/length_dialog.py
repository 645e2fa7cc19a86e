"""Asking for one length."""

from collections.abc import Callable

from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import label
from tracker.ui.widgets.controls import Stepper
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import row
from tracker.wording.i18n import tr


class _LengthDialog(Framed):
    def __init__(
        self, controller: Controller, title: str, length: int, span: tuple[int, int], save: Callable[[int], object]
    ) -> None:
        super().__init__(controller.window, title, tr("Save · Enter"))
        self.controller, self.save = controller, save
        self.metres = Stepper(tr("Metres"), length / 100, span, lambda _: None, fractional=True)
        self.body.addLayout(row(label(self.metres.name), self.metres, None))

    def confirm(self) -> None:
        self.accept_after(lambda: self.save(round(self.metres.value * 100)), self.controller)


def ask_length(
    controller: Controller, title: str, length: int, span: tuple[int, int], save: Callable[[int], object]
) -> None:
    """The GM types metres within `span`; `length` and what `save` gets are centimetres. `save` may raise TaktError."""
    dialog = _LengthDialog(controller, title, length, span, save)
    dialog.present(36, 10, dialog.metres)
    dialog.metres.edit.selectAll()
