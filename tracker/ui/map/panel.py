"""The map in the middle of the main window: the tools, the view, and a note on what the tool in hand does."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from tracker.rules.commands import Command
from tracker.rules.map.data import MapRules
from tracker.rules.map.records import AREAS, BURNING
from tracker.ui.cards.game_panel import panel_of
from tracker.ui.controller import Controller, Pending
from tracker.ui.map.marks import Tag
from tracker.ui.map.tools.arranging import Arranging
from tracker.ui.map.tools.drawing_tools import Horses, Openings, Rectangles, Stamps, Walls
from tracker.ui.map.tools.fitting import Fitting
from tracker.ui.map.tools.measuring import Ruler, Scaling
from tracker.ui.map.tools.playing import Playing
from tracker.ui.map.tools.under_pointer import thing_under
from tracker.ui.map.view import MapView, Pointer, Tool
from tracker.ui.widgets.builders import ButtonRole, MenuEntry, button, label, plain_tip, pop_up
from tracker.ui.widgets.layouts import column, row
from tracker.ui.widgets.switch import Switch
from tracker.ui.widgets.theme import colour, em, font, metrics
from tracker.wording import sentence
from tracker.wording.i18n import tr


class MapPanel(QWidget):
    """`more` is the window's Map menu, which is also offered beside the tools."""

    def __init__(self, controller: Controller, more: QMenu) -> None:
        super().__init__()
        self.controller, self.view = controller, MapView(controller)
        view = self.view
        self.note = label(role="muted")
        self.note.setParent(view)
        self.note.setStyleSheet(f"background: {colour('window').name()}; border-radius: 6px; padding: 3px 6px;")
        self.note.setFont(font(0.9))
        self.note.setWordWrap(True)
        self.note.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._action: Command | None = None
        self._fight = controller.campaign.fight_number
        self._mode = Switch(lambda _: None)
        for mode, text, take_up in (("play", tr("Play"), self.play), ("arrange", tr("Arrange"), self.arrange)):
            self._mode.add(mode, text, "F8")
            # Also while it is chosen, to put a drawing tool down.
            self._mode.buttons[mode].clicked.connect(take_up)
        self._ruler = self._tool_button(tr("Ruler"), partial(Ruler, view), "quiet")
        self._drawing = [
            self._tool_button(tr("Room"), partial(Rectangles, view, "room")),
            self._tool_button(tr("Wall"), partial(Walls, view)),
            self._tool_button(tr("Door"), partial(Openings, view, "door")),
            self._tool_button(tr("Window"), partial(Openings, view, "window")),
        ]
        self._objects = _checkable(button(tr("Object") + " ▾", self._offer_objects, "small"))
        # Over the map, so that its coming and going moves nothing.
        self._palette = QWidget(view)
        self._palette.setLayout(row(*self._drawing, self._objects, spacing=0.25))
        self._palette.move(em(0.4), em(0.4))
        self._held: QPushButton | None = None
        self._put_down: Callable[[], None] = self.play
        others = button(
            "", lambda: more.popup(others.mapToGlobal(others.rect().bottomLeft())), "quiet", icon="ellipsis"
        )
        others.setAccessibleName(tr("Map menu"))
        others.setToolTip(plain_tip(tr("Map menu")))
        others.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(row(self._mode, None, self._ruler, others, spacing=0.25), view, spacing=0.35))
        view.hinted.connect(self._tell)
        view.menu_wanted.connect(self._offer_menu)
        view.tool_put_down.connect(lambda: self._put_down())
        controller.changed.connect(self._refresh)
        controller.selection_changed.connect(self._refresh_marks)
        controller.pending_changed.connect(self._follow_dialog)
        self.play()

    def _tool_button(self, text: str, make: Callable[[], Tool], role: ButtonRole = "small") -> QPushButton:
        """A second press of the ruler puts it down, since Play has no other tool to take."""

        def press() -> None:
            if self._held is widget is self._ruler:
                self._put_down()
            else:
                self.take(make(), widget)

        widget = button(text, press, role)
        return _checkable(widget)

    def take(self, tool: Tool, shown_by: QPushButton | None = None) -> None:
        """Takes up a tool besides Play and Arrange. Esc ends drawing, and after any other goes back to the mode."""
        draws = shown_by not in (None, self._ruler)
        self._put_down = self.arrange if self._mode.chosen == "arrange" and not draws else self.play
        self._mode.show_chosen("arrange" if draws else self._mode.chosen)
        self._hold(tool, shown_by)

    def play(self) -> None:
        self._mode.show_chosen("play")
        self._hold(Playing(self.view))

    def arrange(self) -> None:
        self._mode.show_chosen("arrange")
        self._put_down = self.play
        self._hold(Arranging(self.view))

    def _hold(self, tool: Tool, shown_by: QPushButton | None = None) -> None:
        self._held = shown_by
        for widget in (*self._drawing, self._objects, self._ruler):
            widget.setChecked(widget is shown_by)
        self._palette.setVisible(self._mode.chosen == "arrange")
        self._palette.adjustSize()
        self.view.take(tool)
        if tool.edits:
            self.view.borrow_the_focus()
        else:
            self.view.return_the_focus()

    def fit_picture(self) -> None:
        self.arrange()
        self.take(Fitting(self.view))

    def switch_tool(self) -> None:
        (self.play if self.view.tool.edits else self.arrange)()

    def set_scale(self) -> None:
        self.arrange()
        self.take(Scaling(self.view))

    def offer_tools(self) -> None:
        """The tools as a menu, for the keyboard."""
        tools = [
            (widget.text(), widget.click) for widget in (*self._mode.buttons.values(), *self._drawing, self._ruler)
        ]
        pop_up(self, [*tools, *self._object_entries()], self._mode)

    def offer_selected(self) -> None:
        """The selected character's menu, for the keyboard."""
        place = self.controller.fight.positions.get(self.controller.selected)
        at = self.view.to_screen(place.at).toPoint() if place else self.view.rect().center()
        self._pop_up(self.controller.selected, self.view.to_map(at.toPointF()), self.view.mapToGlobal(at))

    def _object_entries(self) -> Iterator[MenuEntry]:
        data, view = self.controller.rules[MapRules], self.view
        foreign = {key for game in self.controller.campaign.preset.games for key in panel_of(game).foreign_objects}
        stamps = {key: one for key, one in data.stamps.items() if key not in foreign}
        tools: list[tuple[str, Tool]] = [(sentence(one.name), Stamps(view, key)) for key, one in stamps.items()]
        tools += [] if "horse" in foreign else [(sentence(data.notes["horse"].name), Horses(view))]
        tools += ((sentence(data.notes[kind].name), Rectangles(view, kind)) for kind in AREAS if kind not in BURNING)
        return ((name, partial(self.take, tool, self._objects)) for name, tool in tools)

    def _offer_objects(self) -> None:
        self._objects.setChecked(self._held is self._objects)
        pop_up(self, self._object_entries(), self._objects)

    def _offer_menu(self, pointer: Pointer, where: QPoint) -> None:
        self._pop_up(thing_under(self.controller.fight, pointer), pointer.at, where)

    def _pop_up(self, thing: int, at: tuple[int, int], where: QPoint) -> None:
        from tracker.ui.map.thing_menu import ThingMenu

        pop_up(self, ThingMenu(self.view, self.take).entries(thing, at), where)

    def _refresh(self) -> None:
        if self.isVisible():
            self._show_fight()

    def _show_fight(self) -> None:
        self.view.refresh()
        if self._fight != self.controller.campaign.fight_number:
            self._fight = self.controller.campaign.fight_number
            self.view.fit()

    def _refresh_marks(self) -> None:
        if self.isVisible():
            self.view.refresh_marks()

    def _follow_dialog(self, pending: Pending | None) -> None:
        """An action that opens puts the drawing tools down."""
        before, self._action = self._action, pending.command if pending and pending.actor else None
        if self._action not in (None, before) and self.view.tool.edits:
            self.play()
        else:
            self._refresh_marks()

    def _tell(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))
        self._place_note()

    def _place_note(self) -> None:
        if self.note.isHidden():
            return
        longest = max(map(metrics(0.9).horizontalAdvance, self.note.text().split("\n")))
        width = max(min(longest + em(1.8), self.view.width() - em(11)), em(8))
        height = self.note.heightForWidth(width)
        highest = em(0.4) + (0 if self._palette.isHidden() else self._palette.geometry().bottom())
        places = [QRect(em(0.4), top, width, height) for top in (self.view.height() - height - em(0.4), highest)]
        self.note.setGeometry(min(places, key=self._would_cover))

    def _would_cover(self, place: QRect) -> int:
        """How many tokens and figures."""
        tags = (self.view.to_screen(mark.at).toPoint() for mark in self.view.marks if isinstance(mark, Tag))
        around = place.adjusted(-em(1), -em(2.5), em(1), em(2))
        return sum(map(around.contains, (*tags, *(one.centre for one in self.view.placed()))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_note()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_fight()


def _checkable(widget: QPushButton) -> QPushButton:
    widget.setCheckable(True)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget
