"""The main window's menus, and with them its keys. Only Latin letters, digits and function keys are bound,
because those are the ones that also fire with the Russian layout active."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from tracker.rules.character import Character
from tracker.rules.commands import DeclareFirst, OrderByRules, Withdraw
from tracker.rules.commands.edits import Remove
from tracker.rules.commands.ending import Reset
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.commands.who_decides import WhoDecides, gm_may_decide
from tracker.rules.record import replace
from tracker.rules.turn.order import INITIATIVE
from tracker.rules.words import say
from tracker.store.errors import TaktError
from tracker.ui.cards.game_panel import edit_sheet, nudge, panel_of, say_how_out, tag
from tracker.ui.controller import Controller
from tracker.ui.keys import PLAY_ON, REPEAT
from tracker.ui.widgets.builders import add, no_mnemonic
from tracker.ui.window import dialogs
from tracker.ui.window.play_menus import ActionsMenu, add_dice_menu, lend_keys
from tracker.ui.window.playing import Playing
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class Menus:
    """The application adds its own entries to `file` and `view`."""

    def __init__(self, bar: QMenuBar, controller: Controller, playing: Playing, shift: Callable[[int], None]) -> None:
        self.controller, self.playing = controller, playing
        self.file, self.campaign, self.fight, self.character, self.view, self.help = (
            bar.addMenu(title)
            for title in (tr("&File"), tr("&Campaign"), tr("Fi&ght"), tr("Cha&racter"), tr("&View"), tr("&Help"))
        )
        self._counters: list[QAction] = []
        self._preset = ""
        self._campaign_menu()
        self._fight_menu()
        self._character_menu(shift)
        self.players = self._dialog(self.view, tr("Players' window"), dialogs.toggle_players_window, "Ctrl+P")
        self._reference = self._dialog(self.help, tr("Rules reference"), dialogs.open_reference, "F1")
        self._dialog(self.help, tr("GM's guide"), dialogs.show_guide)
        self._dialog(self.help, tr("Guide to the map"), dialogs.show_map_guide)
        self._dialog(self.help, tr("Keys"), dialogs.show_shortcuts, "Ctrl+K")
        add(self.help, tr("Go to the menus"), lambda: bar.setActiveAction(self.file.menuAction()), "F10")
        self._dialog(self.help, tr("About Takt"), dialogs.show_about)

    def _dialog(self, menu: QMenu, text: str, show: Callable[[Controller], None], *keys: str) -> QAction:
        return add(menu, text, partial(show, self.controller), *keys)

    def _campaign_menu(self) -> None:
        menu = self.campaign
        self.prepare = self._dialog(menu, tr("Fights, party and library…"), dialogs.open_campaign, "Ctrl+L")
        self.new = self._dialog(menu, tr("New fight…"), dialogs.new_fight, "Ctrl+N")
        menu.addSeparator()
        self._dialog(menu, tr("Import characters…"), dialogs.import_file, "Ctrl+I")
        self._dialog(menu, tr("Paste characters…"), dialogs.import_clipboard, "Ctrl+V")
        self._dialog(menu, tr("Export a roster…"), dialogs.export_roster)
        menu.addSeparator()
        self._dialog(menu, tr("Readings of the rules…"), dialogs.open_readings)
        self._dialog(menu, tr("House rules…"), dialogs.open_house_rules)

    def _fight_menu(self) -> None:
        menu, controller, playing = self.fight, self.controller, self.playing
        self.undo = add(menu, tr("Undo"), lambda: controller.attempt(controller.campaign.undo), "Ctrl+Z")
        self.redo = add(
            menu, tr("Redo"), lambda: controller.attempt(controller.campaign.redo), "Ctrl+Y", "Ctrl+Shift+Z"
        )
        menu.addSeparator()
        self.next = add(menu, tr("Next"), lambda: playing.flow.next(), "Space")
        skip = add(menu, tr("Next, dropping what was declared"), lambda: playing.flow.skip(), "Shift+Space")
        self.play_on = add(menu, tr("Play the opponents on"), lambda: playing.flow.play_on(), PLAY_ON)
        self._never_lent = [self.next, skip, self.play_on]
        self.roll = add(menu, tr("Roll initiative for everyone"), playing.roll_initiative, "R")
        self.add = self._dialog(menu, tr("Add characters…"), dialogs.add_characters, "Ins", "N")
        self._dialog(menu, tr("Ground, doors and horses…"), dialogs.edit_scene, "G")
        menu.addSeparator()
        self.declare = add(
            menu,
            tr("Take declarations first"),
            lambda: controller.run(DeclareFirst(not controller.fight.declare_first)),
            "Ctrl+D",
        )
        self.declare.setCheckable(True)
        self.gm_decides = add(
            menu, sentence(say("gm.decides")), lambda: controller.run(WhoDecides(not controller.fight.gm_decides))
        )
        self.gm_decides.setCheckable(True)
        self.dice = add_dice_menu(menu, controller)
        self.by_rules = add(menu, tr("Order by the rules again"), lambda: controller.run(OrderByRules()))
        menu.addSeparator()
        self._dialog(menu, tr("Correct a past action…"), dialogs.choose_correction, "Ctrl+R")
        self._dialog(menu, tr("Dice box…"), dialogs.open_dice_box, "D")
        menu.addSeparator()
        add(menu, tr("Reset the fight"), lambda: controller.run(Reset()))
        self.end = self._dialog(menu, tr("End the fight…"), dialogs.offer_to_end, "Ctrl+End")

    def _character_menu(self, shift: Callable[[int], None]) -> None:
        menu, controller, each = self.character, self.controller, self.playing.to_selected
        self.act = add(menu, tr("Act…"), self.playing.act, "Enter", "Return")
        self.actions = ActionsMenu(menu, self.playing)
        self._never_lent.append(add(menu, tr("Repeat the last action"), lambda: self.playing.flow.repeat(), REPEAT))
        add(menu, tr("Withdraw a declaration"), each(lambda one: controller.run(Withdraw(one.id))), "Backspace")
        menu.addSeparator()
        add(menu, tr("Sheet and items…"), each(partial(edit_sheet, controller)), "E")
        add(menu, tr("Wound…"), each(self._wound), "W")
        add(menu, tr("Marker…"), each(lambda one: tag(controller, one, TagMarker(one.id))), "K")
        add(menu, tr("Timed effect…"), each(lambda one: tag(controller, one, TagEffect(one.id))), "T")
        menu.addSeparator()
        menu.aboutToShow.connect(self.playing.wake_the_letters)
        switch_out = each(lambda one: controller.edit(replace(one, out=not one.out)), "X")
        add(menu, tr("Out of the fight, or back"), switch_out, "X")
        add(menu, sentence(say("harm.say_how")) + "…", each(partial(say_how_out, controller)), "Shift+X")
        add(
            menu,
            tr("Hide from players, or show"),
            each(lambda one: controller.edit(replace(one, hidden=not one.hidden))),
            "Ctrl+H",
        )
        add(menu, tr("Earlier in the order"), partial(shift, -1), "Ctrl+Up")
        add(menu, tr("Later in the order"), partial(shift, 1), "Ctrl+Down")
        add(menu, tr("Remove"), each(lambda one: controller.run(Remove(one.id))), "Del")
        menu.addSeparator()

    def _wound(self, character: Character) -> None:
        if hurt := panel_of(self.controller.campaign.preset.games[0]).hurt:
            hurt(self.controller, character)
        else:
            tag(self.controller, character, TagWound(character.id))

    def refresh(self) -> None:
        campaign, fight = self.controller.campaign, self.controller.fight
        for action, redo, title in ((self.undo, False, tr("Undo")), (self.redo, True, tr("Redo"))):
            try:
                name = campaign.step_name(redo=redo)
            except TaktError:
                name = None  # The log reads the same history, and reports the failure.
            action.setEnabled(name is not None)
            action.setText(title if name is None else no_mnemonic(f"{title}: {words(name)[:80]}"))
        is_declared = self.controller.referee.is_declared
        self.play_on.setText(tr("Play the turn") if is_declared else tr("Play the opponents on"))
        self.declare.setChecked(fight.declare_first)
        self.gm_decides.setChecked(fight.gm_decides)
        self.by_rules.setEnabled(bool(fight.by_hand))
        self.roll.setVisible(fight.phase == INITIATIVE)
        self.end.setEnabled(fight.status != "ended")
        self.actions.refresh()
        if fight.preset != self._preset:
            self._preset = fight.preset
            self._suit_preset()

    def lend_keys(self, lent: bool) -> None:
        entries = [*self.fight.actions(), *self.character.actions(), self._reference]
        lend_keys((entry for entry in entries if entry not in self._never_lent), lent=lent)

    def _suit_preset(self) -> None:
        controller, preset = self.controller, self.controller.campaign.preset
        self.declare.setVisible(preset.order.may_declare_first)
        self.gm_decides.setVisible(gm_may_decide(preset))
        for action in self._counters:
            self.character.removeAction(action)
        self._counters = []
        for game in preset.games:
            for errand in panel_of(game).errands:
                run = self.playing.to_selected(partial(errand.run, controller))
                self._counters.append(add(self.character, sentence(errand.name) + "…", run, errand.key))
            for trait, key in panel_of(game).counters:
                for by, text, keys in (
                    (1, tr("{counter}: one more"), key),
                    (-1, tr("{counter}: one less"), f"Shift+{key}"),
                ):
                    change = self.playing.to_selected(
                        partial(nudge, controller, game=controller.rules[game], key=trait, by=by), keys
                    )
                    name = text.format(counter=words(controller.rules[game].traits[trait].name))
                    self._counters.append(add(self.character, name, change, keys))
