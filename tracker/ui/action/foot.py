"""The foot of the action dialog: what stands in the way, and the buttons."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tracker.ui.action.rows import RowsLayout, paragraph, spacer
from tracker.ui.widgets.builders import plain_tip, restyle

_MOST_LETTERS = 200


class Foot(QWidget):
    """The ruling stands on a line above the buttons, so that it never comes up under a pointer that was on another."""

    def __init__(self) -> None:
        super().__init__()
        self.objection, self._gap = paragraph(self), spacer(self)
        self._flow = RowsLayout(self, 0.35)
        self._ruling: Sequence[QWidget] = ()
        self._buttons: list[QWidget] = []

    def tell(self, reasons: Sequence[str], *, wrong: bool = False) -> None:
        self.objection.setText(". ".join(reasons[:2]).replace("!.", "!")[:_MOST_LETTERS])
        self.objection.setToolTip(plain_tip("\n".join(reasons)))
        restyle(self.objection, wrong=wrong)
        self._show()

    def show_buttons(self, left: Sequence[QWidget], right: QWidget, ruling: Sequence[QWidget]) -> None:
        self._buttons, self._ruling = [*left, right], ruling
        self._show()

    def _show(self) -> None:
        said = [self.objection] if self.objection.text() else [self._gap] if self._ruling else []
        self._flow.show_rows([[*said, *self._ruling], self._buttons])
