"""Tidying a sum for the reader: like terms merged, and house rules marked once."""

from tracker.rules.fight import Event
from tracker.rules.record import replace
from tracker.rules.words import Label, Sum, Term, is_phrase, rewritten, say

_DICE = "die", "dice"


def merged(total: Sum) -> list[Term]:
    """Terms of one source as one, counted where they are equal. Each die stays by itself."""
    groups: list[list[Term]] = []
    for term in total.terms:
        is_die = is_phrase(term.source, *_DICE)
        alike = (group for group in groups if (group[0].source, group[0].origin) == (term.source, term.origin))
        if not is_die and (group := next(alike, None)):
            group.append(term)
        else:
            groups.append([term])
    return [_as_one(group) for group in groups]


def _as_one(terms: list[Term]) -> Term:
    first = terms[0]
    repeated = terms[1:] and all(term == first for term in terms)
    source = say("times", what=first.source, n=len(terms)) if repeated else first.source
    return Term(source, sum(term.amount for term in terms), first.origin)


def starred(label: Label) -> Label:
    """With a star in place of each mention of a house rule, for a text that explains the star once."""

    def star(part: Label) -> Label:
        if isinstance(part, Sum):
            return Sum(tuple(map(_starred_term, part.terms)))
        if is_phrase(part, "aside") and part.values["aside"] == say("origin.house"):
            return say("starred", what=part.values["text"])
        return part

    return rewritten(label, star)


def _starred_term(term: Term) -> Term:
    return replace(term, source=say("starred", what=term.source), origin=None) if term.origin == "house" else term


class Footnote:
    """Stars the house rules in a run of log lines, and explains the star under the first that has one."""

    def __init__(self) -> None:
        self._explained = False

    def marked(self, event: Event) -> Event:
        quiet = replace(event, text=starred(event.text), details=tuple(map(starred, event.details)))
        if self._explained or quiet == event:
            return quiet
        self._explained = True
        return replace(quiet, details=(*quiet.details, say("house_star")))
