"""The map as the players see it, in their window and in an exported log."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent

from tracker.rules.character import PLAYERS
from tracker.rules.secrecy.perception import has_started
from tracker.rules.secrecy.players_map import public_map
from tracker.ui.controller import Controller
from tracker.ui.map.board import Board, board_of
from tracker.ui.map.canvas import MapCanvas
from tracker.ui.map.marks import Mark, Ring, Stroke
from tracker.ui.map.pending import dragged_path, planned_move, target_of
from tracker.ui.widgets.pictures import stored_pixmap
from tracker.ui.widgets.theme import em

_EXPORT_SIZE = 1000, 700


def public_board(controller: Controller) -> Board | None:
    """None without a map, and before the fight has started."""
    if controller.fight.map is None or not has_started(controller.fight):
        return None
    public = public_map(controller.rules, controller.fight)
    return board_of(public.fight, public.fields, public.explored)


class PlayersMap(MapCanvas):
    """It has no ruler, and shows an open action only if it is a player's and all that it points at is in sight."""

    spare_room = 1.0

    def __init__(self, controller: Controller) -> None:
        super().__init__(lambda key: stored_pixmap(controller, key))
        self._controller = controller
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def follow(self) -> bool:
        """Shows the map as it stands, and says whether the players have one."""
        board = public_board(self._controller)
        self.show_board(self._controller.rules, board or Board())
        return board is not None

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


def players_picture(controller: Controller) -> bytes:
    """A JPEG of the players' map as it stands, or nothing if they have none."""
    canvas, buffer = PlayersMap(controller), QBuffer()
    canvas.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    canvas.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    canvas.resize(*_EXPORT_SIZE)
    canvas.show()
    if canvas.follow():
        canvas.fit()
        canvas.grab().save(buffer, "JPEG", 88)
    canvas.close()
    return bytes(buffer.data().data())
