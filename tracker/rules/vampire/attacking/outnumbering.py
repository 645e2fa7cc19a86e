"""Facing several opponents in close combat."""

from tracker.rules.character import Character, Plan
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.attacking.arsenal import arsenal
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.state import Attacked, Grip
from tracker.rules.words import Term, say


def outnumbered_term(act: Resolution, fighter: int) -> Term:
    """Offers the number of those who hold the fighter, or have made or declared a close attack on them this turn."""
    game = act.rules[VampireRules]
    counted = sum(_engages(game, other, fighter) for other in act.fight.characters.values() if not other.out)
    with act.folded(counted < 2):
        opponents = act.whole("opponents", say("vampire.opponents"), max(counted, 1), 1, 999)
    each = game.amounts["outnumbered_difficulty"]
    return each.term(min((opponents - 1) * each.value, game.amount("outnumbered_most")))


def _engages(game: VampireRules, foe: Character, fighter: int) -> bool:
    if foe.memory(Grip).target == fighter or Attacked(fighter, close=True) in foe.deeds(Attacked):
        return True
    return any(plan.answers.get("target") == str(fighter) and _is_close(game, foe, plan) for plan in foe.turn.plans)


def _is_close(game: VampireRules, foe: Character, plan: Plan) -> bool:
    means = arsenal(game, foe).get(str(plan.answers.get("item")))
    is_attack = plan.action in ("attack", "feed", "squeeze", *game.manoeuvres)
    return is_attack and not (means and means.weapon.ranged)
