"""About Takt: the version and the licences."""

from PySide6.QtCore import qVersion

from tracker import __version__
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import label
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import prose
from tracker.wording.i18n import tr


def show_about(controller: Controller) -> None:
    dialog = Framed(controller.window, tr("About Takt"))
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
