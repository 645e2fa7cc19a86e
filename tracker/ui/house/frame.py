"""What the dialogs about the rules have in common."""

from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QLayout, QVBoxLayout, QWidget

from tracker.ui.desk import Desk
from tracker.ui.theme import em
from tracker.ui.widgets import bar, label


def games_in_play(desk: Desk) -> list[str]:
    return [game.folder for game in desk.campaign.preset.games]


def lay_out(dialog: QDialog, title: str, body: QLayout, note: QLabel, *buttons: QWidget) -> QHBoxLayout:
    """A title bar, a body, and a foot with a note and buttons. Returns the title bar's row."""
    dialog.setWindowTitle(title)
    (head, head_row), (foot, foot_row) = bar(), bar()
    head_row.addWidget(label(title, "title"), 1)
    note.setWordWrap(True)
    foot_row.addWidget(note, 1)
    for widget in buttons:
        foot_row.addWidget(widget)
    body.setContentsMargins(em(1), em(0.7), em(1), em(0.7))
    body.setSpacing(em(0.9))
    whole = QVBoxLayout(dialog)
    whole.setContentsMargins(0, 0, 0, 0)
    whole.setSpacing(0)
    whole.addWidget(head)
    whole.addLayout(body, 1)
    whole.addWidget(foot)
    return head_row
