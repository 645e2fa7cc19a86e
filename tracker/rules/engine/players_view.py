"""What the players may see of a fight. Their window and their version of the log are made from this alone."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tracker.rules.character import PLAYERS
from tracker.rules.engine.initiative_rows import lineup
from tracker.rules.engine.resolution import Preset
from tracker.rules.fight import Event, Fight
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import people_in, series


class Seat(Record, frozen=True):
    """A line of the players' order. It has no figures, and no ties, which would betray someone hidden."""

    name: str
    state: Literal["active", "waiting", "done", "out"]


def public_order(rules: Rulebook, preset: Preset, fight: Fight) -> list[Seat]:
    return [Seat(line.character.name, line.state) for line in lineup(rules, preset, fight) if not line.character.hidden]


def public_log(fight: Fight, events: Iterable[Event]) -> Iterator[Event]:
    """A line must have been public when it was written, and must name nobody who is hidden now."""
    unseen = {key for key, character in fight.characters.items() if character.hidden}.union(fight.left_unseen)
    strangers = {key for key, character in fight.characters.items() if character.side != PLAYERS}
    for event in events:
        named = {who.id for who in people_in(series((event.text, *event.details)))}
        if event.players_see != "nothing" and not named & unseen:
            yield event if event.players_see == "all" and not named & strangers else replace(event, details=())
