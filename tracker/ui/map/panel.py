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
from tracker.ui.map.tools.measuring import Ruler, Scaling
from tracker.ui.map.tools.playing import Playing
from tracker.ui.map.tools.under_pointer import thing_under
from tracker.ui.map.view import MapView, Pointer, Tool
from tracker.ui.widgets.builders import button, label, plain_tip, pop_up, small_button
from tracker.ui.widgets.layouts import column, row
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
        self._buttons: list[QPushButton] = []
        self._play = self._tool_button(tr("Play"), partial(Playing, view), "F8")
        self._arrange = self._tool_button(tr("Arrange"), partial(Arranging, view), "F8")
        self._tool_button(tr("Room"), partial(Rectangles, view, "room"))
        self._tool_button(tr("Wall"), partial(Walls, view))
        self._tool_button(tr("Door"), partial(Openings, view, "door"))
        self._tool_button(tr("Window"), partial(Openings, view, "window"))
        self._objects = self._add_button(tr("Object") + " ▾", self._offer_objects)
        self._ruler = self._tool_button(tr("Ruler"), partial(Ruler, view))
        self._held, self._before = self._play, self._play
        self._others = others = small_button("…", lambda: more.popup(others.mapToGlobal(others.rect().bottomLeft())))
        others.setAccessibleName(tr("Map menu"))
        self.setLayout(column(row(*self._buttons, None, others, spacing=0.25), view, spacing=0.35))
        view.hinted.connect(self._tell)
        view.menu_wanted.connect(self._offer_menu)
        view.tool_put_down.connect(self._put_down)
        controller.changed.connect(self._refresh)
        controller.selection_changed.connect(self._refresh_marks)
        controller.pending_changed.connect(self._follow_dialog)
        self.play()

    def _add_button(self, text: str, press: Callable[[], object]) -> QPushButton:
        widget = button(text, press, "small")
        widget.setCheckable(True)
        widget.setMinimumWidth(em(2))
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._buttons.append(widget)
        return widget

    def _tool_button(self, text: str, make: Callable[[], Tool], key: str = "") -> QPushButton:
        widget = self._add_button(text, lambda: self.take(make(), widget))
        widget.setToolTip(plain_tip(key))
        return widget

    def take(self, tool: Tool, shown_by: QPushButton | None = None) -> None:
        """A tool with no button of its own is for one use, after which the earlier one is taken up again."""
        self._before = self._play if shown_by else self._arrange if self.view.tool.edits else self._play
        self._held = shown_by or self._ruler
        for widget in self._buttons:
            widget.setChecked(widget is shown_by)
        self.view.take(tool)
        if tool.edits:
            self.view.borrow_the_focus()
        else:
            self.view.return_the_focus()

    def play(self) -> None:
        self._play.click()

    def arrange(self) -> None:
        self._arrange.click()

    def switch_tool(self) -> None:
        (self.play if self.view.tool.edits else self.arrange)()

    def set_scale(self) -> None:
        self.arrange()
        self.take(Scaling(self.view))

    def offer_tools(self) -> None:
        """The tools as a menu, for the keyboard."""
        tools = [(widget.text(), widget.click) for widget in self._buttons if widget is not self._objects]
        pop_up(self, [*tools, *self._object_entries()], self._play)

    def offer_selected(self) -> None:
        """The selected character's menu, for the keyboard."""
        place = self.controller.fight.positions.get(self.controller.selected)
        at = self.view.to_screen(place.at).toPoint() if place else self.view.rect().center()
        self._pop_up(self.controller.selected, self.view.to_map(at.toPointF()), self.view.mapToGlobal(at))

    def _put_down(self) -> None:
        self._before.click()

    def _object_entries(self) -> Iterator[tuple[str, Callable[[], object]]]:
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
            self.view.refresh()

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
        longest = max(map(metrics(0.9).horizontalAdvance, self.note.text().split("\n")))
        width = max(min(longest + em(1.4), self.view.width() - em(11)), em(8))
        height = self.note.heightForWidth(width)
        places = [QRect(em(0.4), top, width, height) for top in (self.view.height() - height - em(0.4), em(0.4))]
        self.note.setGeometry(min(places, key=self._would_cover))

    def _would_cover(self, place: QRect) -> int:
        """How many tokens and figures."""
        tags = (self.view.to_screen(mark.at).toPoint() for mark in self.view.marks if isinstance(mark, Tag))
        around = place.adjusted(-em(1), -em(2.5), em(1), em(2))
        return sum(map(around.contains, (*tags, *(one.centre for one in self.view.placed()))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Tools that do not fit are left to the menu."""
        room = self.width() - self._others.sizeHint().width() - em(0.25)
        for widget in self._buttons:
            room -= widget.sizeHint().width() + em(0.25)
            widget.setVisible(room >= 0)
        self._place_note()

    def showEvent(self, event: QShowEvent) -> None:
        self.view.refresh()
