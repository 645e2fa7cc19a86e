"""The map as the players see it, in their window and in the report's picture."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QMouseEvent, QResizeEvent

from tracker.rules.character import PLAYERS
from tracker.rules.fight import Event, Fight
from tracker.rules.record import replace
from tracker.rules.secrecy.lines import subject
from tracker.rules.secrecy.perception import has_started, is_theirs
from tracker.rules.secrecy.players_map import public_map
from tracker.ui.controller import Controller
from tracker.ui.map.board import Board, board_of
from tracker.ui.map.canvas import PAUSE_MS, MapCanvas
from tracker.ui.map.marks import Mark, Ring, Stroke
from tracker.ui.map.pending import dragged_path, planned_move, target_of
from tracker.ui.widgets.pictures import is_decoded, stored_pixmap
from tracker.ui.widgets.theme import em

_TRACED_IN_A_PAUSE, _FIRST_PAUSE_MS = 2, 200


class PlayersMap(MapCanvas):
    """It has no ruler, and shows an open action only if it is a player's and all that it points at is in sight.

    A large picture, and ground explored earlier, may come a moment after the rest, unless all is wanted `at_once`.
    """

    spare_room = 1.3

    def __init__(self, controller: Controller, *, at_once: bool = False) -> None:
        super().__init__(partial(stored_pixmap, controller), None if at_once else partial(is_decoded, controller))
        self._controller, self._at_once = controller, at_once
        self._shown: Fight | None = None
        self._tracing = QTimer(self, singleShot=True)
        self._tracing.timeout.connect(self._trace_on)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def follow(self, fight: Fight, active: int) -> bool:
        """Frames the players and whoever their order shows as `active`. Says whether the players have a map."""
        if (board := self._board(fight, active)) is None:
            return False
        focus = tuple(token.at for token in board.tokens if token.id == active or is_theirs(fight, token.id))
        self.show_squares(False)
        self.show_board(self._controller.rules, replace(board, focus=focus))
        return True

    def recap(self, fight: Fight, lines: Iterable[Event]) -> bool:
        """Frames everyone in sight, with the paths and shots of these public lines, and letters the squares."""
        if (board := self._board(fight, 0)) is None:
            return False
        marks = list(self._traces(lines))
        traced = (point for mark in marks if isinstance(mark, Stroke) for point in mark.points)
        focus = (*(token.at for token in board.tokens if token.is_character), *((int(x), int(y)) for x, y in traced))
        self.show_squares(True)
        self.show_board(self._controller.rules, replace(board, focus=focus))
        self.show_marks(marks)
        self.fit()
        return True

    def _board(self, fight: Fight, active: int) -> Board | None:
        """None without a map, and before the fight has started."""
        rules, self._shown = self._controller.rules, None
        if fight.map is None or not has_started(fight):
            return None
        public, self._shown = public_map(rules, fight, None if self._at_once else 0), fight
        if not public.whole:
            self._tracing.start(_FIRST_PAUSE_MS)
        return board_of(replace(public.fight, active=active), public.fields, public.explored)

    def _trace_on(self) -> None:
        rules, fight = self._controller.rules, self._shown
        if fight is None:
            return
        if (public := public_map(rules, fight, _TRACED_IN_A_PAUSE)).whole:
            self.show_board(rules, replace(self.board, scenery=replace(self.board.scenery, explored=public.explored)))
        else:
            self._tracing.start(PAUSE_MS)

    @property
    def is_whole(self) -> bool:
        return super().is_whole and not self._tracing.isActive()

    def _traces(self, lines: Iterable[Event]) -> Iterator[Mark]:
        """A path is solid, from a small ring where it began. A shot is dashed, and rings its target."""
        for line in lines:
            tint = "calm" if is_theirs(self._controller.fight, subject(line)) else "harm"
            if line.path:
                yield from (Stroke(line.path, tint, "solid", 2.5), Ring(line.path[0], tint, 0.25))
            if line.shot:
                yield from (Stroke(line.shot, tint, "dashed", 1.3), Ring(line.shot[-1], tint, 1.25, "dashed"))

    def show_pending(self) -> None:
        campaign, pending = self._controller.campaign, self._controller.pending
        shown = {token.id: token for token in self.board.tokens}
        actor = campaign.fight.characters.get(pending.actor) if pending else None
        marks: list[Mark] = []
        if actor and actor.side == PLAYERS and actor.id in shown:
            # A move that goes straight to someone is not drawn: they may be hidden.
            marks += planned_move(campaign, pending)[0] if dragged_path(pending) else []
            if target := shown.get(target_of(pending)):
                marks += Stroke((shown[actor.id].at, target.at), "harm", "dashed", 1.5), Ring(target.at, "harm", 1.35)
        self.show_marks(marks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.magnify(max(round(min(self.width() / em(52), self.height() / em(36)), 1), 1))
        super().resizeEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The window takes it too, for full screen."""
        self.fit()
        event.ignore()
