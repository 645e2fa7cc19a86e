"""What a file says of a character, whatever its layout: entries of a label and a text, and lists opened into them."""

import re
from collections.abc import Iterator

from tracker.rules.record import Record, replace
from tracker.rules.words import Label
from tracker.store.rosters.defaults import sheet_discipline
from tracker.store.rosters.pairs import Pair, pairs
from tracker.store.rosters.text.lines import unmarked
from tracker.store.rosters.vocabulary import Column, Vocabulary, fold


class Entry(Record, frozen=True):
    """`place` is where it stands, for messages. One that is `listed` was a pair in a list, and not a whole column."""

    label: str
    text: str
    place: Label
    listed: bool = False


class Source(Record, frozen=True):
    """One character. `side` is one that a heading names. A `whole` source leaves out only what the character lacks."""

    entries: tuple[Entry, ...]
    place: Label
    side: str = ""
    whole: bool = False


def opened(entry: Entry, words: Vocabulary) -> Iterator[Entry]:
    """A list of ratings as an entry for each, and a character's kind as the flags or the side that it names."""
    field = words.field(entry.label)
    if field in ("ratings", "skill_list"):
        found = pairs(unmarked(entry.text))
        # In Russian the word for abilities is also that for powers.
        if field == "ratings" and not any(words.is_trait(pair.name) for pair in found):
            yield replace(entry, label="powers")
        else:
            yield from (rating(pair, field, entry.place, words) for pair in found)
    elif field in ("kind", "clan") and (nature := _nature(entry.text, words)):
        yield from (Entry(flag, str(int(flag == nature)), entry.place) for flag in ("vampire", "ghoul"))
        if fold(entry.text) not in words.natures and field == "clan":
            yield entry
    elif field == "kind" and fold(entry.text) in words.sides:
        yield replace(entry, label="side")
    else:
        yield entry


def rating(pair: Pair, section: str, place: Label, words: Vocabulary) -> Entry:
    """A pair as a trait, a power, a named skill or, failing those, under its own unknown name."""
    is_trait = words.is_trait(pair.name) and not (section == "powers" and sheet_discipline(words, pair.name))
    if not is_trait and (section == "powers" or words.is_discipline(pair.name)):
        return Entry("powers", pair.text, place, listed=True)
    if not is_trait and section == "skill_list" and pair.figure:
        return Entry("Named skills", pair.text, place, listed=True)
    if words.column(pair.name, ["west"]) == Column("riding", "west") and pair.figure:
        return Entry("horsemanship", pair.figure, place, listed=True)
    text = f"{pair.figure} ({pair.aside})" if pair.figure and pair.aside else pair.figure
    return Entry(pair.name, text, place, listed=True)


def _nature(text: str, words: Vocabulary) -> str:
    """The nature that a text names, as in "ghoul" or "Brujah ghoul"."""
    named = {words.natures[word] for word in map(fold, re.findall(r"\w+", text)) if word in words.natures}
    return "ghoul" if "ghoul" in named else min(named, default="")
