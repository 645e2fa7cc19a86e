"""Putting the players' window on a screen, and telling it what is public."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen

from tracker.play.known import known
from tracker.play.report.contents import report
from tracker.rules.commands import Act
from tracker.rules.fight import Event
from tracker.rules.secrecy.players_window import PublicView, choosing
from tracker.ui.controller import Controller
from tracker.ui.players.cards import faces
from tracker.ui.players.window import PlayersWindow
from tracker.ui.widgets.pictures import stored_pixmap
from tracker.ui.widgets.theme import em

if TYPE_CHECKING:
    from tracker.ui.map.players import PlayersMap

_LINES_READ = 30
PAUSE_MS = 100


def toggle_players_window(controller: Controller) -> None:
    projector = controller.findChild(Projector) or Projector(controller)
    if projector.window.isVisible():
        projector.window.close()
    else:
        projector.switch_on()


def show_recap(controller: Controller) -> None:
    projector = controller.findChild(Projector) or Projector(controller)
    if not projector.window.isVisible():
        projector.switch_on()
    controller.attempt(projector.show_recap)


class Projector(QObject):
    """Keeps the window in step with the fight and on a screen that exists.

    The window has no parent, so that the GM's dialogs neither block it nor drag it along. It is drawn a moment
    after the GM's own, which so answers sooner, and once for a run of steps.
    """

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.controller, self.window = controller, PlayersWindow(partial(stored_pixmap, controller))
        self.destroyed.connect(self.window.deleteLater)
        self._fight_number = controller.campaign.fight_number
        self._due: list[Callable[[], None]] = []
        self._later = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._later.timeout.connect(self._draw_next)
        controller.changed.connect(self._follow)
        controller.pending_changed.connect(lambda: self._soon(self._show_choosing))
        controller.left.connect(self.window.close)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenAdded.connect(self._screen_added)
            app.screenRemoved.connect(self._screen_removed)

    def switch_on(self) -> None:
        own = self.controller.window.screen()
        screen = next((other for other in QGuiApplication.screens() if other is not own), own)
        self._put_on(screen)
        if screen is not own:
            self.window.showFullScreen()
        self._begin_anew()

    def _put_on(self, screen: QScreen) -> None:
        room, window = screen.availableGeometry(), self.window
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen)
        window.resize(QSize(em(90), em(50)).boundedTo(room.size() * 0.85))
        window.move(room.center() - window.rect().center())
        window.show()

    def _screen_added(self) -> None:
        if self.window.isVisible() and self.window.screen() is self.controller.window.screen():
            self.switch_on()

    def _screen_removed(self, screen: QScreen) -> None:
        # Some systems have already moved the window, and in full screen it would cover the GM's own.
        own = self.controller.window.screen()
        if self.window.isVisible() and self.window.screen() in (screen, own):
            self._put_on(QGuiApplication.primaryScreen() if own is screen else own)

    @property
    def is_whole(self) -> bool:
        return not self._due

    def _follow(self) -> None:
        before, self._fight_number = self._fight_number, self.controller.campaign.fight_number
        if before == self._fight_number:
            self._soon(self._show_fight)
        else:
            self._begin_anew()

    def _begin_anew(self) -> None:
        """What was last on show may since have been hidden, so it goes at once."""
        self._due = []
        self.window.show_view(PublicView(), {}, None)
        self.window.show_choosing(None)
        self._soon(self._trace_the_map)
        self._soon(self._show_fight)

    def _soon(self, work: Callable[[], None]) -> None:
        if self.window.isVisible() and work not in self._due and self._show_fight not in self._due:
            self._due.append(work)
            self._later.start()

    def _draw_next(self) -> None:
        due, self._due = self._due[:1], self._due[1:]
        try:
            for work in due if self.window.isVisible() else ():
                self.controller.attempt(work)
        finally:
            if self._due:
                self._later.start()

    def _trace_the_map(self) -> None:
        """The slowest part of a fight's first drawing, done by itself."""
        if (fight := known(self.controller.campaign).fight).map:
            self._map.follow(fight, 0)

    def _show_fight(self) -> None:
        campaign = self.controller.campaign
        shown = known(campaign)
        view = shown.view(_LINES_READ)
        mapped = shown.fight.map and self._map.follow(shown.fight, view.active)
        cards = dict(faces(campaign.rules, campaign.preset, view, party_only=bool(mapped)))
        self.window.show_view(view, cards, self._map if mapped else None)
        self._show_choosing()

    def show_recap(self) -> None:
        while self._due:
            self._draw_next()
        told = report(self.controller.campaign)
        self.window.show_recap((Event(told.title, tone="turn"), *told.story))
        if self.window.map:
            self._map.recap(told.fight, told.lines)

    @cached_property
    def _map(self) -> "PlayersMap":
        from tracker.ui.map.players import PlayersMap

        return PlayersMap(self.controller)

    def _show_choosing(self) -> None:
        campaign, pending = self.controller.campaign, self.controller.pending
        command = pending.command if pending else None
        action = campaign.preset.action(campaign.rules, command.action) if isinstance(command, Act) else None
        shown = (
            choosing(campaign.fight, pending.actor, action.rule.name, pending.outcome) if pending and action else None
        )
        if shown and self.window.recap:
            self._show_fight()
        self.window.show_choosing(shown)
        if self.window.map and not self.window.recap:
            self._map.show_pending()
