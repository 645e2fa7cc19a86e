"""The full sheet of a fighter, a member of the party or an entry of the library."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tracker.campaign.between_fights import enlist, refuse, store
from tracker.rules.character import PLAYERS, Character, Cover, Tactic
from tracker.rules.commands.edits import Edit
from tracker.rules.labels import out_label
from tracker.rules.memories import InitiativeRoll, is_dead
from tracker.rules.naming import fitted
from tracker.rules.party.fighters import as_member
from tracker.rules.party.shelf import Rack
from tracker.rules.presets import GAMES, PRESETS, preset
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.sheets import sheet_refusal, with_sheets
from tracker.rules.validation import outfit_refusal
from tracker.rules.value_types import Posture
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.condition import MarkerRows, SkillRows, WoundRows
from tracker.ui.prepare.item import ItemRows
from tracker.ui.prepare.rows import Draft
from tracker.ui.prepare.stock import games_of
from tracker.ui.prepare.traits import PowerRows, SpecialtyRows, TraitsForm, clan_picker
from tracker.ui.widgets.builders import button, label
from tracker.ui.widgets.controls import Picker, Stepper, phrased, side_picker, text_field, tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, headed, row, scrolling, wide
from tracker.ui.widgets.theme import em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class SheetDialog(Framed):
    """`save` takes the edited character, and may raise TaktError."""

    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        character: Character,
        preset_name: str,
        save: Callable[[Character], object],
    ) -> None:
        super().__init__(parent, character.name or tr("New character"), tr("Save · Enter"))
        self.controller, self.save, self.preset = controller, save, preset(preset_name)
        games, common = games_of(controller.rules, preset_name), controller.rules[CommonRules]
        character = replace(character, name=fitted(character.name))
        self.draft = draft = Draft(with_sheets(controller.rules, self.preset.games, character))
        self.name = text_field(tr("Name"), character.name, draft.setter("name"), tr("Name"))
        side = side_picker(
            character.side, draft.setter("side"), (one.side for one in controller.fight.characters.values())
        )
        self.top_row = row(self.name, wide(side, 11))
        self.body.addLayout(self.top_row)
        self.items = ItemRows(controller, games, character.items)
        self.wounds, self.markers = WoundRows(common, character.wounds), MarkerRows(common, games, character.markers)
        traits = TraitsForm(games, draft)
        self.powers = PowerRows(games, character.powers, traits)
        skilled = {key: name for game in games for key, name in getattr(game, "skill_actions", {}).items()}
        self.skills, self.clan = SkillRows(skilled, character.skills), clan_picker(games, draft)
        self.specialties = SpecialtyRows(games, character.specialties)
        self.notes = QPlainTextEdit()
        self.notes.setPlainText(character.notes)
        self.notes.setAccessibleName(tr("Notes"))
        self.notes.setTabChangesFocus(True)
        self.notes.setMinimumHeight(em(5))
        self.notes.textChanged.connect(lambda: draft.change(notes=self.notes.toPlainText()))
        self._traits = scrolling(column(traits))

    def start(self) -> None:
        games, character = self.preset.games, self.draft.value
        lists = column(self.items, self.wounds, self.markers, self.skills, self.powers, self.specialties, spacing=0.9)
        if any(game.declared.has_powers for game in games):
            lists.insertLayout(0, row(label(tr("Clan"), "heading"), None, wide(self.clan, 12)))
        if character.side != PLAYERS:
            name = sentence(say("tactic"))
            tactic = Picker(name, phrased("tactic", get_args(Tactic)), character.tactic, self.draft.setter("tactic"))
            lists.addLayout(row(label(name, "heading"), None, wide(tactic, 15)))
        lists.addLayout(headed(tr("Notes"), self.notes), 1)
        columns = self.columns()
        columns.addWidget(self._traits, 3)
        columns.addWidget(scrolling(lists), 2)
        self.wounds.setVisible(bool(character.wounds) or any(game.declared.has_wound_tags for game in games))
        self.powers.setVisible(bool(character.powers) or any(game.declared.has_powers for game in games))
        self.specialties.setVisible(any(game.declared.has_powers for game in games))
        self.skills.setVisible(bool(self.skills.names))
        self.present(96, 48 if len(games) > 1 or self.powers.isVisibleTo(self) else 40, self.name)
        self.name.selectAll()

    def edited(self) -> Character:
        self.draft.change(items=self.items.values, wounds=self.wounds.values, skills=self.skills.values)
        self.draft.change(markers=self.markers.values, powers=self.powers.values, specialties=self.specialties.values)
        return self.draft.value

    def finish(self, then: Callable[[], object] = lambda: None) -> None:
        def work() -> None:
            character = self.edited()
            refuse(sheet_refusal(self.controller.rules, self.preset.games, character) or outfit_refusal(character))
            self.save(self.preset.review(self.controller.rules, character))
            then()

        if self.sound():
            self.accept_after(work, self.controller)

    def confirm(self) -> None:
        self.finish()


def _add_fight_controls(dialog: SheetDialog) -> None:
    """What a character has only while fighting."""
    draft, fighter = dialog.draft, dialog.draft.value
    postures, covers = phrased("posture", get_args(Posture)), phrased("cover", get_args(Cover))
    dialog.top_row.addWidget(wide(Picker(tr("Posture"), postures, fighter.posture, draft.setter("posture")), 9))
    dialog.top_row.addWidget(wide(Picker(tr("Cover"), covers, fighter.cover, draft.setter("cover")), 12))
    dialog.head_row.addWidget(tick(sentence(say("out_short")), fighter.out, draft.setter("out")))
    dialog.head_row.addWidget(tick(sentence(say("hidden")), fighter.hidden, draft.setter("hidden")))
    if die := fighter.memory(InitiativeRoll).die:

        def set_die(face: int) -> None:
            draft.value = draft.value.remembering(replace(draft.value.memory(InitiativeRoll), die=face))

        dialog.top_row.addWidget(label(tr("Initiative die")))
        dialog.top_row.addWidget(Stepper(tr("Initiative die"), die, (1, 10), set_die))


def edit_fighter(controller: Controller, character_id: int) -> None:
    campaign, fighter = controller.campaign, controller.fight.characters[character_id]

    def save(edited: Character) -> None:
        if campaign.preview(Edit(edited)).question:
            QTimer.singleShot(0, controller, partial(controller.edit, edited))  # Once this dialog has closed.
        else:
            campaign.apply(Edit(edited))

    dialog = SheetDialog(controller.window, controller, fighter, controller.fight.preset, save)
    _add_fight_controls(dialog)
    if fighter.party_id in campaign.shelf.party:
        dialog.entitle(fighter.name, tr("in the party"))

    def to_party() -> None:
        enlist(campaign, controller.fight.characters[character_id])

    def to_library() -> None:
        store(campaign, "library", as_member(controller.fight.characters[character_id], 0))

    dialog.foot_row.addWidget(button(tr("Save, and to the party"), partial(dialog.finish, to_party)))
    dialog.foot_row.addWidget(button(tr("Save, and to the library"), partial(dialog.finish, to_library)))
    dialog.start()


def edit_shelved(
    parent: QWidget,
    controller: Controller,
    rack: Rack,
    character: Character,
    saved: Callable[[int], object],
    game: str = "",
) -> None:
    """Opens at this fight's game, unless the character has a sheet only for another. `saved` gets the entry's id."""
    if not game:
        own = [name for name in GAMES if name in character.sheets]
        suits = not own or any(one.folder in own for one in controller.campaign.preset.games)
        game = controller.fight.preset if suits else own[0]
    dialog = SheetDialog(
        parent, controller, character, game, lambda edited: saved(store(controller.campaign, rack, edited))
    )

    def turn_to(other: str) -> None:
        edited, blank = dialog.edited(), with_sheets(controller.rules, dialog.preset.games, Character("")).sheets
        used = {key: sheet for key, sheet in edited.sheets.items() if key in character.sheets or sheet != blank[key]}
        dialog.reject()
        edit_shelved(parent, controller, rack, replace(edited, sheets=used), saved, other)

    if is_dead(character):
        dialog.head_row.addWidget(tick(sentence(out_label(character)), True, dialog.draft.setter("out")))
    games = {name: words(say(f"preset.{name}")) for name in PRESETS}
    dialog.top_row.addWidget(label(tr("Sheet for"), "muted"))
    dialog.top_row.addWidget(wide(Picker(tr("Sheet for"), games, game, turn_to), 14))
    dialog.start()
