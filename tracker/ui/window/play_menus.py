"""The menu entries that follow the game in play: its actions with their keys, and whose dice are typed."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS
from tracker.rules.labels import side_label
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.keys import GROUP_KEYS, Keymap
from tracker.ui.widgets.builders import add
from tracker.ui.window.playing import Playing
from tracker.wording import sentence
from tracker.wording.i18n import tr


class ActionsMenu:
    """An action's key is the same whether the dialog is open or not, so it is bound here alone."""

    def __init__(self, parent: QMenu, playing: Playing) -> None:
        self.menu, self.playing = parent.addMenu(tr("Actions")), playing
        self._shown: object = None

    def refresh(self) -> None:
        controller = self.playing.controller
        if self._shown == (controller.fight.preset, controller.rules):
            return
        self._shown, preset = (controller.fight.preset, controller.rules), controller.campaign.preset
        self.menu.clear()
        keymap, actions = Keymap(preset), list(preset.actions(controller.rules))
        for group, key in GROUP_KEYS.items():
            if members := [action for action in actions if action.group == group]:
                self.menu.addSeparator()
                name = tr("Group: {name}…").format(name=sentence(say(f"group.{group}")))
                add(self.menu, name, partial(self.playing.act, group=group), key)
            for action in members:
                if own := keymap.of_action(action.id):
                    add(self.menu, sentence(action.rule.name), partial(self.playing.act, action.id), own)


def add_dice_menu(parent: QMenu, controller: Controller) -> QMenu:
    menu = parent.addMenu(tr("Real dice are typed for"))
    menu.aboutToShow.connect(partial(_list_sides, menu, controller))
    return menu


def _list_sides(menu: QMenu, controller: Controller) -> None:
    menu.clear()
    present = (character.side for character in controller.fight.characters.values())
    for side in dict.fromkeys((PLAYERS, OPPONENTS, NEUTRAL, *present)):
        entry = add(menu, sentence(side_label(side)), partial(_switch_dice, controller, side))
        entry.setCheckable(True)
        entry.setChecked(side in controller.campaign.shelf.typed_dice)


def _switch_dice(controller: Controller, side: str) -> None:
    shelf = controller.campaign.shelf
    switched = replace(shelf, typed_dice=tuple(sorted({*shelf.typed_dice} ^ {side})))
    controller.attempt(lambda: controller.campaign.edit_shelf(switched, say("step.whose_dice")))


def lend_keys(entries: Iterable[QAction], *, lent: bool) -> None:
    """While the action dialog has a command, the keys that would edit a character are its own."""
    context = Qt.ShortcutContext.WidgetShortcut if lent else Qt.ShortcutContext.WindowShortcut
    for entry in entries:
        if (key := entry.shortcut().toString()) and "Ctrl" not in key:
            entry.setShortcutContext(context)
