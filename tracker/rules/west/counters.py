"""Changing fatigue and stress."""

from collections.abc import Sequence

from tracker.rules.resolving.resolution import Resolution
from tracker.rules.west.data import WestRules
from tracker.rules.west.profile import WEST
from tracker.rules.words import Label, Term, add_up, say


def settle(
    act: Resolution, actor: int, fatigue: Sequence[Term], stress: Sequence[Term], *, always_show: bool = False
) -> list[Label]:
    """Applies each sum, after which its counter stops at 0. Shows them, and returns their lines for the log."""
    lines: list[Label] = []
    for key, terms in (("fatigue", fatigue), ("stress", stress)):
        trait, change, before = act.rules[WestRules].traits[key], add_up(*terms), act[actor].trait(WEST, key)
        after = min(max(before + change.whole, trait.low), trait.high)
        act.put(act[actor].with_traits(WEST, **{key: after}))
        if change.terms or always_show:
            act.show(key, trait.name, say("becomes", old=before, new=after), change)
        if change.terms and not before == after == trait.low:
            lines.append(say("counter_change", name=trait.name, old=before, new=after, terms=change))
    return lines
