"""Exact chances of the Wild West rolls. icepool is imported on first use, to keep it out of the start."""

from tracker.rules.character import SEVERITIES, Severity
from tracker.rules.engine.outcome import Odds
from tracker.rules.west.data import WestRules
from tracker.rules.words import Label, say


def tokens_for(west: WestRules, total: int) -> tuple[int, int]:
    """The Nice! and Damnit! that the house table proposes for a roll's total."""
    step = west.amount("token_step")
    over, under = total - west.amount("nice_from"), west.amount("damnit_from") - total
    return (over // step + 1 if over >= 0 else 0), (under // step + 1 if under >= 0 else 0)


def severity_for(west: WestRules, total: int) -> Severity | None:
    """The wound that an attack's total proposes, or None for a miss."""
    margin = total - west.amount("test_target")
    if margin < 0:
        return None
    return "heavy" if margin >= west.amount("heavy_from") else SEVERITIES[margin >= west.amount("medium_from")]


def token_odds(west: WestRules, modifier: int) -> Odds:
    import icepool

    totals = 2 @ icepool.d10 + modifier
    nice = totals.map(lambda total: tokens_for(west, total)[0] > 0).probability(True)
    damnit = totals.map(lambda total: tokens_for(west, total)[1] > 0).probability(True)
    return Odds(((say("nice"), float(nice)), (say("damnit"), float(damnit))))


def odds_of_test(west: WestRules, label: Label, modifier: int) -> Odds:
    import icepool

    passes = icepool.d(west.amount("test_die")) + modifier >= west.amount("test_target")
    return Odds(((label, float(passes.probability(True))),))


def attack_odds(west: WestRules, modifier: int, vital_share: float) -> Odds:
    import icepool

    harm = (icepool.d(west.amount("test_die")) + modifier).map(lambda total: severity_for(west, total) or "miss")
    chance = {key: float(harm.probability(key)) for key in ("miss", *SEVERITIES)}
    bars = (say("miss"), chance["miss"]), *((say(f"severity.{key}"), chance[key]) for key in SEVERITIES)
    return Odds(((say("odds.hit"), 1 - chance["miss"]), (say("odds.out"), chance["heavy"] * vital_share)), bars)
