"""Healing with blood: at rest, which takes the turn, or with a roll while acting."""

from functools import partial

from tracker.rules.character import Character
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire import blood, health, odds
from tracker.rules.vampire.attacking import damage
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.dice import Rolled, roll
from tracker.rules.vampire.pools import PoolBuilder
from tracker.rules.vampire.state import Acted, Defended, Moved, Quickened, Rested
from tracker.rules.words import Label, say


def refusal(character: Character) -> Label:
    return say("vampire.not_a_vampire") if health.nature(character) == "mortal" else health.past_spending(character)


def can_heal(character: Character) -> bool:
    return not refusal(character) and any(character.trait(VAMPIRE, kind) for kind in ("lethal", "bashing"))


def _is_busy(character: Character) -> bool:
    """Whether they have done or declared anything this turn."""
    done = any(isinstance(deed, Acted | Defended | Moved | Quickened) for deed in character.turn.deeds)
    return done or any(plan.action != "pass" for plan in character.turn.plans)


def heal(act: Resolution, actor: int) -> None:
    game, hurt = act.rules[VampireRules], act[actor]
    healable = hurt.trait(VAMPIRE, "lethal") + hurt.trait(VAMPIRE, "bashing")
    act.forbid(refusal(hurt))
    if not healable:
        act.rule_out(say("vampire.nothing_to_heal"))
        return
    boxes = act.whole("boxes", say("vampire.boxes"), 1, 1, healable)
    may_act = not hurt.out and not hurt.deeds(Rested)
    acting = may_act and act.flag("acting", say("vampire.heal_while_acting"), _is_busy(hurt))
    cost = blood.spend_blood(act, actor, boxes * game.amount("heal_blood"))
    if not acting:
        _rest(act, actor)
        _close_wounds(act, actor, boxes, cost, say("vampire.takes_the_turn"))
    elif rolled := _roll_while_acting(act, actor):
        if rolled.successes:
            _close_wounds(act, actor, boxes, rolled.words, cost)
        else:
            _fail(act, actor, rolled, cost)


def _rest(act: Resolution, actor: int) -> None:
    if _is_busy(act[actor]) and not act[actor].out:
        act.object(say("vampire.too_busy_to_rest"))
    act.put(act[actor].with_deed(Rested()).with_turn(plans=()))
    act.show("result", say("vampire.result"), say("vampire.takes_the_turn"))


def _roll_while_acting(act: Resolution, actor: int) -> Rolled | None:
    builder = PoolBuilder(act, actor, ("stamina", "survival"))
    pool = builder.shown_pool(act.rules[VampireRules].amounts["heal_difficulty"].as_term)
    if not pool.dice and not pool.sure_successes:
        act.object(say("vampire.no_dice"))
    odds.offer(act, partial(odds.roll_odds, pool), pool)
    return roll(act, "roll", say("vampire.roll"), pool, by=actor)


def _close_wounds(act: Resolution, actor: int, boxes: int, *details: Label) -> None:
    """Lethal boxes go first, since either kind costs the same."""
    hurt = act[actor]
    lethal, bashing = hurt.trait(VAMPIRE, "lethal"), hurt.trait(VAMPIRE, "bashing")
    healed = hurt.with_traits(VAMPIRE, lethal=max(lethal - boxes, 0), bashing=bashing - max(boxes - lethal, 0))
    act.put(health.review(act.rules, healed))
    change = say("becomes", old=health.track_label(hurt), new=health.track_label(healed))
    act.show("track", say("vampire.health"), change)
    act.log(say("vampire.heals", who=hurt.who), change, *details)


def _fail(act: Resolution, actor: int, rolled: Rolled, cost: Label) -> None:
    """The blood is wasted. A botch costs another point, and a box of the kind that was to be healed."""
    act.show("result", say("vampire.result"), rolled.verdict())
    more = blood.change_blood(act, actor, -1) if rolled.botch else ""
    act.log(say("vampire.fails_to_heal", who=act[actor].who), rolled.words, cost, more, private=True)
    if rolled.botch:
        damage.wound(act, actor, "lethal" if act[actor].trait(VAMPIRE, "lethal") else "bashing", 1)
