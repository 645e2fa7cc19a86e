"""The Map menu, and the switch between the cards and the map. The map itself is imported when it is first shown."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QPoint
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QMenuBar

from tracker.rules.record import replace
from tracker.ui.cards.card import Card
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import add
from tracker.ui.window import dialogs
from tracker.ui.window.cards_or_map import Middle
from tracker.wording.i18n import tr

if TYPE_CHECKING:
    from tracker.store.maps.map_file import MapFile
    from tracker.ui.map.panel import MapPanel


class MapMenu(QObject):
    def __init__(self, bar: QMenuBar, before: QMenu, controller: Controller, middle: Middle) -> None:
        super().__init__(bar)
        menu = QMenu(tr("&Map"), bar)
        bar.insertMenu(before.menuAction(), menu)
        self.menu, self.controller, self.middle = menu, controller, middle
        self._need_a_map: list[QAction] = []
        self.switch = add(menu, tr("Show the map"), self._switch, "F7", "Ctrl+M")
        self.switch.setCheckable(True)
        self._on_the_map(menu, tr("Play or arrange"), lambda: self.panel.switch_tool(), "F8")
        self._on_the_map(menu, tr("Tools…"), lambda: self.panel.offer_tools(), "F9")
        self._on_the_map(menu, tr("The selected token…"), lambda: self.panel.offer_selected(), "Shift+F9")
        steps = menu.addMenu(tr("A step on the map"))
        for text, key, way in (
            (tr("Left"), "Alt+Left", (-1, 0)),
            (tr("Right"), "Alt+Right", (1, 0)),
            (tr("Up"), "Alt+Up", (0, -1)),
            (tr("Down"), "Alt+Down", (0, 1)),
        ):
            self._on_the_map(steps, text, partial(self._step, way), key)
        self._on_the_map(menu, tr("Show the whole map"), lambda: self.panel.view.fit(), "Shift+F7")
        menu.addSeparator()
        add(menu, tr("Open a map or a picture…"), self._open)
        add(menu, tr("Paste a picture"), self.paste)
        self._on_the_map(menu, tr("Set the scale"), lambda: self.panel.set_scale())
        self._on_the_map(menu, tr("Keep in the library…"), self._keep)
        add(menu, tr("Take from the library…"), self._use_kept)
        menu.addSeparator()
        self.only_sight = self._on_the_map(menu, tr("Players see only what their characters see"), self._switch_sight)
        self.only_sight.setCheckable(True)
        self._letters = self._on_the_map(menu, tr("Lettered squares"), self._switch_letters)
        self._letters.setCheckable(True)
        menu.addSeparator()
        self._fit_picture = self._on_the_map(menu, tr("Move or resize the picture"), lambda: self.panel.fit_picture())
        self._no_picture = add(menu, tr("Remove the picture"), self._remove_picture)
        self._on_the_map(menu, tr("Remove the map"), self._remove)
        middle.rearranged.connect(self._tick_the_switch)
        middle.dropped.connect(self._take_drop)
        controller.map_pasted.connect(self.paste)
        controller.changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def panel(self) -> "MapPanel":
        from tracker.ui.map.panel import MapPanel

        return MapPanel(self.controller, self.menu)

    def as_left(self) -> str:
        """Whether the map is on show, and its zoom and middle if the GM chose them, as text for the settings."""
        return " ".join(map(str, ("map", *(self.panel.view.outlook or ())))) if self.middle.map else ""

    def reopen(self, as_left: str) -> None:
        shown, *outlook = as_left.split(" ")
        if shown and self.controller.fight.map:
            self.middle.show_map(self.panel)
            with suppress(ValueError):
                zoom, x, y = map(float, outlook)
                self.panel.view.look(zoom, x, y)

    def _on_the_map(self, menu: QMenu, text: str, work: Callable[[], object], *keys: str) -> QAction:
        def show_and_work() -> None:
            self.middle.show_map(self.panel)
            work()

        self._need_a_map.append(add(menu, text, show_and_work, *keys))
        return self._need_a_map[-1]

    def _refresh(self) -> None:
        map = self.controller.fight.map
        for action in self._need_a_map:
            action.setEnabled(map is not None)
        for action in (self._fit_picture, self._no_picture):
            action.setEnabled(bool(map and map.picture))
        self.only_sight.setChecked(bool(map and map.players_see == "sight"))
        if map is None:
            self.middle.show_map(None)

    def _switch(self) -> None:
        """A fight that has no map shows open ground, which it keeps once something is done on it."""
        from tracker.rules.map.editing.edits import NewMap

        if self.middle.map:
            self.middle.show_map(None)
            self.controller.campaign.look_at(None)
        elif self.controller.fight.map:
            self.middle.show_map(self.panel)
        else:
            self.controller.campaign.look_at(NewMap())
            self._show_new()
        self._tick_the_switch()

    def _tick_the_switch(self) -> None:
        self.switch.setChecked(self.middle.map is not None)

    def _show_new(self) -> None:
        self.middle.show_map(self.panel)
        self.panel.view.fit()
        self.panel.arrange()

    def _show_brought(self, found: "MapFile") -> None:
        self._show_new()
        if not found.scaled:
            # What is drawn has its scale already, so it is the picture that must be fitted.
            (self.panel.fit_picture if self.controller.fight.obstacles else self.panel.set_scale)()

    def _step(self, way: tuple[int, int]) -> None:
        self.panel.view.tool.step(way)

    def _open(self) -> None:
        from tracker.ui.map.files.importing import choose_map

        choose_map(self.controller, self._show_brought)

    def paste(self) -> None:
        from tracker.ui.map.files.importing import take_map

        take_map(self.controller, QGuiApplication.clipboard().mimeData(), self._show_brought)

    def _take_drop(self, dropped: QMimeData, at: QPoint) -> None:
        """A picture that is dropped on a token or a card is a portrait. A file that is no map may be a roster."""
        from tracker.ui.map.files.importing import file_in, holds_a_map, open_portrait, take_map

        path, character = file_in(dropped), self._character_at(at)
        if path and not holds_a_map(dropped):
            from tracker.ui.rosters.importing import preview_file

            preview_file(
                self.controller, self.controller.window, path, "", partial(dialogs.open_campaign, self.controller)
            )
        elif path and character and not path.suffix.lower().endswith("vtt"):
            open_portrait(self.controller, character, path)
        else:
            take_map(self.controller, dropped, self._show_brought)

    def _character_at(self, at: QPoint) -> int:
        for card in self.middle.findChildren(Card):
            if card.isVisible() and card.rect().contains(card.mapFrom(self.middle, at)):
                return card.character.id
        view = self.panel.view if self.middle.map else None
        token = view.token_under(view.mapFrom(self.middle, at).toPointF()) if view else None
        return token.id if token and token.is_character else 0

    def _keep(self) -> None:
        from tracker.ui.map.files.library_dialog import keep_map

        keep_map(self.controller)

    def _use_kept(self) -> None:
        from tracker.ui.map.files.library_dialog import use_kept_map

        use_kept_map(self.controller, self._show_new)

    def _switch_sight(self) -> None:
        from tracker.rules.map.editing.edits import SetMap

        if map := self.controller.fight.map:
            self.controller.run(SetMap(replace(map, players_see="sight" if map.players_see == "all" else "all")))
        self._refresh()

    def _switch_letters(self) -> None:
        self.panel.view.show_squares(self._letters.isChecked())

    def _remove_picture(self) -> None:
        from tracker.rules.map.editing.edits import SetMap

        if map := self.controller.fight.map:
            self.controller.run(SetMap(replace(map, picture=None)))

    def _remove(self) -> None:
        from tracker.rules.map.editing.edits import RemoveMap

        self.controller.run(RemoveMap())
