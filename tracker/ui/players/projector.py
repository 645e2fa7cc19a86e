"""Putting the players' window on a screen, and telling it what is public."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen

from tracker.campaign import Change
from tracker.rules.commands import Act
from tracker.rules.secrecy.players_window import choosing, public_view
from tracker.ui.controller import Controller
from tracker.ui.players.window import PlayersWindow
from tracker.ui.widgets.theme import em

if TYPE_CHECKING:
    from tracker.ui.map.players import PlayersMap

_STEPS_READ = 40


def toggle_players_window(controller: Controller) -> None:
    projector = controller.findChild(Projector) or Projector(controller)
    if projector.window.isVisible():
        projector.window.close()
    else:
        projector.switch_on()


class Projector(QObject):
    """Keeps the window in step with the fight and on a screen that exists.

    The window has no parent, so that the GM's dialogs neither block it nor drag it along.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller, self.window = controller, PlayersWindow()
        self.destroyed.connect(self.window.deleteLater)
        controller.changed.connect(self._refresh)
        controller.pending_changed.connect(self._show_choosing)
        controller.left.connect(self.window.close)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._screen_removed)

    def switch_on(self) -> None:
        own = self.controller.window.screen()
        screen = next((other for other in QGuiApplication.screens() if other is not own), own)
        self._put_on(screen)
        if screen is not own:
            self.window.showFullScreen()
        self._refresh(Change(log_rewritten=True))

    def _put_on(self, screen: QScreen) -> None:
        room, window = screen.availableGeometry(), self.window
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen)
        window.resize(QSize(em(74), em(44)).boundedTo(room.size() * 0.85))
        window.move(room.center() - window.rect().center())
        window.show()

    def _screen_removed(self, screen: QScreen) -> None:
        # Some systems have already moved the window, and in full screen it would cover the GM's own.
        own = self.controller.window.screen()
        if self.window.isVisible() and self.window.screen() in (screen, own):
            self._put_on(QGuiApplication.primaryScreen() if own is screen else own)

    def _refresh(self, change: Change) -> None:
        if self.window.isVisible():
            self.controller.attempt(lambda: self._show_fight(change))

    def _show_fight(self, change: Change) -> None:
        campaign = self.controller.campaign
        before = None if change.log_rewritten else self.window.view
        view = public_view(campaign.rules, campaign.preset, campaign.fight, campaign.log(_STEPS_READ), before)
        self.window.show_view(campaign.rules, campaign.preset, view)
        self.window.set_map(self._map if campaign.fight.map and self._map.follow() else None)
        self._show_choosing()

    @cached_property
    def _map(self) -> "PlayersMap":
        from tracker.ui.map.players import PlayersMap

        return PlayersMap(self.controller)

    def _show_choosing(self) -> None:
        campaign, pending = self.controller.campaign, self.controller.pending
        command = pending.command if pending and self.window.isVisible() else None
        action = campaign.preset.action(campaign.rules, command.action) if isinstance(command, Act) else None
        shown = (
            choosing(campaign.fight, pending.actor, action.rule.name, pending.outcome) if pending and action else None
        )
        self.window.show_choosing(shown)
        if self.window.map and self.window.isVisible():
            self._map.show_pending()
