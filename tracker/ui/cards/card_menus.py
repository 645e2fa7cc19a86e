"""The menus of a character's card."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeAlias, get_args

from tracker.rules.character import PLAYERS, Character, Cover, Tactic
from tracker.rules.commands.edits import MoveItem, Remove, SetEffect
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.fight import TimedEffect
from tracker.rules.items import Item
from tracker.rules.labels import carried_label
from tracker.rules.record import replace, with_fields
from tracker.rules.validation import loaded_with
from tracker.rules.value_types import Posture
from tracker.rules.words import say
from tracker.ui.cards.game_panel import edit_sheet, nudge, panel_of, say_how_out, tag
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import SEPARATOR, MenuEntry, pop_up
from tracker.ui.widgets.chips import Chip
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

Press: TypeAlias = Callable[[], object]


class CardMenus:
    """Most methods give a menu's entries, and `opening` gives what a chip does to show them."""

    def __init__(self, controller: Controller, character: Character) -> None:
        self.controller, self.character = controller, character
        games = controller.campaign.preset.games
        self._panels = [panel_of(game) for game in games]
        self.has_wound_tags = any(game.declared.has_wound_tags for game in games)

    def opening(self, entries: Callable[[], Iterable[MenuEntry]]) -> Press:
        return lambda: pop_up(self.controller.window, entries())

    def everything(self) -> list[MenuEntry]:
        controller, character = self.controller, self.character
        errands = [errand for panel in self._panels for errand in panel.errands]
        wound = tr("Wound…"), partial(tag, controller, character, TagWound(character.id))
        return [
            (tr("Act…"), partial(controller.open_action, character.id)),
            (tr("Sheet and items…"), partial(edit_sheet, controller, character)),
            SEPARATOR,
            *([wound] if self.has_wound_tags else []),
            *((tr("Damage…"), partial(panel.hurt, controller, character)) for panel in self._panels if panel.hurt),
            *(entry for panel in self._panels for entry in panel.menu(controller, character)),
            *((f"{sentence(one.name)}…", partial(one.run, controller, character)) for one in errands),
            (tr("Marker…"), partial(tag, controller, character, TagMarker(character.id))),
            (tr("Timed effect…"), partial(tag, controller, character, TagEffect(character.id))),
            (tr("Posture and cover") + "…", self.opening(self.stances)),
            *([] if character.side == PLAYERS else [(self._stance() + "…", self.opening(self.tactics))]),
            SEPARATOR,
            *self.outs(),
            *self.hiding(),
            *self.portraits(),
            (tr("Remove"), partial(controller.run, Remove(character.id))),
        ]

    def portraits(self) -> list[MenuEntry]:
        def choose() -> None:
            from tracker.ui.map.files.importing import choose_portrait

            choose_portrait(self.controller, self.character.id)

        removal = tr("No portrait"), self._edit(replace(self.character, portrait=""))
        return [(tr("Portrait…"), choose), *([removal] if self.character.portrait else [])]

    def outs(self) -> list[MenuEntry]:
        out = self.character.out
        name = tr("Back into the fight") if out else tr("Out of the fight")
        how = tr("How they went out…"), partial(say_how_out, self.controller, self.character)
        return [(name, self._edit(replace(self.character, out=not out))), how]

    def hiding(self) -> list[MenuEntry]:
        hidden = self.character.hidden
        name = tr("Show to players") if hidden else tr("Hide from players")
        return [(name, self._edit(replace(self.character, hidden=not hidden)))]

    def stances(self) -> list[MenuEntry]:
        return self._choices("posture", get_args(Posture)) + self._choices("cover", get_args(Cover))

    def _stance(self) -> str:
        return sentence(say("named", name=say("tactic"), value=say(f"tactic.{self.character.tactic}")))

    def tactics(self) -> list[MenuEntry]:
        return self._choices("tactic", get_args(Tactic))

    def _choices(self, field: str, values: Iterable[str]) -> list[MenuEntry]:
        edited = {value: with_fields(self.character, {field: value}) for value in values}
        return [(sentence(say(f"{field}.{value}")), self._edit(new)) for value, new in edited.items()]

    def wound(self, index: int) -> list[MenuEntry]:
        character = self.character
        healed = replace(character, wounds=character.wounds[:index] + character.wounds[index + 1 :])
        change = partial(tag, self.controller, character, TagWound(character.id, index))
        return [(tr("Change…"), change), (tr("Clear"), self._edit(healed))]

    def interrupts(self, index: int) -> bool:
        kind = self.character.markers[index].kind
        return any(kind in game.declared.interrupting_markers for game in self.controller.campaign.preset.games)

    def marker(self, index: int) -> list[MenuEntry]:
        character = self.character
        cleared = replace(character, markers=character.markers[:index] + character.markers[index + 1 :])
        act = tr("Act out of turn…"), partial(self.controller.open_action, character.id)
        return [*([act] if self.interrupts(index) else []), (tr("Clear"), self._edit(cleared))]

    def effect(self, effect: TimedEffect) -> list[MenuEntry]:
        return [
            (tr("Change…"), partial(tag, self.controller, self.character, TagEffect(self.character.id, effect.id))),
            (tr("Clear"), partial(self.controller.run, SetEffect(replace(effect, count=0)))),
        ]

    def held(self, item: Item) -> list[MenuEntry]:
        return [
            (tr("Change…"), partial(self.controller.item_wanted.emit, self.character.id, item.id)),
            (tr("Put on the ground"), partial(self.controller.run, MoveItem(item.id))),
            SEPARATOR,
            *self.stowed(),
        ]

    def stowed(self) -> list[MenuEntry]:
        edit = partial(self.controller.item_wanted.emit, self.character.id)
        stowed = (item for item in self.character.items if not item.in_hand)
        sheet = tr("Sheet and items…"), partial(edit_sheet, self.controller, self.character)
        return [*((words(carried_label(item)), partial(edit, item.id)) for item in stowed), sheet]

    def box(self, index: int) -> list[MenuEntry]:
        return [entry for panel in self._panels for entry in panel.box(self.controller, self.character, index)]

    def hurting(self) -> Chip:
        """The last chip of a card."""
        controller, character = self.controller, self.character
        if self.has_wound_tags:
            return Chip(tr("+ wound"), "new", self._pick_wound)
        menu = self.opening(lambda: [one for panel in self._panels for one in panel.hurt_menu(controller, character)])
        return Chip(tr("+ damage"), "new", menu)

    def _pick_wound(self) -> None:
        from tracker.ui.cards.wound_picker import WoundPicker

        WoundPicker(self.controller, self.character).present()

    def step_counter(self, trait: str, by: int) -> None:
        game = next(game for game in self.controller.games if trait in game.traits)
        nudge(self.controller, self.character, game, trait, by)

    def step_rounds(self, item: Item, by: int) -> None:
        weapon = item.weapon
        if weapon and 0 <= (left := weapon.rounds + by) <= weapon.capacity:
            self.controller.edit(self.character.with_item(loaded_with(item, left)))

    def _edit(self, edited: Character) -> Press:
        return partial(self.controller.edit, edited)
