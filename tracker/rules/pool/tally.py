"""The ways of asking about a row of the table, and the pool that the answers add up to."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

from tracker.rules.engine.resolution import Resolution
from tracker.rules.pool.data import PoolRules
from tracker.rules.questions import Option
from tracker.rules.rulebook import Rule
from tracker.rules.words import Label, Term, say

MOST_TYPED = 30
_USUAL = ("still", "close", "optimal", "target_still")
"""Rows that would stand in nearly every sum, so they are left out of it while they give no dice."""


def heading(act: Resolution, phrase: str, **values: Label) -> AbstractContextManager[None]:
    """An attack that is a step of another action stays under that step's heading."""
    return act.section(act.heading if act.prefix else say(phrase, **values))


class Tally:
    """A `rare` row is not asked about unless it is on, or the GM has unfolded the whole table."""

    def __init__(self, act: Resolution, kind: str) -> None:
        self.act, self.pool = act, act.rules[PoolRules]
        self.column = self.pool.attacks[kind].column
        self.unfolded = act.answer("all_rows") is True
        self.terms: list[Term] = []

    def dice(self, row: str) -> int:
        return self.pool.rows[row].dice(self.column) or 0

    def add(self, row: str, times: int = 1) -> None:
        if times and (self.dice(row) or row not in _USUAL):
            self.terms.append(self.pool.rows[row].term(self.dice(row) * times))

    def tick(self, row: str, default: bool = False, *, rare: bool = False) -> bool:
        """Asks whether a row holds; the caller adds it."""
        return self.ask(row, self.pool.rows[row].name, default, self._note(row), rare=rare)

    def ask(self, key: str, label: Label, default: bool, note: Label = "", *, rare: bool = False) -> bool:
        if rare and not (self.unfolded or default or self.act.answer(key) is not None):
            return False
        return self.act.flag(key, label, default, note=note)

    def one_of(self, key: str, label: Label, rows: Iterable[tuple[str, Label, str]], default: str | None) -> str:
        """A choice among rows that exclude each other, each given as its answer, its words and its row, if any."""
        options = (Option(answer, words, self._note(row) if row else "") for answer, words, row in rows)
        return self.act.choose(key, label, options, default) or ""

    def typed(self, key: str, rule: Rule, offered: int | None, low: int = -MOST_TYPED, high: int = MOST_TYPED) -> int:
        """Adds a row whose dice the GM gives. With nothing `offered`, the attack waits for the number."""
        label = say("pool.dice_for" if high > 0 else "pool.penalty_for", row=rule.name)
        dice = self.act.number(f"{key}_dice", label, offered, low, high, fractional=False)
        if dice is not None:
            self.terms.append(rule.term(int(dice)))
        return int(dice or 0)

    def _note(self, row: str) -> Label:
        return say("signed", amount=self.dice(row)) if self.dice(row) else ""
