"""What the timeline shows of one character: the blocks of each takt, and the words that fit over them."""

from collections.abc import Callable, Iterator
from itertools import groupby

from tracker.rules.character import Character
from tracker.rules.record import Record
from tracker.rules.turn.order import has_taken
from tracker.rules.west.deeds import MainDeed, Moved, ShotDeed, Timed
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, Phrase, say
from tracker.wording import number, sentence

SEPARATOR = "  ·  "


class Block(Record, frozen=True):
    """A deed's part of one takt. A `whole` one occupies the takt; a `pending` one has not happened yet."""

    deed: Timed
    name: Label
    whole: bool
    pending: bool


class Lane(Record, frozen=True):
    """`declared` are the deeds that the character's declarations, and what they have pending, will come to."""

    character: Character
    active: bool
    declared: tuple[Timed, ...]

    def blocks(self, takt: int, now: int) -> Iterator[Block]:
        deeds = [(deed, False) for deed in takts.timed_deeds(self.character)] + [(one, True) for one in self.declared]
        for deed, declared in sorted(deeds, key=lambda pair: not isinstance(pair[0], Moved | MainDeed)):
            if takt not in deed.takts or (takt > deed.takts[0] and not self._goes_on(deed, takt)):
                continue
            if isinstance(deed, Moved):
                name = say("move_summary", move=deed.name, metres=deed.share(takt))
                yield Block(deed, name, True, declared or takt > now or deed.covered < sum(deed.shares[:takt]))
            else:
                yield Block(deed, deed.name, isinstance(deed, MainDeed), declared or takt > now)

    def _goes_on(self, deed: Timed, takt: int) -> bool:
        """Not a move that has ended, nor the action of someone who went out before doing anything in this takt."""
        if isinstance(deed, Moved):
            return deed.share(takt) > 0
        return not self.character.out or has_taken(self.character, takts.phase_of(takt))


def caption(blocks: list[Block], fits: Callable[[str], bool]) -> list[tuple[str, bool]]:
    """Whole labels, each with whether it is pending. Targets and items go first, then the last labels are counted."""
    shoots = any(isinstance(block.deed, ShotDeed) for block in blocks)
    told = [block for block in blocks if not (shoots and isinstance(block.deed, MainDeed))]
    full, short = (_labels(told, wording) for wording in (lambda name: name, _without_object))
    fewer = ([*short[:kept], (f"+{len(short) - kept}", False)] for kept in reversed(range(len(short))))
    ways = (full, short, *fewer)
    return next((way for way in ways if fits(SEPARATOR.join(text for text, _ in way))), ways[-1])


def _labels(blocks: list[Block], wording: Callable[[Label], Label]) -> list[tuple[str, bool]]:
    """A Speed is given where it changes, and a deed that repeats is counted."""
    labels, last_speed = [], None
    alike = groupby(blocks, lambda block: (block.deed.speed, sentence(wording(block.name)), block.pending))
    for (speed, text, pending), repeats in alike:
        times = len(list(repeats))
        figure = "" if speed == last_speed else f"{number(speed)} "
        labels.append((figure + text + (f" ×{times}" if times > 1 else ""), pending))
        last_speed = speed
    return labels


def _without_object(name: Label) -> Label:
    if isinstance(name, Phrase) and (
        part := {"leads_to": "what", "named": "name", "move_summary": "move"}.get(name.id)
    ):
        return name.values[part]
    return name
