"""Puts the rules' labels into words. A phrase's id is stored in campaigns, so it stays in its table for good."""

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from string import Formatter

from tracker.rules.words import Label, Phrase, Series, Sum, Term, Text, Who
from tracker.wording import i18n, phrases
from tracker.wording.russian import accusative
from tracker.wording.sums import merged

TABLES = tuple(import_module(f"{phrases.__name__}.{one.name}").PHRASES for one in iter_modules(phrases.__path__))
PHRASES: dict[str, str | tuple[str, str]] = {key: english for table in TABLES for key, english in table.items()}
"""English by phrase id; a pair is the singular and the plural for the value `n`. The id is the gettext context."""


def words(label: Label) -> str:
    return "".join([text for text, _ in runs(label)])


def sentence(label: Label) -> str:
    """Words that stand alone, so they start with a capital."""
    return "".join([text for text, _ in sentence_runs(label)])


def sentence_runs(label: Label) -> list[tuple[str, bool]]:
    """The `runs` of a sentence. A name, or text that the GM typed, starts as it was written."""
    pieces = list(runs(label))
    if pieces and not pieces[0][1] and not isinstance(label, str):
        pieces[0] = pieces[0][0][:1].upper() + pieces[0][0][1:], False
    return pieces


def number(value: float, *, signed: bool = False) -> str:
    text = f"{round(value, 2):+g}" if signed and value else f"{round(value, 2) + 0:g}"
    return text.replace("-", "−").replace(".", "," if i18n.language() == "ru" else ".")


def runs(label: Label) -> Iterator[tuple[str, bool]]:
    """The words in pieces, each with whether it is a character's name."""
    match label:
        case str():
            yield label, False
        case int() | float():
            yield number(label), False
        case Text():
            yield getattr(label, i18n.language()), False
        case Who():
            yield label.name, True
        case Series():
            for index, item in enumerate(label.items):
                if index:
                    yield ", ", False
                yield from runs(item)
        case Sum():
            yield addends(label, f" = {number(label.total)}" if len(merged(label)) > 1 else ""), False
        case Phrase():
            for text, field, style, _ in _parts(_template(label)):
                if text:
                    yield text, False
                value = label.values.get(field, "") if field else ""
                if style == "+" and isinstance(value, int | float):
                    yield number(value, signed=True), False
                elif style == "+" and isinstance(value, Sum):
                    yield signed_addends(value), False
                elif style == "reasons" and isinstance(value, Sum):
                    yield _reasons(value), False
                elif style == "object" and i18n.language() == "ru":
                    yield accusative(words(value)), False
                elif field:
                    yield from runs(value)


def addends(total: Sum, result: str = "") -> str:
    """Such as "4 (d20) + 11 (Accuracy) − 3 (target: Run)". Several house rules are starred, and explained last."""
    terms = merged(total)
    house = [term for term in terms if term.origin == "house"]
    parts = [f"{'−' if term.amount < 0 else '+'} {number(abs(term.amount))} ({_source(term, house)})" for term in terms]
    first, *rest = parts or ["+ 0"]
    footnote = f"  {words(Phrase('house_star'))}" if len(house) > 1 else ""
    return " ".join([first.removeprefix("+ ").replace("− ", "−", first.startswith("−")), *rest]) + result + footnote


def signed_addends(total: Sum) -> str:
    """For a change or a modifier, where a bare first figure would read as the result."""
    text = addends(total)
    return text if text.startswith("−") else f"+{text}"


def _reasons(total: Sum) -> str:
    """To stand after the total: "own tokens +1, target: Run −3". A single reason needs no figure of its own."""
    terms = merged(total)
    figures = (f" {number(term.amount, signed=True)}" * (len(terms) > 1) for term in terms)
    return ", ".join(words(term.source) + figure for term, figure in zip(terms, figures, strict=True))


def _source(term: Term, house: list[Term]) -> str:
    if term not in house:
        return words(term.source)
    if len(house) == 1:
        return words(Series((term.source, Phrase("origin.house"))))
    return words(Phrase("starred", {"what": term.source}))


@cache
def _parts(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _template(phrase: Phrase) -> str:
    english = PHRASES.get(phrase.id)
    if english is None:
        # A later Takt wrote it. Its id and its values still tell something.
        plain = re.sub(r"[\W_]+", " ", phrase.id).strip()
        return f"{plain}: {', '.join(f'{{{key}}}' for key in phrase.values)}" if phrase.values else plain
    if isinstance(english, str):
        return i18n.catalogue().pgettext(phrase.id, english)
    (one, many), count = english, phrase.values["n"]
    return i18n.catalogue().npgettext(phrase.id, one, many, int(count) if isinstance(count, int | float) else 0)
