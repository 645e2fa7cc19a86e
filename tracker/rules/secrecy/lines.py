"""The one decision on what the players read of a log line, and their version of the log."""

from collections.abc import Collection, Iterable, Iterator

from tracker.rules.fight import Event, Fight
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy import perception
from tracker.rules.secrecy.perception import is_theirs, names_any, renamed, unnamed
from tracker.rules.words import Label, Phrase, Who, people_in, say, series


def own(who: Who, detail: Label) -> Label:
    """Marks a detail as somebody's own, such as a defender's roll under the line of an attack."""
    return say("own", who=who, what=detail) if detail != "" else ""


def owner(label: Label) -> int:
    """Whom a line or a detail is about: the `who` of its phrase, or the character that it is `named` for. Else 0."""
    named = label.values.get("who", label.values.get("name")) if isinstance(label, Phrase) else None
    return named.id if isinstance(named, Who) else 0


def subject(event: Event) -> int:
    """Whom a line is about, or else who caused it."""
    return owner(event.text) or next((who.id for who in people_in(event.text)), event.cause)


def decide(
    rules: Rulebook, fight: Fight, event: Event, *, private: bool, shows: Label, heard_by: Collection[int] | None
) -> Event:
    """The line with what the players read of it. That is nothing, unless one of their characters perceives it."""
    doer, named = subject(event), {who.id for who in people_in(series((event.text, shows, *event.details)))}
    unseen = _unseen_during(rules, fight, named | {doer, event.target})
    if doer not in unseen and is_theirs(fight, doer):
        text = event.text
    elif private:
        text = ""
    elif heard_by is not None:
        text = event.text if set(heard_by) & set(perception.lookouts(fight)) else "" if doer in unseen else shows
    else:
        text = (shows or event.text) if {doer, event.target} - unseen - {0} else ""
    if text == "" or fight.status == "prepared":
        return replace(event, players_see="nothing")
    theirs = (
        detail for detail in event.details if is_theirs(fight, key := owner(detail) or doer) and key not in unseen
    )
    return _read_as(event, *(unnamed(label, unseen) for label in (text, *theirs)))


def _unseen_during(rules: Rulebook, fight: Fight, people: set[int]) -> set[int]:
    """One who runs into sight or out of it is seen doing so: the map's marks are still those from before the deed."""
    marked, concealed = perception.unseen(fight, people), perception.concealed(fight, people)
    return concealed | (perception.out_of_sight(rules, fight, marked - concealed) if marked - concealed else set())


def _read_as(event: Event, text: Label, *details: Label) -> Event:
    if text == event.text and details in (event.details, ()):
        return replace(event, players_see="all" if details == event.details else "text")
    return replace(event, players_see="text", retold=(text, *details))


def public_log(fight: Fight, events: Iterable[Event]) -> Iterator[Event]:
    """The lines as the players read them, under the latest names. Hiding someone takes their earlier deeds away too.

    Only turns are headed, as a phase may have been held for a hidden character alone.
    """
    if not perception.has_started(fight):
        return
    events = _since_the_start(list(events))
    hidden = perception.hidden(fight)
    # Those who have been removed keep the name that they had last.
    names = {who.id: who.name for event in events for who in people_in(event.text)} | perception.public_names(fight)
    for event in events:
        if event.tone == "turn":
            yield Event(say("turn_number", turn=event.turn), tone="turn", turn=event.turn)
        elif event.tone == "phase":
            if isinstance(event.text, Phrase) and event.text.id != "turn_phase":
                yield Event(event.text, tone="phase", turn=event.turn)
        elif event.players_see != "nothing":
            text, *details = event.retold or (event.text, *(event.details if event.players_see == "all" else ()))
            doer = subject(Event(text, cause=event.cause))
            if names_any(text, hidden) and not {doer, event.target} - hidden - {0}:
                continue
            kept = (one for one in details if not (key := owner(one) or doer) or is_theirs(fight, key))
            text, *details = (renamed(unnamed(label, hidden), names) for label in (text, *kept))
            yield Event(text, tuple(details), event.tone, turn=event.turn)


def _since_the_start(events: list[Event]) -> list[Event]:
    """Without the preparation, and without whatever was played before a reset."""
    starts = [index for index, event in enumerate(events) if event.tone == "turn" and event.turn == 1]
    return events[max(starts, default=0) :]
