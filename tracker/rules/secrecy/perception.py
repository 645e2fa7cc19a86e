"""Whom the players see, what they call them, and their version of the log."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping

from tracker.rules.character import PLAYERS
from tracker.rules.fight import Event, Fight
from tracker.rules.naming import split_number
from tracker.rules.record import replace
from tracker.rules.words import Label, Phrase, Who, people_in, rewritten, say, series


def hidden(fight: Fight, among: Iterable[int] | None = None) -> set[int]:
    """Those whom the GM hides, or removed while they were hidden. Asking only `among` a few costs less in a crowd."""
    known = fight.characters
    keys = known if among is None else among
    return {key for key in keys if key in known and known[key].hidden}.union(fight.left_unseen)


def unseen(fight: Fight, among: Collection[int] | None = None) -> set[int]:
    """Those whom the players do not see now: they have no place in the order, and what they do is not told."""
    places = fight.positions
    keys = places if among is None else among
    out_of_sight = {key for key in keys if key in places and places[key].unseen and key in fight.characters}
    return hidden(fight, among) | out_of_sight


def names_any(label: Label, characters: Container[int]) -> bool:
    return any(who.id in characters for who in people_in(label))


def public_names(fight: Fight) -> dict[int, str]:
    """The present names. The only bandit in sight has no number, which would tell of the others."""
    out_of_sight, namesakes = unseen(fight), dict[str, list[tuple[int, int]]]()
    for key, character in fight.characters.items():
        stem, number = split_number(character.name)
        namesakes.setdefault(stem, []).append((number, key))
    names = {key: character.name for key, character in fight.characters.items()}
    for stem, numbered in namesakes.items():
        seen = [(number, key) for number, key in numbered if key not in out_of_sight]
        if len(seen) == 1 and (seen[0][0] == 1 or seen[0] != min(numbered)):
            names[seen[0][1]] = stem
    return names


def renamed(label: Label, names: Mapping[int, str]) -> Label:
    """With everyone under the name given for them."""
    return rewritten(label, lambda part: Who(part.id, names.get(part.id, part.name)) if isinstance(part, Who) else part)


def has_started(fight: Fight) -> bool:
    return fight.status == "running" or (fight.status == "ended" and bool(fight.opening))


def public_log(fight: Fight, events: Iterable[Event]) -> Iterator[Event]:
    """A line must have been public when it was written, and must name nobody who is hidden now.

    Only turns are headed, as a phase may have been held for a hidden character alone.
    """
    if not has_started(fight):
        return
    concealed, names = hidden(fight), public_names(fight)
    strangers = {key for key, character in fight.characters.items() if character.side != PLAYERS}
    for event in _since_the_start(list(events)):
        if event.tone == "turn":
            yield replace(event, text=say("turn_number", turn=event.turn))
        elif event.tone == "phase":
            if isinstance(event.text, Phrase) and event.text.id != "turn_phase":
                yield replace(event, details=())
        elif event.players_see != "nothing" and not names_any(event.text, concealed):
            details = [detail for detail in event.details if not names_any(detail, concealed)]
            theirs = event.players_see == "all" and not names_any(series((event.text, *details)), strangers)
            told = tuple(renamed(detail, names) for detail in details if theirs)
            yield replace(event, text=renamed(event.text, names), details=told)


def _since_the_start(events: list[Event]) -> list[Event]:
    """Without the preparation, and without whatever was played before a reset."""
    starts = [index for index, event in enumerate(events) if event.tone == "turn" and event.turn == 1]
    return events[max(starts, default=0) :]
