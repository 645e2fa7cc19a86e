"""Starting a new fight."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tracker.campaign.between_fights import party_arrives, refuse
from tracker.rules.memories import is_dead
from tracker.rules.naming import name_refusal
from tracker.rules.presets import DEFAULT, PRESETS
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.adding import add_characters
from tracker.ui.prepare.stock import games_of
from tracker.ui.prepare.unfinished import offer_to_end_unfinished
from tracker.ui.widgets.builders import shortened
from tracker.ui.widgets.controls import tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, headed, prose
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.search import Search
from tracker.ui.widgets.theme import em
from tracker.wording import words
from tracker.wording.i18n import tr, trn


class FightDialog(Framed):
    """Asks for a fight's name and preset, and gives them to `create`, which may raise TaktError. `start` opens it."""

    def __init__(
        self, parent: QWidget | None, create: Callable[[str, str], object], name: str = "", preset: str = DEFAULT
    ) -> None:
        super().__init__(parent, tr("New fight"), tr("Create · Enter"))
        self.create_fight = create
        self.controller: Controller | None = None
        self.presets = Listing(tr("Rules"))
        self.presets.show_entries(
            Entry(key, words(say(f"preset.{key}")), words(say(f"fights.about.{key}"))) for key in PRESETS
        )
        self.presets.choose(preset)
        self.presets.setMinimumHeight(em(3.9) * len(PRESETS) + 2)
        self.presets.doubleClicked.connect(self.confirm)
        self.name = Search(self.presets, tr("Title"))
        self.name.setText(name or tr("Fight {number}").format(number=1))
        self.body.addLayout(column(headed(tr("Title"), self.name), headed(tr("Rules"), self.presets), spacing=0.8))

    def start(self, height: float = 26) -> None:
        self.present(46, height, self.name)
        self.name.selectAll()

    def confirm(self) -> None:
        def work() -> None:
            refuse(name_refusal(self.name.text()))
            self.create_fight(self.name.text().strip(), self.presets.chosen)

        self.accept_after(work, self.controller)


def new_fight(controller: Controller, created: Callable[[], object] = lambda: None) -> None:
    campaign = controller.campaign
    members = sum(not is_dead(member) for member in campaign.shelf.party.values())
    with_party = tick(trn("Bring in the party: {n} character", "Bring in the party: {n} characters", members), True)

    def create(name: str, preset: str) -> None:
        campaign.new_fight(name, preset)
        if members and with_party.isChecked():
            controller.run_rolling(party_arrives(campaign))

    name = tr("Fight {number}").format(number=len(campaign.fights()) + 1)
    dialog = FightDialog(
        controller.window, create, controller.fight.name if campaign.untouched else name, controller.fight.preset
    )
    dialog.controller, warning = controller, prose(role="harm")

    def warn() -> None:
        games = {game.folder for game in games_of(controller.rules, dialog.presets.chosen or controller.fight.preset)}
        names = [one.name for one in campaign.shelf.party.values() if games - one.sheets.keys()]
        text = tr("They have no sheet for these rules, so they get an average one. Check their weapons too: {names}")
        warning.setText(text.format(names=shortened(", ".join(names), 30)))
        warning.setVisible(bool(names) and with_party.isChecked())

    dialog.presets.currentRowChanged.connect(warn)
    with_party.toggled.connect(warn)
    dialog.body.addWidget(with_party)
    dialog.body.addWidget(warning)
    with_party.setVisible(bool(members))
    warn()
    dialog.accepted.connect(created)
    dialog.accepted.connect(lambda: offer_to_end_unfinished(controller, lambda: add_characters(controller)))
    dialog.start(35 if members else 26)
