"""The main window: wiring only."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from tracker.campaign import Campaign, Change
from tracker.rules.turn.initiative_rows import lineup, seating
from tracker.ui.cards.card_grid import CardGrid
from tracker.ui.cards.game_panel import TurnStrip, panel_of
from tracker.ui.controller import Controller
from tracker.ui.keys import TARGET_KEYS
from tracker.ui.widgets.builders import add, label, shortcut
from tracker.ui.widgets.layouts import column, row
from tracker.ui.widgets.theme import em
from tracker.ui.window import dialogs
from tracker.ui.window.cards_or_map import Middle
from tracker.ui.window.header import Header
from tracker.ui.window.initiative_list import InitiativeList
from tracker.ui.window.log_view import LogView
from tracker.ui.window.map_menu import MapMenu
from tracker.ui.window.menus import Menus
from tracker.ui.window.playing import Playing
from tracker.ui.window.save_status import SaveStatus
from tracker.ui.window.scene_strip import SceneStrip
from tracker.ui.window.side_column import LogTail, Side
from tracker.wording.i18n import tr

SIZE = 1366, 768
_TAKEN_BY_THE_DIALOG = 12
"""The height, in ems, that the timeline gives up to the last log lines and to narrower rows of cards."""


class MainWindow(QMainWindow):
    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.controller = controller = Controller(campaign, self)
        dialogs.serve(controller)
        self.order, self.grid, self.log = (
            InitiativeList(controller),
            CardGrid(controller, controller.pick),
            LogView(controller),
        )
        self.scene, self.side, self.log_tail = SceneStrip(controller), Side(self.log), LogTail(controller)
        self.timeline: TurnStrip | None = None
        self.middle = Middle(self.grid)
        self.playing = Playing(controller, self.side)
        self.menus = Menus(self.menuBar(), controller, self.playing, self.order.shift)
        self.maps = MapMenu(self.menuBar(), self.menus.view, controller, self.middle)
        self.header = Header(controller, self.menus, self.maps.switch)
        self.save_status = SaveStatus(controller)
        self.show_timeline = add(self.menus.view, tr("Timeline"), self._refresh_panels, "Ctrl+T")
        self.show_timeline.setCheckable(True)
        self.show_timeline.setChecked(True)
        self._moment: tuple[object, ...] = ()
        self._preset, self._engaged = "", False
        self._decided = campaign.fight.decided
        self._left_by_the_cards = 0
        self._lay_out()
        self.resize(*SIZE)
        shortcut(self, "Esc", self._step_back)
        for key in TARGET_KEYS:
            shortcut(self, key, partial(self.playing.aim, key))
        self.middle.rearranged.connect(self._suit_the_middle)
        self.middle.rearranged.connect(self._share_the_middle, Qt.ConnectionType.QueuedConnection)
        self.grid.placed.connect(self._share_the_middle, Qt.ConnectionType.QueuedConnection)
        self.playing.shown.connect(self._suit_the_dialog)
        self.order.clicked.connect(lambda: controller.pick(self.order.selected))
        self.order.doubleClicked.connect(lambda: None if self._engaged else self.playing.act())
        self.order.customContextMenuRequested.connect(self._offer_menu)
        self.order.row_selected.connect(self._follow_selection)
        controller.selection_changed.connect(self._select)
        controller.changed.connect(self._refresh)
        self._refresh(Change(log_rewritten=True))

    def _lay_out(self) -> None:
        columns = QHBoxLayout()
        columns.setContentsMargins(em(1), em(0.5), em(0.6), em(0.3))
        columns.setSpacing(em(0.9))
        self.order.setFixedWidth(em(18))
        self.log_tail.hide()
        self._centre = column(self.middle, self.scene, self.log_tail, spacing=0.4)
        self._centre.setStretch(0, 1)
        fight = row(column(label(tr("Initiative"), "heading"), self.order, spacing=0.4), self._centre, spacing=0.9)
        fight.setStretch(1, 1)
        above_the_status = column(fight, self.save_status, spacing=0.3)
        above_the_status.setStretch(0, 1)
        columns.addLayout(above_the_status, 1)
        columns.addWidget(self.side)
        body = QWidget()
        whole = QVBoxLayout(body)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(self.header.frame)
        whole.addLayout(columns, 1)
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
        self.log_tail.show_change(change)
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
        self.scene.refresh()
        self._suit_the_game()
        if self.timeline:
            self.timeline.setVisible(self.show_timeline.isChecked() and bool(lines))
            self.timeline.show_lines([] if self.timeline.isHidden() else lines)

    def _suit_the_game(self) -> None:
        if self._preset == self.controller.fight.preset:
            return
        self._preset = self.controller.fight.preset
        if self.timeline:
            self.timeline.hide()
            self.timeline.deleteLater()
        strips = (panel_of(game).timeline for game in self.controller.campaign.preset.games)
        self.timeline = next((make(self.controller) for make in strips if make), None)
        self.show_timeline.setVisible(self.timeline is not None)
        if self.timeline:
            self._centre.addWidget(self.timeline)
            self._fit_the_timeline()

    def _suit_the_middle(self) -> None:
        self.scene.setVisible(self.middle.map is None)
        self.order.show_condition(not self.middle.cards_shown)

    def _suit_the_dialog(self) -> None:
        self.side.arrange()
        self.log_tail.leave_blank(not self.log.isHidden())
        if self.log_tail.isHidden() == self.playing.is_open:
            # The middle keeps its size for as long as the dialog is open, so that no card moves between actions.
            self._fit_the_timeline()
            self.log_tail.setVisible(self.playing.is_open)
        if self._engaged != self.playing.is_engaged:
            self._engaged = engaged = self.playing.is_engaged
            self.menus.lend_keys(engaged)
            self.header.act.setEnabled(not engaged)
            self.order.setFocusPolicy(Qt.FocusPolicy.NoFocus if engaged else Qt.FocusPolicy.StrongFocus)
            self._focus_the_list()

    def _fit_the_timeline(self) -> None:
        if self.timeline and self.playing.is_open:
            self.timeline.suit_height(self.height() - em(_TAKEN_BY_THE_DIALOG), self._left_by_the_cards)
        elif self.timeline:
            self.timeline.suit_height(self.height(), 0)

    def _share_the_middle(self) -> None:
        """The timeline borrows the height that the cards would leave empty."""
        if self.timeline and self.timeline.isVisible() and self.playing.is_open:
            room = self.middle.height() + self.timeline.borrowed_height()
            self._left_by_the_cards = 0 if self.middle.map else self.grid.left_over(room)
            self._fit_the_timeline()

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
        self.side.arrange()
        self._fit_the_timeline()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.leave()
        super().closeEvent(event)
