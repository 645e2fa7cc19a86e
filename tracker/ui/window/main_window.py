"""The main window: wiring only."""

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from tracker.campaign import Campaign, Change
from tracker.rules.engine.initiative_rows import lineup, seating
from tracker.ui.cards.card_grid import CardGrid
from tracker.ui.controller import Controller
from tracker.ui.games.west.timeline import Timeline
from tracker.ui.widgets.builders import label
from tracker.ui.widgets.theme import em
from tracker.ui.window import dialogs
from tracker.ui.window.header import Header
from tracker.ui.window.initiative_list import InitiativeList
from tracker.ui.window.log_view import LogView
from tracker.ui.window.map_menu import MapMenu
from tracker.ui.window.menus import Menus, add
from tracker.ui.window.middle import Middle
from tracker.ui.window.playing import Playing
from tracker.ui.window.save_status import SaveStatus
from tracker.ui.window.scene_strip import SceneStrip
from tracker.wording.i18n import tr

SIZE = 1366, 768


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
        self.scene, self.timeline = SceneStrip(controller), Timeline(controller)
        self.middle = Middle(self.grid)
        self.playing = Playing(controller, lambda: self.order.selected)
        self.menus = Menus(self.menuBar(), controller, self.playing, self.order.shift)
        self.maps = MapMenu(self.menuBar(), self.menus.view, controller, self.middle)
        self.header = Header(controller, self.menus)
        self.save_status = SaveStatus(controller)
        self.statusBar().addWidget(self.save_status, 1)
        self._show_timeline = add(self.menus.view, tr("Timeline"), self._refresh_panels, "Ctrl+T")
        self._show_timeline.setCheckable(True)
        self._show_timeline.setChecked(True)
        self._moment: tuple[object, ...] = ()
        self._decided = campaign.fight.decided
        self._lay_out()
        self.resize(*SIZE)
        QShortcut(QKeySequence("Esc"), self, self._back_to_the_active)
        self.order.doubleClicked.connect(self.menus.act.trigger)
        self.order.customContextMenuRequested.connect(self._offer_menu)
        self.order.selectionModel().currentChanged.connect(self._follow_selection)
        controller.picked.connect(self._select)
        controller.selection_changed.connect(self._select)
        controller.changed.connect(self._refresh)
        self._refresh(Change(log_rewritten=True))

    def _lay_out(self) -> None:
        columns = QHBoxLayout()
        columns.setContentsMargins(em(1), em(0.5), em(0.4), 0)
        columns.setSpacing(em(0.9))
        self.order.setFixedWidth(em(18))
        self.log.setMinimumWidth(em(16))
        for title, stretch, widgets in (
            (tr("Initiative"), 0, [self.order]),
            (tr("Characters"), 13, [self.middle, self.scene, self.timeline]),
            (tr("Log"), 5, [self.log]),
        ):
            column = QVBoxLayout()
            column.setSpacing(em(0.4))
            column.addWidget(label(title, "heading"))
            for index, widget in enumerate(widgets):
                column.addWidget(widget, index == 0)
            columns.addLayout(column, stretch)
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
            self.order.setFocus()  # A focused button would keep Space and Enter from the next character.
        self.grid.show_cards(seating(campaign.preset, fight), selected)
        self.order.show_lines(lines, selected)
        self.controller.select(selected)
        self.scene.refresh()
        self._show_timeline.setVisible(campaign.preset.order.may_declare_first)
        self.timeline.setVisible(self._show_timeline.isVisible() and self._show_timeline.isChecked() and bool(lines))
        self.timeline.show_lines([] if self.timeline.isHidden() else lines)

    def _select(self, character: int) -> None:
        if character != self.order.selected:
            self.order.show_lines(self.order.lines.lines, character)
            self.order.setFocus()

    def _follow_selection(self) -> None:
        self.grid.follow(self.order.selected)
        self.controller.select(self.order.selected)

    def _offer_menu(self, at: QPoint) -> None:
        self.menus.character.popup(self.order.mapToGlobal(at))

    def _back_to_the_active(self) -> None:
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
        self.timeline.suit_height(self.height())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.leave()
        super().closeEvent(event)
