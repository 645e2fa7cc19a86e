"""The main window: wiring only."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from tracker.campaign import Campaign, Change
from tracker.rules.turn.initiative_rows import lineup, seating
from tracker.ui.cards.card_grid import CardGrid
from tracker.ui.cards.game_panel import TurnStrip, panel_of
from tracker.ui.controller import Controller
from tracker.ui.keys import TARGET_KEYS
from tracker.ui.report.log_page import LogPage
from tracker.ui.widgets.builders import add, shortcut
from tracker.ui.widgets.layouts import column, row
from tracker.ui.widgets.theme import em
from tracker.ui.window import dialogs, turn_sheet
from tracker.ui.window.cards_or_map import Middle
from tracker.ui.window.header import Header
from tracker.ui.window.initiative_list import InitiativeList, OrderHeading
from tracker.ui.window.log_view import LogView
from tracker.ui.window.map_menu import MapMenu
from tracker.ui.window.menus import Menus
from tracker.ui.window.playing import Playing
from tracker.ui.window.save_status import SaveStatus
from tracker.ui.window.scene_page import ScenePage
from tracker.ui.window.side_column import Side
from tracker.wording.i18n import tr

SIZE = 1366, 768
_LEAST_SIZE = 900, 480
"""In pixels, whatever the size of text: the window's contents never make it larger."""
_ORDER_WIDTH, _SIDE_WIDTH = (13.5, 0.18), (34.8, 0.5)
"""In ems, and at most as a share of the window."""


class MainWindow(QMainWindow):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.controller = controller = Controller(campaign, self)
        dialogs.serve(controller)
        self.order, self.order_heading = InitiativeList(controller), OrderHeading(controller)
        self.grid, self.log = CardGrid(controller), LogView(controller)
        self.scene, self.side, self._takts = ScenePage(controller), Side(), QWidget()
        self.timeline: TurnStrip | None = None
        self._make_timeline: Callable[[Controller], TurnStrip] | None = None
        self._takts_page = column()
        self.middle = Middle(self.grid)
        self.playing = Playing(controller, self.side)
        self.sheet = turn_sheet.TurnSheet(self.playing)
        self.menus = Menus(self.menuBar(), controller, self.playing, self.order.shift)
        self.log_page = LogPage(controller, self.log, self.menus.fight)
        self.maps = MapMenu(self.menuBar(), self.menus.view, controller, self.middle)
        self.header = Header(controller, self.menus, self.maps.switch)
        self.save_status = SaveStatus(controller)
        self.show_timeline = add(self.menus.view, tr("Takts or the log"), self._switch_to_takts, "Ctrl+T")
        self._moment: tuple[object, ...] = ()
        self._preset, self._engaged = "", False
        self._decided = campaign.fight.decided
        self._lay_out()
        self.setMinimumSize(*_LEAST_SIZE)
        self.resize(*SIZE)
        shortcut(self, "Esc", self._step_back)
        for key in TARGET_KEYS:
            shortcut(self, key, partial(self.playing.aim, key))
        self.middle.rearranged.connect(self._suit_the_middle)
        self.log_page.wanted.connect(partial(self.side.turn_to, "log"))
        self.log_page.finished.connect(self._focus_the_list)
        self.side.turned.connect(self._refresh_page)
        self.playing.shown.connect(self._suit_the_dialog)
        self.order.clicked.connect(lambda: controller.pick(self.order.selected))
        self.order.doubleClicked.connect(lambda: None if self._engaged else self.playing.act())
        self.order.customContextMenuRequested.connect(self._offer_menu)
        self.order.row_selected.connect(self._follow_selection)
        controller.selection_changed.connect(self._select)
        controller.changed.connect(self._refresh)
        self._refresh(Change(log_rewritten=True))

    def _lay_out(self) -> None:
        self._takts.setLayout(self._takts_page)
        self.side.add_page("log", tr("Log"), self.log_page)
        self.side.add_page(turn_sheet.PAGE, tr("Declarations"), self.sheet)
        self.side.add_page("takts", tr("Takts"), self._takts)
        self.side.add_page("scene", tr("Scene"), self.scene)
        fight = row(column(self.order_heading, self.order, spacing=0.25), self.middle, spacing=0.55)
        fight.setStretch(1, 1)
        above_the_status = column(fight, self.save_status, spacing=0.15)
        above_the_status.setStretch(0, 1)
        columns = row(above_the_status, self.side, spacing=0)
        columns.setStretch(0, 1)
        columns.setContentsMargins(em(0.55), em(0.55), em(0.55), em(0.55))
        whole, body = column(self.header, columns, spacing=0), QWidget()
        whole.setStretch(1, 1)
        body.setLayout(whole)
        self.setCentralWidget(body)

    def _refresh(self, change: Change) -> None:
        campaign, fight = self.controller.campaign, self.controller.fight
        self.setWindowTitle(
            " — ".join(filter(None, (fight.name, campaign.shelf.name, "Takt"))).replace("[*]", "[*][*]")
        )
        self.menus.refresh()
        self.header.refresh()
        self._refresh_panels()
        self.log.show_change(change)
        self.playing.follow_the_fight()
        decided, self._decided = self._decided, fight.decided
        if self._decided and not decided and change.events and fight.status == "running":
            QTimer.singleShot(0, self, self._offer_to_end)

    def _refresh_panels(self) -> None:
        campaign, fight = self.controller.campaign, self.controller.fight
        lines = lineup(campaign.rules, campaign.preset, fight)
        # The selection stays through edits, and returns to the active character once anyone has acted.
        acted = sum(len(line.character.turn.taken) for line in lines)
        moment, selected = (campaign.fight_number, fight.turn, fight.phase, fight.active, acted), self.order.selected
        if moment != self._moment or selected not in fight.characters:
            self._moment, selected = moment, fight.active or next((line.character.id for line in lines), 0)
            self._focus_the_list()
        self.grid.show_cards(seating(campaign.preset, fight), selected)
        self.order.show_lines(lines, selected)
        self.controller.select(selected)
        self.order_heading.refresh()
        self._suit_the_game()
        self.sheet.follow_the_fight()
        self._refresh_page()

    def _refresh_page(self) -> None:
        """Only the page in view is built and kept up to date."""
        if self.side.switch.chosen == "scene":
            self.scene.refresh()
        elif self.side.switch.chosen == "takts" and self._make_timeline:
            if self.timeline is None:
                self.timeline = self._make_timeline(self.controller)
                self._takts_page.addWidget(self.timeline)
            campaign = self.controller.campaign
            self.timeline.show_lines(lineup(campaign.rules, campaign.preset, campaign.fight))

    def _switch_to_takts(self) -> None:
        self.side.turn_to("log" if self.side.switch.chosen == "takts" else "takts")

    def _suit_the_game(self) -> None:
        if self._preset == self.controller.fight.preset:
            return
        self._preset = self.controller.fight.preset
        if self.timeline:
            self.timeline.hide()
            self.timeline.deleteLater()
        strips = (panel_of(game).timeline for game in self.controller.campaign.preset.games)
        self.timeline, self._make_timeline = None, next(filter(None, strips), None)
        self.show_timeline.setVisible(self._make_timeline is not None)
        self.side.offer_page("takts", self._make_timeline is not None)

    def _suit_the_middle(self) -> None:
        self.order.show_condition(not self.middle.cards_shown)

    def _suit_the_dialog(self) -> None:
        if self._engaged != self.playing.is_engaged:
            self._engaged = engaged = self.playing.is_engaged
            self.menus.lend_keys(engaged)
            self.order.setFocusPolicy(Qt.FocusPolicy.NoFocus if engaged else Qt.FocusPolicy.StrongFocus)
            self._focus_the_list()

    def _focus_the_list(self) -> None:
        """A focused button would keep Space and Enter from the next character."""
        if not self._engaged:
            self.order.setFocus()

    def _select(self, character: int) -> None:
        if character != self.order.selected:
            self.order.show_lines(self.order.lines.lines, character)
            self._focus_the_list()

    def _follow_selection(self) -> None:
        self.grid.follow(self.order.selected)
        self.controller.select(self.order.selected)

    def _offer_menu(self, at: QPoint) -> None:
        self.menus.character.popup(self.order.mapToGlobal(at))

    def _step_back(self) -> None:
        """Closes the dialog, and returns the selection to the active character."""
        self.playing.wake_the_letters()
        if self.playing.is_open:
            self.playing.flow.reject()
        self._moment = ()
        self._refresh_panels()

    def _offer_to_end(self) -> None:
        if (
            self.controller.fight.decided
            and self.controller.fight.status == "running"
            and not QApplication.activeModalWidget()
        ):
            dialogs.offer_to_end(self.controller)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for part, (ems, share) in (
            (self.order, _ORDER_WIDTH),
            (self.order_heading, _ORDER_WIDTH),
            (self.side, _SIDE_WIDTH),
        ):
            part.setFixedWidth(min(em(ems), round(self.width() * share)))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.leave()
        super().closeEvent(event)
