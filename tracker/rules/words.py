"""What the rules say, as structure. The window puts it into the GM's language."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Literal, TypeAlias, TypeGuard

from tracker.rules.record import Record

Origin: TypeAlias = Literal["text", "reading", "published", "house"]


class Text(Record, frozen=True, tag=True):
    """A name from the rule data, in both languages."""

    en: str
    ru: str


class Phrase(Record, frozen=True, tag=True):
    """A sentence by its stable id, with the values that fill it."""

    id: str
    values: dict[str, Label] = {}


class Who(Record, frozen=True, tag=True):
    """A character as a log line names them; the id lets the players' log leave the hidden out."""

    id: int
    name: str


class Term(Record, frozen=True):
    """One addend of a derived figure. The origin is None for a die, a trait or the GM's own number."""

    source: Label
    amount: int | float
    origin: Origin | None = None


class Sum(Record, frozen=True, tag=True):
    """A figure that explains itself."""

    terms: tuple[Term, ...] = ()

    @property
    def total(self) -> float:
        return sum(term.amount for term in self.terms)

    @property
    def whole(self) -> int:
        return int(self.total)


class Series(Record, frozen=True, tag=True):
    """Labels to be listed with commas."""

    items: tuple[Label, ...] = ()


Name: TypeAlias = str | Text
Label: TypeAlias = str | int | float | Text | Phrase | Who | Sum | Series


def say(phrase: str, /, **values: Label) -> Phrase:
    return Phrase(phrase, values)


def is_phrase(label: Label, *ids: str) -> TypeGuard[Phrase]:
    return isinstance(label, Phrase) and label.id in ids


def series(items: Iterable[Label]) -> Series:
    return Series(tuple(items))


def add_up(*terms: Term) -> Sum:
    """A sum of the terms that are not zero."""
    return Sum(tuple(term for term in terms if term.amount))


def rewritten(label: Label, change: Callable[[Label], Label]) -> Label:
    """With `change` applied to the label and to each of its parts, the innermost first."""
    match label:
        case Phrase():
            label = Phrase(label.id, {key: rewritten(value, change) for key, value in label.values.items()})
        case Series():
            label = series(rewritten(item, change) for item in label.items)
        case Sum():
            label = Sum(tuple(Term(rewritten(term.source, change), term.amount, term.origin) for term in label.terms))
    return change(label)


def people_in(label: Label) -> Iterator[Who]:
    """Everyone whom a label names, at any depth."""
    inner: Iterable[Label] = ()
    match label:
        case Who():
            yield label
        case Phrase():
            inner = label.values.values()
        case Series():
            inner = label.items
        case Sum():
            inner = (term.source for term in label.terms)
    for part in inner:
        yield from people_in(part)
