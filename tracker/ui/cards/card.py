"""One character's card."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.character import PLAYERS, Character, Cover, Posture
from tracker.rules.commands.edits import MoveItem, Remove, SetEffect
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.engine.labels import carried_label, item_label, marker_label, side_label, wound_label
from tracker.rules.items import Item
from tracker.rules.record import replace
from tracker.rules.words import say
from tracker.ui.cards.game_panel import edit_sheet, panel_of, tag
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import pop_up
from tracker.ui.widgets.painted_panel import PaintedPanel
from tracker.ui.widgets.spans import GAP, Row, Span
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

Entry = tuple[str, Callable[[], object]]
_MOST_ROUND_PIPS = 6
_MOST_ITEM_LETTERS = 27
_MOST_HELD_LETTERS = 20


def side_tint(side: str) -> str:
    return {PLAYERS: "calm", "opponents": "harm"}.get(side, "muted")


def _in_short(stowed: list[Item], beside: str) -> str:
    """As much about the stowed items as fits beside what is held: nothing, beside a long name."""
    first, more = words(stowed[0].name), tr("{count} more")
    forms = [f"{first}, {more.format(count=len(stowed) - 1)}", f"{first}…"] if stowed[1:] else [first]
    least = more.format(count=len(stowed)) if len(beside) <= _MOST_HELD_LETTERS else ""
    return next((form for form in forms if len(form + beside) <= _MOST_ITEM_LETTERS), least)


class Card(PaintedPanel):
    def __init__(self, controller: Controller, parent: QWidget, select: Callable[[int], None]) -> None:
        super().__init__(parent, padding=0.85, fill="panel", edge="raised")
        self.controller, self._select = controller, select
        self.character = Character("")
        self._shown: tuple[object, ...] = ()

    def show_character(self, character: Character) -> None:
        """Does nothing unless something on the card has changed."""
        controller, fight = self.controller, self.controller.fight
        effects = [effect for effect in fight.effects if effect.bearer == character.id]
        shown = character, effects, fight.horse_of(character.id), controller.rules, fight.preset
        if shown == self._shown:
            return
        self.character, self._shown = character, shown
        self.set_fill("window" if character.out else "panel")
        self.setAccessibleName(character.name)
        panels = [panel_of(game) for game in controller.campaign.preset.games]
        self.show_rows(
            [
                self._header(),
                *(row for panel in panels for row in panel.rows(controller, character)),
                [*(chip for panel in panels for chip in panel.chips(controller, character)), *self._chips()],
                *self._items(),
                *(row for panel in panels for row in panel.footer(controller, character)),
            ]
        )

    def mark(self, *, selected: bool) -> None:
        """Outlines the active character, and in dashes, as the list does, another whom the keys act on."""
        active = self.controller.fight.active == self.character.id
        self.set_outline("accent" if active else "text" if selected else "raised", dashed=selected and not active)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._select(self.character.id)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._menu(self._everything())

    def _menu(self, entries: list[Entry]) -> None:
        pop_up(self, entries)

    def _edit(self, edited: Character) -> Callable[[], object]:
        return partial(self.controller.edit, edited)

    def _header(self) -> Row:
        character = self.character
        horse = self.controller.fight.horse_of(character.id)
        posture = tr("mounted") if horse else words(say(f"posture.{character.posture}"))
        if character.out and character.posture == "standing" and not horse:
            posture = "…"  # Nobody has said how they fell.
        about = "\n".join(filter(None, (character.name, sentence(side_label(character.side)), character.notes)))
        corners = {PLAYERS: 0, "opponents": 3}.get(character.side, 4)
        return (
            Span(look="mark", tint=side_tint(character.side), total=corners, width=0.8),
            Span(
                character.name,
                "title",
                "faint" if character.out else "",
                partial(edit_sheet, self.controller, character),
                about,
            ),
            GAP,
            Span(posture, "small", press=lambda: self._menu(self._postures()), tip=tr("Posture and cover")),
        )

    def _postures(self) -> list[Entry]:
        postures = [
            (sentence(say(f"posture.{key}")), self._edit(replace(self.character, posture=key)))
            for key in get_args(Posture)
        ]
        return postures + [
            (sentence(say(f"cover.{key}")), self._edit(replace(self.character, cover=key))) for key in get_args(Cover)
        ]

    def _additions(self) -> list[Entry]:
        controller, character = self.controller, self.character
        wounds = any(game.declared.has_wound_tags for game in controller.campaign.preset.games)
        return [
            *([(tr("Wound…"), partial(tag, controller, character, TagWound(character.id)))] if wounds else []),
            (tr("Marker…"), partial(tag, controller, character, TagMarker(character.id))),
            (tr("Timed effect…"), partial(tag, controller, character, TagEffect(character.id))),
        ]

    def _everything(self) -> list[Entry]:
        controller, character = self.controller, self.character
        return [
            *self._additions(),
            (tr("Act…"), partial(controller.action_wanted.emit, character.id)),
            (tr("Sheet and items…"), partial(edit_sheet, controller, character)),
            (
                tr("Back into the fight") if character.out else tr("Out of the fight"),
                self._edit(replace(character, out=not character.out)),
            ),
            (
                tr("Show to players") if character.hidden else tr("Hide from players"),
                self._edit(replace(character, hidden=not character.hidden)),
            ),
            (tr("Remove"), partial(controller.run, Remove(character.id))),
        ]

    def _chip(self, text: str, tint: str, *entries: Entry, tip: str = "") -> Span:
        return Span(text, "chip", tint, partial(self._menu, list(entries)), tip or text)

    def _chips(self) -> Iterator[Span]:
        controller, character, clear = self.controller, self.character, tr("Clear")
        if character.out:
            yield self._chip(
                words(say("out_short")), "harm", (tr("Back into the fight"), self._edit(replace(character, out=False)))
            )
        if character.hidden:
            yield self._chip(
                words(say("hidden")), "calm", (tr("Show to players"), self._edit(replace(character, hidden=False)))
            )
        if character.cover != "none":
            yield self._chip(words(say(f"cover.{character.cover}")), "", *self._postures()[len(get_args(Posture)) :])
        for index, wound in enumerate(character.wounds):
            change = tr("Change…"), partial(tag, controller, character, TagWound(character.id, index))
            healed = self._edit(replace(character, wounds=character.wounds[:index] + character.wounds[index + 1 :]))
            yield self._chip(words(wound_label(controller.rules, wound)), "harm", change, (clear, healed))
        for index, marker in enumerate(character.markers):
            entries: list[Entry] = [
                (
                    clear,
                    self._edit(replace(character, markers=character.markers[:index] + character.markers[index + 1 :])),
                )
            ]
            if usable := any(
                marker.kind in game.declared.interrupting_markers for game in controller.campaign.preset.games
            ):
                act = partial(controller.action_wanted.emit, character.id)
                entries.insert(0, (tr("Act out of turn…"), act))
            yield self._chip(words(marker_label(marker)), "good" if usable else "accent", *entries)
        for effect in controller.fight.effects:
            if effect.bearer == character.id:
                anchor = controller.fight.characters.get(effect.anchor)
                tip = words(say(f"lasts.{effect.edge}", count=effect.count, who=anchor.who)) if anchor else ""
                change = tr("Change…"), partial(tag, controller, character, TagEffect(character.id, effect.id))
                end = clear, partial(controller.run, SetEffect(replace(effect, count=0)))
                yield self._chip(f"{words(effect.name)} · {effect.count}", "calm", change, end, tip=tip)
        yield Span("+", "chip", press=lambda: self._menu(self._everything()), tip=tr("Wound, marker, effect and more"))

    def _items(self) -> Iterator[Row]:
        items = self.character.items
        held, stowed = [item for item in items if item.in_hand], [item for item in items if not item.in_hand]
        rows = [list(self._held(item)) for item in held] or [[Span(tr("Empty hands"), tint="muted")]]
        if stowed:
            entries: list[Entry] = [(words(carried_label(item)), partial(self._edit_item, item)) for item in stowed]
            names = _in_short(stowed, words(item_label(held[-1])) if held else rows[-1][0].text)
            tip = "\n".join(text for text, _ in entries)
            if not names:
                names = ", ".join(words(item.name) for item in stowed)
                rows.append([])
            rows[-1] += GAP, Span(names, "small", press=partial(self._menu, entries), tip=tip)
        yield from rows

    def _held(self, item: Item) -> Iterator[Span]:
        entries: list[Entry] = [
            (tr("Change…"), partial(self._edit_item, item)),
            (tr("Put on the ground"), partial(self.controller.run, MoveItem(item.id))),
        ]
        press, weapon = partial(self._menu, entries), item.weapon
        pips = weapon is not None and 0 < weapon.capacity <= _MOST_ROUND_PIPS
        yield Span(words(item.name if pips else item_label(item)), press=press, tip=words(carried_label(item)))
        if weapon and pips:
            yield Span(look="pips", filled=weapon.rounds, total=weapon.capacity)
        if weapon and weapon.open:
            yield Span(tr("open"), "small", "harm")

    def _edit_item(self, item: Item) -> None:
        self.controller.item_wanted.emit(self.character.id, item.id)
