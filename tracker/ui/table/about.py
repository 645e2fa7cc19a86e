"""About Takt: the version and the licences."""

from PySide6.QtCore import qVersion

from tracker import __version__
from tracker.ui.desk import Desk
from tracker.ui.dialogs.frame import Framed
from tracker.ui.dialogs.layouts import prose
from tracker.ui.i18n import tr
from tracker.ui.widgets import label


def show_about(desk: Desk) -> None:
    dialog = Framed(desk.window, tr("About Takt"))
    dialog.body.addWidget(label(f"Takt {__version__}", "strong"))
    for text in (
        tr("A combat tracker for tabletop game masters. It never uses the network."),
        tr("Takt is an unofficial fan tool. The games' authors and publishers neither made nor endorse it."),
        tr("Takt is free software under the MIT licence. It uses Qt {qt} and PySide6 under the GNU LGPL, version 3."),
        tr("The licences of Takt and of its libraries are in the “licenses” folder beside the program."),
    ):
        dialog.body.addWidget(prose(text.format(qt=qVersion()), ""))
    dialog.body.addStretch()
    dialog.present(42, 23)
