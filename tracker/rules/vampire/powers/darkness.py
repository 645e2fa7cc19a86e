"""How well one fighter sees another, and what that does to an attack or a defence."""

from typing import Literal, TypeAlias

from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers import areas
from tracker.rules.words import Label, Term, say

Sight: TypeAlias = Literal["clear", "dim", "blind"]


def sight(act: Resolution, looker: int, other: int) -> Sight:
    """Darkness hides those in it. A power's darkness also blinds them, all but its maker."""
    me, them = act[looker], act[other]
    if me.has_marker("blind") or them.hides_from(me):
        return "blind"
    blinding = [cause for cause in areas.over(act, me, "dark") if cause.power]
    if me.has_marker("night_sight") or all(cause.user == looker for cause in areas.over(act, them, "dark") + blinding):
        return "clear"
    return "dim" if me.has_marker("keen_senses") else "blind"


def refusal(act: Resolution, looker: int, other: int, *, by_touch: bool) -> Label:
    """Why the other cannot be made a target. At arm's length one can grope for them."""
    if act[other].hides_from(act[looker]):
        return say("vampire.unnoticed", whom=act[other].who)
    return say("vampire.cannot_see") if not by_touch and sight(act, looker, other) == "blind" else ""


def difficulty_terms(act: Resolution, looker: int, other: int) -> list[Term]:
    """Blindness itself is among the modifiers of the rule data."""
    amounts, seen = act.rules[VampireRules].amounts, sight(act, looker, other)
    if seen == "clear" or act[looker].has_marker("blind"):
        return []
    return [amounts["dim_difficulty" if seen == "dim" else "dark_difficulty"].as_term]


def dice_terms(act: Resolution, attacker: int, target: int) -> list[Term]:
    unseen = sight(act, target, attacker) == "blind" and sight(act, attacker, target) != "blind"
    return [act.rules[VampireRules].amounts["unseen_dice"].as_term] if unseen else []
