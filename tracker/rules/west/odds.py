"""Exact chances of the Wild West rolls."""

from collections import Counter
from itertools import product

from tracker.rules.character import SEVERITIES
from tracker.rules.resolving.outcome import Odds
from tracker.rules.value_types import Severity
from tracker.rules.west.data import WestRules
from tracker.rules.words import Label, say

_FAR = 999
_TOTALS_OF_2D10 = Counter(map(sum, product(range(1, 11), repeat=2)))


def tokens_for(west: WestRules, total: int) -> tuple[int, int]:
    """The Nice! and Damnit! that the table proposes for a roll's total. Where rows overlap, the narrowest counts."""
    rows = [row for row in west.token_rows.values() if row.span[0] <= total <= row.span[1]]
    # Of two open rows, the one that starts nearer is the narrower.
    row = min(rows, key=lambda one: min(one.span[1], _FAR) - max(one.span[0], -_FAR), default=None)
    return row.tokens(total) if row else (0, 0)


def severity_for(west: WestRules, margin: int) -> Severity:
    """The wound that a hit proposes, by its margin with the weapon's damage."""
    return "heavy" if margin >= west.amount("heavy_from") else SEVERITIES[margin >= west.amount("medium_from")]


def is_sure_hit(west: WestRules, face: int) -> bool:
    return face == west.amount("test_die") and west.switches["top_face_hits"].value


def token_odds(west: WestRules, modifier: int) -> Odds:
    throws = _TOTALS_OF_2D10.total()
    ways = [(tokens_for(west, total + modifier), count) for total, count in _TOTALS_OF_2D10.items()]
    nice = sum(count for (nice, _), count in ways if nice) / throws
    damnit = sum(count for (_, damnit), count in ways if damnit) / throws
    return Odds(((say("nice"), nice), (say("damnit"), damnit)))


def odds_of_test(west: WestRules, label: Label, modifier: int) -> Odds:
    sides = west.amount("test_die")
    passes = sum(face + modifier >= west.amount("test_target") for face in range(1, sides + 1))
    return Odds(((label, passes / sides),))


def attack_odds(west: WestRules, modifier: int, wounding: int, going_out: dict[Severity, float]) -> Odds:
    """`going_out` is the chance that a wound of each severity takes the target out."""
    hits, sides = _margins_of_hits(west, modifier), west.amount("test_die")
    wounds = Counter(severity_for(west, margin + wounding) for margin in hits)
    out = sum(count * going_out[severity] for severity, count in wounds.items()) / sides
    bars = (say("miss"), 1 - len(hits) / sides), *((say(f"severity.{key}"), wounds[key] / sides) for key in SEVERITIES)
    return Odds(((say("odds.hit"), len(hits) / sides), (say("odds.out"), out)), bars)


def fright_odds(west: WestRules, modifier: int) -> Odds:
    return Odds(((say("odds.fright"), len(_margins_of_hits(west, modifier)) / west.amount("test_die")),))


def _margins_of_hits(west: WestRules, modifier: int) -> list[int]:
    """One for each face of the die that hits."""
    margins = {face: face + modifier - west.amount("test_target") for face in range(1, west.amount("test_die") + 1)}
    return [max(margin, 0) for face, margin in margins.items() if margin >= 0 or is_sure_hit(west, face)]
