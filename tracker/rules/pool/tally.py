"""The ways of asking about a row of the table, and the pool that the answers add up to."""

from collections.abc import Iterable
from contextlib import AbstractContextManager

from tracker.rules.character import Character
from tracker.rules.items import Item
from tracker.rules.pool.data import PoolRules, Row
from tracker.rules.pool.weapon_types import weapon_type
from tracker.rules.questions import Option
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rule
from tracker.rules.words import Label, Term, say

MOST_TYPED = 30
_USUAL = ("still", "close", "optimal", "target_still")
"""Rows that would stand in nearly every sum, so they are left out of it while they give no dice."""


def heading(act: Resolution, phrase: str, **values: Label) -> AbstractContextManager[None]:
    """An attack that is a step of another action stays under that step's heading."""
    return act.section(act.heading if act.prefix else say(phrase, **values))


class Tally:
    """A `rare` row is folded away in the dialog unless it is on."""

    def __init__(self, act: Resolution, kind: str) -> None:
        self.act, self.pool = act, act.rules[PoolRules]
        self.kind, self.modifiers = kind, Modifiers(act.rules, self.pool, act.fight)
        self.column = self.pool.attacks[kind].column
        self.terms: list[Term] = []

    def own_dice(self, me: Character, item: Item | None) -> tuple[Term, ...]:
        """The ability and the attribute. A rating for the type of weapon takes the place of the general one."""
        attack, special = self.pool.attacks[self.kind], weapon_type(item, self.kind)
        rating = self.pool.trait_term(me, special if me.trait(self.pool.folder, special) else attack.ability)
        changes = self.modifiers.terms(me, attack.ability, special)
        return rating, *changes, *self.modifiers.trait_terms(me, attack.attribute)

    def dice(self, row: str) -> int:
        return self.pool.rows[row].dice(self.column) or 0

    def add(self, row: str, times: int = 1) -> None:
        if times and (self.dice(row) or row not in _USUAL):
            self.terms.append(self.pool.rows[row].term(self.dice(row) * times))

    @property
    def shares_the_form(self) -> bool:
        """Whether another game's questions stand beside these, so that those with a usual answer are folded away."""
        return len(self.act.preset.games) > 1

    def tick(self, row: str, default: bool = False, *, rare: bool = False) -> bool:
        """Asks whether a row holds; the caller adds it."""
        return self.ask(row, self.pool.rows[row].name, default, self._note(row), rare=rare)

    def ask(self, key: str, label: Label, default: bool, note: Label = "", *, rare: bool = False) -> bool:
        with self.act.folded(rare and not default):
            return self.act.flag(key, label, default, note=note)

    def one_of(self, key: str, label: Label, rows: Iterable[tuple[str, Label, str]], default: str | None) -> str:
        """A choice among rows that exclude each other, each given as its answer, its words and its row, if any.

        It is folded away while the first, usual one is offered.
        """
        options = [Option(answer, words, self._note(row) if row else "") for answer, words, row in rows]
        with self.act.folded(default == options[0].id):
            return self.act.choose(key, label, options, default) or ""

    def typed(self, key: str, rule: Rule, offered: int | None) -> int:
        """Adds a row whose dice, for or against, the GM gives. With nothing `offered`, the attack waits for them."""
        label = say("pool.dice_for", row=rule.name)
        dice = self.act.number(f"{key}_dice", label, offered, -MOST_TYPED, MOST_TYPED, fractional=False)
        return self._add_ruling(rule, dice, offered)

    def penalty(self, key: str, rule: Rule, offered: int | None, most: int = MOST_TYPED) -> int:
        """Like `typed`, but the GM gives the dice that are lost, so that more is worse. Returns the change."""
        if offered and offered > 0:
            return self.typed(key, rule, offered)
        label, usual = say("pool.penalty_for", row=rule.name), offered and -offered
        lost = self.act.number(f"{key}_penalty", label, usual, 0, max(most, usual or 0), fractional=False)
        return self._add_ruling(rule, lost and -lost, offered)

    def _add_ruling(self, rule: Rule, dice: float | None, offered: int | None) -> int:
        """Only a figure that the row itself gives has the row's origin; any other is the GM's."""
        if dice is not None:
            printed = isinstance(rule, Row) and dice == offered == rule.dice(self.column)
            self.terms.append(Term(rule.name, int(dice), rule.origin if printed else None))
        return int(dice or 0)

    def _note(self, row: str) -> Label:
        return say("signed", amount=self.dice(row)) if self.dice(row) else ""
