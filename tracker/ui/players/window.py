"""The players' window, for a second screen: the order, whose turn it is and the public log, in large type."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QMouseEvent, QResizeEvent, QScreen, QShortcut, QTextCursor
from PySide6.QtWidgets import QGridLayout, QListWidget, QListWidgetItem, QTextEdit, QWidget

from tracker.rules.engine.players_view import Seat, public_log, public_order
from tracker.rules.engine.turns import heading
from tracker.rules.fight import Event
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import label
from tracker.ui.widgets.theme import colour, em, font
from tracker.ui.window.log_view import write_events
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_STEPS_READ, _LINES_SHOWN = 60, 30
_MARKS = {"active": "►", "waiting": "•", "done": "✓", "out": "×"}
_TINTS = {"active": "accent", "waiting": "text", "done": "muted", "out": "faint"}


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
        controller.left.connect(self.window.close)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._screen_removed)

    def switch_on(self) -> None:
        own = self.controller.window.screen()
        screen = next((other for other in QGuiApplication.screens() if other is not own), own)
        self._put_on(screen)
        if screen is not own:
            self.window.showFullScreen()
        self._refresh()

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

    def _refresh(self) -> None:
        if self.window.isVisible():
            self.controller.attempt(self._show_fight)

    def _show_fight(self) -> None:
        campaign, fight = self.controller.campaign, self.controller.fight
        self.window.show_fight(
            sentence(say("fight_ends") if fight.status == "ended" else heading(fight)),
            public_order(campaign.rules, campaign.preset, fight),
            list(public_log(fight, campaign.log(_STEPS_READ)))[-_LINES_SHOWN:],
        )


class PlayersWindow(QWidget):
    """It is given only what is public, and has no way to the fight."""

    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle(tr("Players' window") + " — Takt")
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self._seats: list[Seat] = []
        self._events: list[Event] = []
        self.heading, self.order, self.log = label(role="strong"), QListWidget(), QTextEdit()
        self.hint = label(tr("F11 or a double click: full screen"), "muted")
        self.heading.setMinimumWidth(1)
        self.order.setWordWrap(True)
        self.log.setReadOnly(True)
        self.log.setUndoRedoEnabled(False)
        scroll = self.log.verticalScrollBar()
        scroll.rangeChanged.connect(lambda _, end: scroll.setValue(end))
        for view, name in ((self.order, tr("Initiative")), (self.log, tr("Log"))):
            view.setAccessibleName(name)
            view.setProperty("role", "bare")
            view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            view.viewport().installEventFilter(self)
        self._lay_out()
        for key, press in (("F11", self._toggle_full_screen), ("Esc", self.showNormal), ("Ctrl+P", self.close)):
            QShortcut(QKeySequence(key), self, press)

    def _lay_out(self) -> None:
        grid = QGridLayout(self)
        grid.setContentsMargins(em(2), em(1.2), em(1.2), em(1.2))
        grid.setHorizontalSpacing(em(2))
        grid.setVerticalSpacing(em(1))
        grid.addWidget(self.heading, 0, 0, 1, 2)
        grid.addWidget(self.order, 1, 0)
        grid.addWidget(self.log, 1, 1)
        grid.addWidget(self.hint, 2, 0, 1, 2)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)

    def show_fight(self, title: str, seats: list[Seat], events: list[Event]) -> None:
        self.heading.setText(title)
        self._seats, self._events = seats, events
        self._draw()

    def _draw(self) -> None:
        scale = max(round(min(self.height() / em(27), self.width() / em(46)), 1), 1.3)
        self.heading.setFont(font(scale * 1.6, bold=True))
        self._draw_order(scale * 1.25)
        self.log.clear()
        cursor = QTextCursor(self.log.document())
        cursor.beginEditBlock()
        write_events(cursor, self._events, scale)
        cursor.endEditBlock()
        self.log.document().size()
        self.log.verticalScrollBar().setValue(self.log.verticalScrollBar().maximum())

    def _draw_order(self, scale: float) -> None:
        self.order.clear()
        for seat in self._seats:
            name = words(say("aside", text=seat.name, aside=say("out_short"))) if seat.state == "out" else seat.name
            item = QListWidgetItem(f"{_MARKS[seat.state]} {name}", self.order)
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            item.setFont(font(scale, bold=seat.state == "active"))
            item.setForeground(colour(_TINTS[seat.state]))
            if seat.state == "active":
                item.setBackground(colour("accent_back"))
        self.order.setSpacing(em(scale * 0.12))
        for row, seat in enumerate(self._seats):
            if seat.state == "active":
                self.order.scrollToItem(self.order.item(row), QListWidget.ScrollHint.PositionAtCenter)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.hint.setVisible(not self.isFullScreen())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self._toggle_full_screen()
        return event.type() == QEvent.Type.MouseButtonDblClick
