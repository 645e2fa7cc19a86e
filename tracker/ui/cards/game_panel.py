"""What a game adds to a character's card, and the spans that games build it from."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from importlib import import_module

from PySide6.QtWidgets import QAbstractScrollArea

from tracker.rules.character import Character
from tracker.rules.commands.going_out import GoOut
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.fight import Fight
from tracker.rules.labels import out_label
from tracker.rules.record import Record
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.turn.initiative_rows import Line
from tracker.rules.words import Label, say
from tracker.ui.cards.gauges import Gauge
from tracker.ui.controller import Controller
from tracker.ui.widgets.spans import GAP, Row, Span
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_MOST_PIPS = 14


def _nothing(controller: Controller, character: Character) -> tuple[()]:
    return ()


class TurnStrip(QAbstractScrollArea):
    """A game's own picture of the turn, a page of the side column."""

    def show_lines(self, lines: list[Line]) -> None:
        raise NotImplementedError


class Errand(Record, frozen=True):
    """A command of a game's own for the selected character, with its key in the main window."""

    name: Label
    key: str
    run: Callable[[Controller, Character], object]


class Panel(Record, frozen=True):
    """What a game adds to a card. `counters` gives some of its traits a key, and Shift lowers."""

    rows: Callable[[Controller, Character], Sequence[Row]]
    chips: Callable[[Controller, Character], Sequence[Span]] = _nothing
    footer: Callable[[Controller, Character], Sequence[Row]] = _nothing
    counters: tuple[tuple[str, str], ...] = ()
    gauges: Callable[[Rulebook, Character], Sequence[Gauge]] = lambda rules, character: ()
    """The counters for where there is little room, the two that matter most first."""
    how_out: Callable[[Character], Label] = lambda character: ""
    """The game's own word for how someone is out, such as torpor."""
    hurt: Callable[[Controller, Character], object] | None = None
    """What the key for a wound does in a game without wound tags."""
    errands: tuple[Errand, ...] = ()
    menu: Callable[[Controller, Character], Iterable[tuple[str, Callable[[], object]]]] = _nothing
    """Further entries for the card's menu."""
    ties: Callable[[Fight, Character], object] = lambda fight, character: None
    """What the card shows that depends on other characters."""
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


def traits_row(controller: Controller, character: Character, game: GameRules, *keys: str) -> Row:
    """Some traits in short, with the sheet's main numbers in the tooltip. Modifiers are counted in."""
    modified = Modifiers(controller.rules, game, controller.fight)

    def value(key: str) -> int:
        return game.value(character, key) + modified.total(character, key)

    short = ", ".join(f"{words(game.traits[key].short or game.traits[key].name)} {value(key)}" for key in keys)
    numbers = (key for key, trait in game.traits.items() if trait.kind == "number" and not trait.folded)
    tip = "\n".join(f"{words(game.traits[key].name)} {value(key)}" for key in numbers)
    return Span(short, "small", press=partial(edit_sheet, controller, character), tip=tip), GAP


def counter_row(controller: Controller, character: Character, game: GameRules, key: str, tint: str, most: int) -> Row:
    """A counter's name, pips up to `most`, and its value between − and +."""
    trait, value = game.traits[key], character.trait(game.folder, key)
    name, change = words(trait.name), partial(nudge, controller, character, game, key)
    pips = Span(look="pips", tint=tint, filled=value, total=most)
    return (
        Span(words(trait.short or trait.name), width=5.6),
        pips if most <= _MOST_PIPS else Span(look="bar", tint=tint, filled=min(value / most, 1), width=8),
        GAP,
        Span("−", "button", press=partial(change, -1), tip=tr("{counter}: one less").format(counter=name), width=1.3),
        Span(str(value), "strong", width=1.4),
        Span("+", "button", press=partial(change, 1), tip=tr("{counter}: one more").format(counter=name), width=1.3),
    )
