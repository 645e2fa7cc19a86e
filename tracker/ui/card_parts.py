"""What a game adds to a character's card, and the pieces that games build it from."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from importlib import import_module
from typing import NamedTuple

from tracker.rules.character import Character
from tracker.rules.rulebook import GameRules
from tracker.rules.tagging import TagEffect, TagMarker, TagWound
from tracker.ui.desk import Desk
from tracker.ui.i18n import tr
from tracker.ui.parts import open_part
from tracker.ui.pieces import GAP, Piece, Row
from tracker.ui.wording import words

_MOST_PIPS = 14


def _nothing(desk: Desk, character: Character) -> tuple[()]:
    return ()


class Panel(NamedTuple):
    """A game's `PANEL`, in `tracker/ui/<game>/card.py`. `counters` gives some of its traits a key, and Shift lowers."""

    rows: Callable[[Desk, Character], Sequence[Row]]
    chips: Callable[[Desk, Character], Sequence[Piece]] = _nothing
    footer: Callable[[Desk, Character], Sequence[Row]] = _nothing
    counters: tuple[tuple[str, str], ...] = ()
    wound_tags: bool = True
    hurt: Callable[[Desk, Character], object] | None = None
    """What the key for a wound does in a game without wound tags."""


@cache
def panel_of(game: type[GameRules]) -> Panel:
    panel: Panel = import_module(f"tracker.ui.{game.folder}.card").PANEL
    return panel


def edit_sheet(desk: Desk, character: Character) -> None:
    open_part("prepare.sheet:edit_fighter", desk, character.id)


def tag(desk: Desk, character: Character, command: TagWound | TagMarker | TagEffect) -> None:
    what = {TagWound: tr("Wound…"), TagMarker: tr("Marker…"), TagEffect: tr("Timed effect…")}[type(command)]
    desk.ask(command, f"{what.removesuffix('…')}: {character.name}")


def nudge(desk: Desk, character: Character, game: GameRules, key: str, by: int) -> None:
    trait, value = game.traits[key], character.trait(game.folder, key) + by
    if trait.low <= value <= trait.high:
        desk.edit(character.with_traits(game.folder, **{key: value}))


def traits_row(desk: Desk, character: Character, game: GameRules, *keys: str) -> Row:
    """Some traits in short, with all the numbers of the sheet in the tooltip."""

    def value(key: str) -> int:
        return character.trait(game.folder, key)

    short = ", ".join(f"{words(game.traits[key].short or game.traits[key].name)} {value(key)}" for key in keys)
    tip = "\n".join(f"{words(trait.name)} {value(key)}" for key, trait in game.traits.items() if trait.kind == "number")
    return Piece(short, "small", press=partial(edit_sheet, desk, character), tip=tip), GAP


def counter_row(desk: Desk, character: Character, game: GameRules, key: str, tint: str, most: int) -> Row:
    """A counter's name, pips up to `most`, and its value between − and +."""
    trait, value = game.traits[key], character.trait(game.folder, key)
    name, change = words(trait.name), partial(nudge, desk, character, game, key)
    pips = Piece(look="pips", tint=tint, filled=value, total=most)
    return (
        Piece(words(trait.short or trait.name), width=5.6),
        pips if most <= _MOST_PIPS else Piece(look="bar", tint=tint, filled=min(value / most, 1), width=8),
        GAP,
        Piece("−", "button", press=partial(change, -1), tip=tr("{counter}: one less").format(counter=name), width=1.3),
        Piece(str(value), "strong", width=1.4),
        Piece("+", "button", press=partial(change, 1), tip=tr("{counter}: one more").format(counter=name), width=1.3),
    )
