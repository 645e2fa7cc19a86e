"""Starting a new fight."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from tracker.campaign import Campaign
from tracker.campaign.between_fights import party_arrives, refuse
from tracker.rules.commands.who_decides import WhoDecides, gm_may_decide
from tracker.rules.memories import is_dead
from tracker.rules.naming import name_refusal
from tracker.rules.presets import DEFAULT, PRESETS, preset
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.adding import add_characters
from tracker.ui.prepare.stock import games_of
from tracker.ui.prepare.unfinished import offer_to_end_unfinished
from tracker.ui.widgets.builders import label, shortened
from tracker.ui.widgets.controls import tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, headed, panel, prose, row
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.search import Search
from tracker.ui.widgets.switch import Switch
from tracker.ui.widgets.theme import em
from tracker.wording import words
from tracker.wording.i18n import tr, trn


class NewFight(NamedTuple):
    name: str = ""
    preset: str = DEFAULT
    gm_decides: bool = False

    def in_new_campaign(self, campaign_name: str = "") -> Campaign:
        campaign = Campaign.in_memory(self.name, self.preset, campaign_name)
        if self.gm_decides:
            campaign.apply(WhoDecides(True))
        return campaign


class FightDialog(Framed):
    """Gives the GM's choices to `create`, which may raise TaktError. `start` opens it."""

    def __init__(self, parent: QWidget | None, create: Callable[[NewFight], object], offered: NewFight) -> None:
        super().__init__(parent, tr("New fight"), tr("Create · Enter"))
        self.create_fight = create
        self.controller: Controller | None = None
        self.presets = Listing(tr("Rules"))
        self.presets.show_entries(
            Entry(key, words(say(f"preset.{key}")), words(say(f"fights.about.{key}"))) for key in PRESETS
        )
        self.presets.choose(offered.preset)
        self.presets.setMinimumHeight(em(3.9) * 2)
        self.presets.doubleClicked.connect(self.confirm)
        self.name = Search(self.presets, tr("Title"))
        self.name.setText(offered.name or tr("Fight {number}").format(number=1))
        self.body.addLayout(column(headed(tr("Title"), self.name), headed(tr("Rules"), self.presets), spacing=0.8))
        self.decider, self._means = Switch(self._choose_decider), prose()
        self.decider.add("dice", tr("The dice"))
        self.decider.add("gm", tr("The GM"))
        self._who = panel(column(row(label(tr("Who decides attacks?")), self.decider, None, spacing=0.8), self._means))
        self.body.addWidget(self._who)
        self._choose_decider("gm" if offered.gm_decides else "dice")
        self.presets.currentRowChanged.connect(self._suit_the_rules)
        QShortcut(QKeySequence("F2"), self, lambda: self._choose_decider("dice" if self._by_the_gm else "gm"))
        self._suit_the_rules()

    @property
    def _by_the_gm(self) -> bool:
        return self.decider.chosen == "gm" and gm_may_decide(preset(self.presets.chosen))

    def _choose_decider(self, who: str) -> None:
        self.decider.show_chosen(who)
        by_dice = tr("The program works out hits and wounds from the rolls, by house rules that you can change.")
        by_hand = tr("You say “miss” or “hit, left leg”, by your own rulebook. The program keeps track of the rest.")
        self._means.setText(by_hand if who == "gm" else by_dice)

    def _suit_the_rules(self) -> None:
        self._who.setVisible(gm_may_decide(preset(self.presets.chosen or DEFAULT)))

    def start(self, height: float = 37) -> None:
        self.present(50, height, self.name)
        self.name.selectAll()

    def confirm(self) -> None:
        def work() -> None:
            refuse(name_refusal(self.name.text()))
            self.create_fight(NewFight(self.name.text().strip(), self.presets.chosen, self._by_the_gm))

        self.accept_after(work, self.controller)


def new_fight(controller: Controller, created: Callable[[], object] = lambda: None) -> None:
    campaign = controller.campaign
    members = sum(not is_dead(member) for member in campaign.shelf.party.values())
    with_party = tick(trn("Bring in the party: {n} character", "Bring in the party: {n} characters", members), True)

    def create(chosen: NewFight) -> None:
        campaign.new_fight(chosen.name, chosen.preset, chosen.gm_decides)
        if members and with_party.isChecked():
            controller.run_rolling(party_arrives(campaign))

    name = tr("Fight {number}").format(number=len(campaign.fights()) + 1)
    fight = controller.fight
    offered = NewFight(fight.name if campaign.untouched else name, fight.preset, campaign.gm_decides)
    dialog = FightDialog(controller.window, create, offered)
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
    dialog.start(41 if members else 37)
