"""The menus that drop from the dialog's buttons."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from tracker.ui.widgets.builders import no_mnemonic


@contextmanager
def open_menu(under: QWidget) -> Iterator[QMenu]:
    """Opens the menu once it has been filled."""
    menu = QMenu(under.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    yield menu
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def entry(menu: QMenu, name: str, aside: str, press: Callable[[], object]) -> QAction:
    """`aside` is a figure or a reason, which stands in a column of its own."""
    action = menu.addAction(no_mnemonic(f"{name}\t{aside}" if aside else name))
    action.triggered.connect(lambda: press())
    return action
