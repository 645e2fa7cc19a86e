"""The settings for the places where a rule text can be read in two ways."""

from tracker.store.rule_data.tree import Node
from tracker.ui.controller import Controller
from tracker.ui.house import describe
from tracker.ui.house.contents import games_in_play
from tracker.ui.house.house_dialog import HouseDialog
from tracker.wording.i18n import tr


def open_readings(controller: Controller) -> None:
    readings = Readings(controller)
    readings.present(62, 46, readings.sheet.first_control)


def _starred(section: Node) -> list[Node]:
    return [entry for table in describe.tables(section) for entry in table.shown if entry.value.get("star")]


class Readings(HouseDialog):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Readings of the rules"))
        self.body.addWidget(self.sheet)
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        folders = dict.fromkeys([*games_in_play(self.controller), "common", *self.tree.sections])
        starred = {folder: _starred(self.tree[folder]) for folder in folders}

        def build() -> None:
            self.sheet.add_note(tr("Where a rule text can be read in two ways, Takt follows these settings."))
            for folder, settings in starred.items():
                if settings:
                    self.sheet.add_heading(describe.title(self.tree[folder]))
                    self.sheet.add_entries(settings)

        self.sheet.show_nodes([node for settings in starred.values() for node in settings], build)
