"""What a game adds to a character's card, and the helpers that games build it from."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from importlib import import_module
from typing import NamedTuple

from PySide6.QtWidgets import QAbstractScrollArea

from tracker.rules.character import Character
from tracker.rules.commands.going_out import GoOut
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.labels import out_label
from tracker.rules.map.records import Point
from tracker.rules.record import Record
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.turn.initiative_rows import Line
from tracker.rules.words import Label, say
from tracker.ui.cards.gauges import Gauge
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import MenuEntry, pop_up
from tracker.ui.widgets.chips import Chip
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def _nothing(controller: Controller, character: Character) -> tuple[()]:
    return ()


class TurnStrip(QAbstractScrollArea):
    """A game's own picture of the turn, a page of the side column."""

    def show_lines(self, lines: list[Line]) -> None:
        raise NotImplementedError


class Spent(NamedTuple):
    """How much of a part of the turn is used, from 0 to 1."""

    share: float
    tip: str


class Errand(Record, frozen=True):
    """A command of a game's own for the selected character, with its key in the main window."""

    name: Label
    key: str
    run: Callable[[Controller, Character], object]


class Panel(Record, frozen=True):
    """What a game adds to a card. The row beside the map shows the same gauges, chips and remarks."""

    gauges: Callable[[Rulebook, Character], Sequence[Gauge]]
    """The two counters that matter most come first."""
    chips: Callable[[Controller, Character], Iterable[Chip]] = _nothing
    """States that come and go."""
    remarks: Callable[[Controller, Character], Iterable[str]] = _nothing
    """A few words after the posture."""
    figures: Callable[[Controller, Character], Iterable[str]] = _nothing
    """Lines for the name's tooltip."""
    counters: tuple[tuple[str, str], ...] = ()
    """Gives some of its traits a key. Shift lowers."""
    box: Callable[[Controller, Character, int], Iterable[MenuEntry]] = lambda controller, character, box: ()
    """The menu of a box of its track."""
    spent: Callable[[Rulebook, Character], Sequence[Spent]] = lambda rules, character: ()
    """A bar for each part of the turn, for the row of the order."""
    how_out: Callable[[Character], Label] = lambda character: ""
    """The game's own word for how someone is out, such as torpor."""
    pace: Callable[[Controller, Character], str] = lambda controller, character: ""
    """The move that someone on their feet is making, which is said in place of "standing"."""
    hurt: Callable[[Controller, Character], object] | None = None
    """What the key for a wound does in a game without wound tags."""
    hurt_menu: Callable[[Controller, Character], Iterable[MenuEntry]] = _nothing
    """What its card offers in place of "+ wound"."""
    errands: tuple[Errand, ...] = ()
    menu: Callable[[Controller, Character], Iterable[MenuEntry]] = _nothing
    """Further entries for the card's menu."""
    ground: Callable[[Controller, Point], Iterable[MenuEntry]] = lambda controller, at: ()
    """Further entries for the menu of a point on the map."""
    foreign_objects: tuple[str, ...] = ()
    """The map's objects that have no place in its world."""
    timeline: Callable[[Controller], TurnStrip] | None = None


@cache
def panel_of(game: type[GameRules]) -> Panel:
    panel: Panel = import_module(f"tracker.ui.games.{game.folder}.card").PANEL
    return panel


def gauges_of(rules: Rulebook, preset: Preset, character: Character) -> list[Gauge]:
    return [gauge for game in preset.games for gauge in panel_of(game).gauges(rules, character)]


def how_out(preset: Preset, character: Character) -> Label:
    return next(filter(None, (panel_of(game).how_out(character) for game in preset.games)), out_label(character))


def edit_sheet(controller: Controller, character: Character) -> None:
    controller.sheet_wanted.emit(character.id)


def tag(controller: Controller, character: Character, command: TagWound | TagMarker | TagEffect) -> None:
    what = {TagWound: tr("Wound…"), TagMarker: tr("Marker…"), TagEffect: tr("Timed effect…")}[type(command)]
    controller.ask(command, f"{what.removesuffix('…')}: {character.name}")


def say_how_out(controller: Controller, character: Character) -> None:
    controller.ask(GoOut(character.id), sentence(say("harm.out_of", who=character.who)))


def nudge(controller: Controller, character: Character, game: GameRules, key: str, by: int) -> None:
    trait, value = game.traits[key], character.trait(game.folder, key) + by
    if trait.low <= value <= trait.high:
        controller.edit(character.with_traits(game.folder, **{key: value}))


def traits_line(controller: Controller, character: Character, game: GameRules, *keys: str) -> str:
    """Modifiers are counted in."""
    modified = Modifiers(controller.rules, game, controller.fight)
    values = {key: game.value(character, key) + modified.total(character, key) for key in keys}
    return ", ".join(f"{words(game.traits[key].name)} {value}" for key, value in values.items())


def menu_chip(controller: Controller, text: str, tint: str, *entries: MenuEntry, tip: str = "") -> Chip:
    return Chip(text, tint, partial(pop_up, controller.window, entries), tip)


def clearable_chip(controller: Controller, text: str, tint: str, cleared: Character) -> Chip:
    return menu_chip(controller, text, tint, (tr("Clear"), partial(controller.edit, cleared)))
