"""The modifiers that the GM puts on a timed effect, a marker, a wound or an item: asking for them, and naming them."""

from collections.abc import Iterable

from tracker.rules.modifiers import Modifier
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import GameRules
from tracker.rules.words import Label, say, series

MOST = 6
NEW = Modifier(figure="", amount=-2)


def figure_names(games: Iterable[GameRules]) -> dict[tuple[str, str], Label]:
    """Whatever a modifier can change in these games, by game and figure."""
    games = list(games)
    return {
        (game.folder, key): say("aside", text=rule.name, aside=game.name) if len(games) > 1 else rule.name
        for game in games
        for key, rule in game.modifiable.items()
    }


def figure_of(games: Iterable[GameRules], modifier: Modifier) -> tuple[str, str] | None:
    """The game and figure that a modifier changes, if it is one of these games'."""
    owners = (
        game.folder for game in games if modifier.game in ("", game.folder) and modifier.figure in game.modifiable
    )
    return next(((owner, modifier.figure) for owner in owners), None)


def with_modifiers(games: Iterable[GameRules], name: Label, modifiers: Iterable[Modifier]) -> Label:
    """Such as "smoke (shots −2)"."""
    changes = _changes(list(games), modifiers)
    return say("aside", text=name, aside=series(changes)) if changes else name


def _changes(games: list[GameRules], modifiers: Iterable[Modifier]) -> list[Label]:
    return [
        say("modifier.against" if one.against else "modifier.own", figure=rule.name, amount=one.amount)
        for one in modifiers
        for game in games
        if one.game in ("", game.folder) and (rule := game.modifiable.get(one.figure))
    ]


def ask_modifiers(act: Resolution, had: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    """Asks about each of them, then offers one more until the GM leaves it empty. Other games' stay as they are."""
    games = [act.rules[game] for game in act.preset.games]
    ours = [one for one in had if figure_of(games, one)]
    kept = [one for one in had if one not in ours]
    for index in range(max(MOST, len(ours))):
        old = ours[index] if index < len(ours) else NEW
        with act.section(act.heading, f"modifier{index + 1}"):
            modifier = _ask(act, games, old, say("modifier.changes_too" if index else "modifier.changes"))
        if modifier:
            kept.append(modifier)
        elif old is NEW:
            break
    return tuple(kept)


def _ask(act: Resolution, games: list[GameRules], old: Modifier, label: Label) -> Modifier | None:
    options = [Option("/".join(key), name) for key, name in figure_names(games).items()]
    offered = "/".join(figure_of(games, old) or ("none",))
    chosen = act.choose("figure", label, [Option("none", say("modifier.nothing")), *options], offered)
    game, _, figure = (chosen or "").partition("/")
    if not figure:
        return None
    amount = act.whole("amount", say("modifier.by"), old.amount, -99, 99)
    against = act.flag("against", say("modifier.for_attackers"), old.against)
    return replace(old, game=game, figure=figure, amount=amount, against=against)
