"""A wound tag put on a card with the mouse alone."""

from PySide6.QtWidgets import QApplication

from tests.support.window_gm import spot


def wound_by_hand(gm, name, *choices):
    """Returns the number of clicks."""
    gm.click(gm.card(name).spot("+ wound"))
    for words in choices:
        gm.click(spot(QApplication.activePopupWidget(), words))
    return 1 + len(choices)
